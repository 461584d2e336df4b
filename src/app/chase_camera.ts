// Follows a boat from behind. It trails into turns, rides smoothly over the chop, widens with
// speed, and keeps out of the water, the land and anything solid.

import { vec3 } from "gl-matrix";
import { clamp, lerp, smoothstep, type Track } from "../game/mod.ts";
import type { Camera } from "../render/mod.ts";
import type { GameEvent, Racer, Scene, Vec3 } from "../scene/mod.ts";

const BOOM = {
  restMetres: 8.6,
  speedMetres: 7.9,
  heightMetres: 3.7,
  aimAheadMetres: 9,
  aimHeightMetres: 0.45,
};
const FIELD_OF_VIEW_DEGREES = { rest: 54, speed: 64, boost: 76 };
const FULL_SPEED_METRES_PER_SECOND = 29;

/** How quickly each part of the camera catches up, per second. */
const RESPONSE = { bearing: 7, height: 7, pace: 3.5, roll: 5, shake: 7, boom: 4 };

/** However fast the boat rises or falls, it stays in the picture. */
const HEIGHT_LAG_METRES = 0.75;

const ROLL_SHARE = 0.16;
const SHAKE = { metresPerImpact: 0.012, mostMetres: 0.14 };

/** More than the near plane's corners reach. */
export const CLEARANCE_METRES = 0.9;

/** During the countdown it swings round from beside the grid. */
const FLY_IN = {
  fromSeconds: -4,
  toSeconds: -0.9,
  radians: 2.3,
  extraMetres: 9,
  extraHeightMetres: 2.2,
};

/** The field of view is given for this shape of picture. A narrower one keeps the same width. */
const NARROWEST_ASPECT = 4 / 3;

export class ChaseCamera {
  readonly #track: Track;
  #following = "";
  #bearing = 0;
  #height = 0;
  #pace = 0;
  #boost = 0;
  #roll = 0;
  #shake = 0;
  #boomShare = 1;

  constructor(track: Track) {
    this.#track = track;
  }

  /** `seconds` have passed since the last call. */
  follow(
    scene: Scene,
    seat: number,
    events: readonly GameEvent[],
    seconds: number,
    aspect: number,
  ): Camera {
    const racer = scene.racers[seat];
    const following = `${seat}/${racer.motion.teleports}`;
    const elapsed = following === this.#following ? seconds : Infinity;
    this.#following = following;
    this.#catchUp(racer, elapsed);
    for (const { kind, amount } of events.filter((event) => event.seat === seat)) {
      if (kind !== "bump" && kind !== "splash") continue;
      this.#shake = Math.min(SHAKE.mostMetres, this.#shake + amount * SHAKE.metresPerImpact);
    }

    const away = 1 - smoothstep(FLY_IN.fromSeconds, FLY_IN.toSeconds, scene.raceSeconds);
    const bearing = this.#bearing + away * FLY_IN.radians;
    const ahead: Vec3 = [Math.sin(bearing), 0, -Math.cos(bearing)];
    const [x, y, z] = racer.body.position;
    const lag = HEIGHT_LAG_METRES * Math.tanh((this.#height - y) / HEIGHT_LAG_METRES);
    const pivot: Vec3 = [x, y + lag, z];
    const boom = lerp(BOOM.restMetres, BOOM.speedMetres, this.#pace) + away * FLY_IN.extraMetres;
    const eyeHeight = pivot[1] + BOOM.heightMetres + away * FLY_IN.extraHeightMetres +
      this.#shake * Math.sin(scene.seconds * 43);
    const eye = this.#placeEye(pivot, ahead, boom, eyeHeight, scene.seconds, elapsed);

    const target = vec3.scaleAndAdd(
      [0, 0, 0],
      pivot,
      ahead,
      BOOM.aimAheadMetres * (1 - away),
    ) as Vec3;
    target[1] += BOOM.aimHeightMetres + away;
    const { rest, speed, boost } = FIELD_OF_VIEW_DEGREES;
    const degrees = lerp(lerp(rest, speed, this.#pace), boost, this.#boost);
    const halfHeight = Math.tan(degrees * Math.PI / 360) * Math.max(1, NARROWEST_ASPECT / aspect);
    const up: Vec3 = [-ahead[2] * this.#roll, 1, ahead[0] * this.#roll];
    return { eye, target, up, fieldOfViewRadians: 2 * Math.atan(halfHeight) };
  }

  #catchUp({ body, motion }: Racer, seconds: number): void {
    const share = (perSecond: number) => 1 - Math.exp(-perSecond * seconds);
    const bow = vec3.transformQuat([0, 0, 0], [0, 0, -1], body.rotation);
    const right = vec3.transformQuat([0, 0, 0], [1, 0, 0], body.rotation);
    const pace = clamp(vec3.dot(motion.velocity, bow) / FULL_SPEED_METRES_PER_SECOND, 0, 1);
    // Looking partly along the boat's path shows a drift side on.
    const [x, , z] = vec3.scaleAndAdd(
      bow,
      bow,
      motion.velocity,
      pace / FULL_SPEED_METRES_PER_SECOND / 2,
    );
    const turn = Math.atan2(x, -z) - this.#bearing;

    this.#bearing += Math.atan2(Math.sin(turn), Math.cos(turn)) * share(RESPONSE.bearing);
    this.#height = lerp(this.#height, body.position[1], share(RESPONSE.height));
    this.#pace = lerp(this.#pace, pace, share(RESPONSE.pace));
    this.#boost = lerp(
      this.#boost,
      motion.boosting ? 1 : motion.slipstream / 3,
      share(RESPONSE.pace),
    );
    this.#roll = lerp(this.#roll, -right[1] * ROLL_SHARE, share(RESPONSE.roll));
    this.#shake *= 1 - share(RESPONSE.shake);
  }

  /** The boom shortens at once before a cliff or a rock, and lets out again gently. */
  #placeEye(
    pivot: Vec3,
    ahead: Vec3,
    boom: number,
    height: number,
    now: number,
    seconds: number,
  ): Vec3 {
    const along = (share: number) =>
      [pivot[0] - ahead[0] * boom * share, pivot[2] - ahead[2] * boom * share] as const;
    let free = 0.2;
    while (free < 1 && this.#floor(...along(free + 0.05), now) < height + BOOM.heightMetres / 2) {
      free += 0.05;
    }
    const letOut = lerp(this.#boomShare, 1, 1 - Math.exp(-RESPONSE.boom * seconds));
    this.#boomShare = Math.min(free, letOut);
    const [x, z] = along(this.#boomShare);
    return [x, Math.max(height, this.#floor(x, z, now)), z];
  }

  /** The lowest that the eye may be at a place. */
  #floor(x: number, z: number, now: number): number {
    const { terrain, solids } = this.#track;
    let highest = this.#track.waterHeight(x, z, now);
    for (let corner = 0; corner < 4; corner++) {
      const cornerX = x + (corner & 1 ? CLEARANCE_METRES : -CLEARANCE_METRES);
      const cornerZ = z + (corner & 2 ? CLEARANCE_METRES : -CLEARANCE_METRES);
      const top = solids.below(cornerX, Infinity, cornerZ)?.topAt(cornerX, cornerZ) ?? -Infinity;
      highest = Math.max(highest, top, terrain.heightAt(cornerX, cornerZ));
    }
    return highest + CLEARANCE_METRES;
  }
}
