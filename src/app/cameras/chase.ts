// Follows a boat or a car from behind. It trails into turns, rides smoothly over chop and bumps,
// widens with speed, and keeps out of the water, the land and anything solid.

import { vec3 } from "gl-matrix";
import { clamp, lerp, smoothstep, type Track } from "../../game/mod.ts";
import type { Camera } from "../../render/mod.ts";
import {
  type EventKind,
  type GameEvent,
  groundSpeedOf,
  type Racer,
  type Scene,
  type Vec3,
} from "../../scene/mod.ts";
import { fieldOfView, lensFor, lowestEye } from "./framing.ts";
import { Tether } from "./tether.ts";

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

/** On wheels a boom is shorter and lower by these shares, aims higher, and leans with the road. */
const ON_WHEELS = { length: 0.86, height: 0.88, aimMetres: 0.55, lean: 0.8, steepest: 0.6 };

const FIELD_OF_VIEW_DEGREES = { rest: 54, speed: 64, boost: 76 };
const FULL_SPEED_METRES_PER_SECOND = 29;

/** How quickly each part of the camera catches up, per second. */
const RESPONSE = {
  bearing: 7,
  height: 7,
  pace: 3.5,
  roll: 5,
  shake: 7,
  boom: 4,
  slope: 4,
  wheels: 2,
};

/** However fast the boat rises or falls, it stays in the picture. */
const HEIGHT_LAG_METRES = 0.75;

const ROLL_SHARE = 0.16;
const JOLTS: EventKind[] = ["bump", "splash", "landing", "hit", "stand-smashed"];
const SHAKE = { metresPerImpact: 0.012, mostMetres: 0.14 };

/** During the countdown it swings round from beside the grid, or comes down a narrow street. */
const FLY_IN = {
  fromSeconds: -4,
  toSeconds: -0.9,
  open: { radians: 2.3, extraMetres: 9, extraHeightMetres: 2.2 },
  town: { radians: 0, extraMetres: 5, extraHeightMetres: 4 },
};

/** A boat tilted past this cosine is tumbling, and its bow says nothing of where it is going. */
const TUMBLING_COSINE = 0.75;

export class ChaseCamera {
  boom = CHASE;
  isComfortable = false;
  readonly #track: Track;
  readonly #tether: Tether;
  #following = "";
  #bearing = 0;
  #height = 0;
  #pace = 0;
  #boost = 0;
  #roll = 0;
  #shake = 0;
  #boomShare = 1;
  /** From 0 afloat to 1 on wheels. */
  #wheeled = 0;
  /** Of the road ahead. */
  #slope = 0;

  constructor(track: Track) {
    this.#track = track;
    this.#tether = new Tether(track);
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
      if (!JOLTS.includes(kind)) continue;
      const impact = kind === "hit" || kind === "stand-smashed" ? Infinity : amount;
      this.#shake = Math.min(SHAKE.mostMetres, this.#shake + impact * SHAKE.metresPerImpact);
    }
    if (this.isComfortable) this.#shake = this.#roll = 0;

    const away = 1 - smoothstep(FLY_IN.fromSeconds, FLY_IN.toSeconds, scene.raceSeconds);
    const flyIn = FLY_IN[scene.smash ? "town" : "open"];
    const bearing = this.#bearing + this.boom.swingRadians + away * flyIn.radians;
    const ahead: Vec3 = [Math.sin(bearing), 0, -Math.cos(bearing)];
    const [x, y, z] = racer.body.position;
    const lag = HEIGHT_LAG_METRES * Math.tanh((this.#height - y) / HEIGHT_LAG_METRES);
    const pivot: Vec3 = [x, y + lag, z];
    // A letterbox's longer lens would crop the stern, so the camera stands further back.
    const boom = lerp(this.boom.restMetres, this.boom.speedMetres, this.#pace) *
        lerp(1, ON_WHEELS.length, this.#wheeled) / Math.min(1, lensFor(aspect)) +
      away * flyIn.extraMetres;
    const lean = this.#slope * Math.cos(bearing - this.#bearing);
    const eyeHeight = pivot[1] + this.boom.heightMetres * lerp(1, ON_WHEELS.height, this.#wheeled) +
      away * flyIn.extraHeightMetres + this.#shake * Math.sin(scene.seconds * 43) - lean * boom;
    const wanted: Vec3 = [x - ahead[0] * boom, eyeHeight, z - ahead[2] * boom];
    const eye = racer.motion.wheels
      ? this.#tether.place(pivot, racer.motion.velocity, wanted, scene, elapsed)
      : this.#placeEye(pivot, ahead, boom, eyeHeight, scene, elapsed);

    // With its back to a wall, it looks down to keep the car in the picture.
    const room = racer.motion.wheels
      ? clamp(((x - eye[0]) * ahead[0] + (z - eye[2]) * ahead[2]) / boom, 0.2, 1) ** 2
      : 1;
    const aimAhead = this.boom.aimAheadMetres * (1 - away) * room;
    const target = vec3.scaleAndAdd([0, 0, 0], pivot, ahead, aimAhead) as Vec3;
    target[1] += this.boom.aimHeightMetres + away + ON_WHEELS.aimMetres * this.#wheeled +
      lean * aimAhead;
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
      groundSpeedOf(motion),
      vec3.dot(motion.velocity, bow),
      steady,
    );
    const rise = clamp(bow[1], -ON_WHEELS.steepest, ON_WHEELS.steepest);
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
    const contact = motion.wheels?.contact ?? 0;
    const isAfloat = !motion.wheels || (contact === 0 && motion.wetness > 0);
    this.#wheeled = lerp(this.#wheeled, isAfloat ? 0 : 1, share(RESPONSE.wheels));
    this.#slope = lerp(
      this.#slope,
      rise * contact * steady * ON_WHEELS.lean,
      share(RESPONSE.slope),
    );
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
