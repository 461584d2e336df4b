// Follows a boat from behind. It trails into turns, rides smoothly over the chop, widens with
// speed, and keeps out of the water, the land and anything solid.

import { vec3 } from "gl-matrix";
import { clamp, lerp, smoothstep, type Track } from "../../game/mod.ts";
import type { Camera } from "../../render/mod.ts";
import type { GameEvent, Racer, Scene, Vec3 } from "../../scene/mod.ts";
import { fieldOfView, lensFor, lowestEye } from "./framing.ts";

export interface Boom {
  restMetres: number;
  speedMetres: number;
  heightMetres: number;
  aimAheadMetres: number;
  aimHeightMetres: number;
  /** How far round from astern it points. */
  swingRadians: number;
}

const CHASE: Boom = {
  restMetres: 8.6,
  speedMetres: 7.9,
  heightMetres: 3.7,
  aimAheadMetres: 9,
  aimHeightMetres: 0.45,
  swingRadians: 0,
};

export const BOOMS = {
  chase: CHASE,
  near: { ...CHASE, restMetres: 5.9, speedMetres: 5.3, heightMetres: 2.6, aimHeightMetres: -0.1 },
  lookBack: { ...CHASE, speedMetres: 7, swingRadians: Math.PI },
};

const FIELD_OF_VIEW_DEGREES = { rest: 54, speed: 64, boost: 76 };
const FULL_SPEED_METRES_PER_SECOND = 29;

/** How quickly each part of the camera catches up, per second. */
const RESPONSE = { bearing: 7, height: 7, pace: 3.5, roll: 5, shake: 7, boom: 4 };

/** However fast the boat rises or falls, it stays in the picture. */
const HEIGHT_LAG_METRES = 0.75;

const ROLL_SHARE = 0.16;
const SHAKE = { metresPerImpact: 0.012, mostMetres: 0.14 };

/** During the countdown it swings round from beside the grid. */
const FLY_IN = {
  fromSeconds: -4,
  toSeconds: -0.9,
  radians: 2.3,
  extraMetres: 9,
  extraHeightMetres: 2.2,
};

/** A boat tilted past this cosine is tumbling, and its bow says nothing of where it is going. */
const TUMBLING_COSINE = 0.75;

export class ChaseCamera {
  boom = CHASE;
  isComfortable = false;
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
      if (kind !== "bump" && kind !== "splash" && kind !== "hit") continue;
      const impact = kind === "hit" ? Infinity : amount;
      this.#shake = Math.min(SHAKE.mostMetres, this.#shake + impact * SHAKE.metresPerImpact);
    }
    if (this.isComfortable) this.#shake = this.#roll = 0;

    const away = 1 - smoothstep(FLY_IN.fromSeconds, FLY_IN.toSeconds, scene.raceSeconds);
    const bearing = this.#bearing + this.boom.swingRadians + away * FLY_IN.radians;
    const ahead: Vec3 = [Math.sin(bearing), 0, -Math.cos(bearing)];
    const [x, y, z] = racer.body.position;
    const lag = HEIGHT_LAG_METRES * Math.tanh((this.#height - y) / HEIGHT_LAG_METRES);
    const pivot: Vec3 = [x, y + lag, z];
    // A letterbox's longer lens would crop the stern, so the camera stands further back.
    const boom = lerp(this.boom.restMetres, this.boom.speedMetres, this.#pace) /
        Math.min(1, lensFor(aspect)) + away * FLY_IN.extraMetres;
    const eyeHeight = pivot[1] + this.boom.heightMetres + away * FLY_IN.extraHeightMetres +
      this.#shake * Math.sin(scene.seconds * 43);
    const eye = this.#placeEye(pivot, ahead, boom, eyeHeight, scene, elapsed);

    const target = vec3.scaleAndAdd(
      [0, 0, 0],
      pivot,
      ahead,
      this.boom.aimAheadMetres * (1 - away),
    ) as Vec3;
    target[1] += this.boom.aimHeightMetres + away;
    const { rest, speed, boost } = FIELD_OF_VIEW_DEGREES;
    const degrees = this.isComfortable
      ? speed
      : lerp(lerp(rest, speed, this.#pace), boost, this.#boost);
    const up: Vec3 = [-ahead[2] * this.#roll, 1, ahead[0] * this.#roll];
    return { eye, target, up, fieldOfViewRadians: fieldOfView(degrees, aspect) };
  }

  #catchUp({ body, motion }: Racer, seconds: number): void {
    const share = (perSecond: number) => 1 - Math.exp(-perSecond * seconds);
    const bow = vec3.transformQuat([0, 0, 0], [0, 0, -1], body.rotation);
    const right = vec3.transformQuat([0, 0, 0], [1, 0, 0], body.rotation);
    const steady = smoothstep(TUMBLING_COSINE, 0.9, right[2] * bow[0] - right[0] * bow[2]);
    const headway = lerp(
      Math.hypot(motion.velocity[0], motion.velocity[2]),
      vec3.dot(motion.velocity, bow),
      steady,
    );
    const pace = clamp(headway / FULL_SPEED_METRES_PER_SECOND, 0, 1);
    // Looking partly along the boat's path shows a drift side on.
    const [x, , z] = vec3.scaleAndAdd(
      bow,
      bow,
      motion.velocity,
      pace / FULL_SPEED_METRES_PER_SECOND / 2,
    );
    const turn = Math.atan2(x, -z) - this.#bearing;
    const trust = seconds === Infinity ? 1 : steady;

    this.#bearing += Math.atan2(Math.sin(turn), Math.cos(turn)) * trust * share(RESPONSE.bearing);
    this.#height = lerp(this.#height, body.position[1], share(RESPONSE.height));
    this.#pace = lerp(this.#pace, pace, share(RESPONSE.pace));
    this.#boost = lerp(
      this.#boost,
      motion.boosting ? 1 : motion.slipstream / 3,
      share(RESPONSE.pace),
    );
    this.#roll = lerp(this.#roll, -right[1] * steady * ROLL_SHARE, share(RESPONSE.roll));
    this.#shake *= 1 - share(RESPONSE.shake);
  }

  /** The boom shortens at once before a cliff or a rock, and lets out again gently. */
  #placeEye(
    pivot: Vec3,
    ahead: Vec3,
    boom: number,
    height: number,
    scene: Scene,
    seconds: number,
  ): Vec3 {
    const along = (share: number) =>
      [pivot[0] - ahead[0] * boom * share, pivot[2] - ahead[2] * boom * share] as const;
    let free = 0.2;
    while (
      free < 1 &&
      lowestEye(this.#track, scene, ...along(free + 0.05)) < height + this.boom.heightMetres / 2
    ) {
      free += 0.05;
    }
    const letOut = lerp(this.#boomShare, 1, 1 - Math.exp(-RESPONSE.boom * seconds));
    this.#boomShare = Math.min(free, letOut);
    const [x, z] = along(this.#boomShare);
    return [x, Math.max(height, lowestEye(this.#track, scene, x, z)), z];
  }
}
