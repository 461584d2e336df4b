// Keeps a car's camera in the open. It slides along walls, as a balloon on a string would, and
// ducks under arches and bridges.

import { vec3 } from "gl-matrix";
import { contains, lerp, Push, type Track } from "../../game/mod.ts";
import type { Scene, Vec3 } from "../../scene/mod.ts";
import { CLEARANCE_METRES, lowestEye } from "./framing.ts";

/** It is tied on this far above a car's wheels, and never comes lower for a roof. */
const HITCH_METRES = 1.3;

/** The way out to the eye is felt in this many steps, each shorter than a wall's clearance. */
const STEPS = 16;
const CORNER_PASSES = 3;

/** It passes through trunks and posts of a smaller radius, since it would jerk round them. */
const THIN_METRES = 1.1;

/** It starts to duck for a roof that the car will be under this soon. */
const FORESIGHT_SECONDS = 0.3;
const HEADROOM_METRES = 0.6;

/** Ground that would lift the eye further than this is a cliff, and stops it. */
const MOST_LIFT_METRES = 2;

/** Per second. */
const RESPONSE = { slide: 12, duck: 9, rise: 3 };

/** A regular polygon, clockwise on the map. */
const ROUND = Array.from({ length: 24 }, (_, index) => {
  const angle = Math.PI * (index >> 1) / 6;
  return CLEARANCE_METRES * (index % 2 ? Math.sin(angle) : Math.cos(angle));
});

export class Tether {
  readonly #track: Track;
  readonly #outline = new Float64Array(ROUND.length);
  readonly #push = new Push();
  /** From where the eye would be to where it is. */
  readonly #slide: Vec3 = [0, 0, 0];
  #duck = 0;

  constructor(track: Track) {
    this.#track = track;
  }

  /** The nearest that the eye of a car at `car` can come to `wanted`. */
  place(car: Vec3, velocity: Vec3, wanted: Vec3, scene: Scene, seconds: number): Vec3 {
    const share = (perSecond: number) => 1 - Math.exp(-perSecond * seconds);
    const hitch = car[1] + HITCH_METRES;
    const soon = vec3.scaleAndAdd([0, 0, 0], car, velocity, FORESIGHT_SECONDS) as Vec3;
    const ceiling = Math.min(this.#ceiling(soon, car, hitch), this.#ceiling(car, wanted, hitch));
    const duck = Math.max(0, wanted[1] - ceiling);
    this.#duck = lerp(this.#duck, duck, share(RESPONSE[duck > this.#duck ? "duck" : "rise"]));

    const goal: Vec3 = [wanted[0], wanted[1] - this.#duck, wanted[2]];
    const slide = vec3.subtract([0, 0, 0], this.#feel(car, goal, scene), goal);
    vec3.lerp(this.#slide, this.#slide, slide, share(RESPONSE.slide));
    // The eased place lags, and so may be a little way into a wall, or two where they meet.
    const eye = vec3.add([0, 0, 0], goal, this.#slide) as Vec3;
    for (let pass = 0; pass < CORNER_PASSES; pass++) this.#leaveWalls(eye, hitch);
    vec3.subtract(this.#slide, eye, goal);
    eye[1] = Math.min(eye[1], this.#ceiling(eye, eye, hitch));
    eye[1] = Math.max(eye[1], lowestEye(this.#track, scene, eye[0], eye[2], eye[1] - 1));
    return eye;
  }

  /** Goes from over the car towards `goal`, at the goal's height and along whatever is in the way. */
  #feel(car: Vec3, goal: Vec3, scene: Scene): Vec3 {
    const at: Vec3 = [car[0], goal[1], car[2]];
    const [east, south] = [(goal[0] - car[0]) / STEPS, (goal[2] - car[2]) / STEPS];
    for (let step = 0; step < STEPS; step++) {
      const ground = lowestEye(this.#track, scene, at[0] + east, at[2] + south, -Infinity);
      const onward = Math.max(0, Math.min(1, at[1] + MOST_LIFT_METRES - ground));
      at[0] += east * onward;
      at[2] += south * onward;
      this.#leaveWalls(at, car[1] + HITCH_METRES);
    }
    return at;
  }

  #leaveWalls(at: Vec3, hitch: number): void {
    const outline = this.#outline, push = this.#push;
    for (const solid of this.#track.solids.near(at[0], at[2])) {
      const isWall = solid.radius > THIN_METRES && solid.bottom < hitch &&
        solid.deckAt(at[0], at[2]) > at[1] - CLEARANCE_METRES / 2;
      if (!isWall) continue;
      ROUND.forEach((out, index) => outline[index] = out + at[index % 2 ? 2 : 0]);
      if (!solid.meets(outline, at[1], push)) continue;
      at[0] += push.x * push.depth;
      at[2] += push.z * push.depth;
    }
  }

  /** The highest that an eye may be on the way between two places, for what is above `hitch`. */
  #ceiling(from: Vec3, to: Vec3, hitch: number): number {
    let lowest = Infinity;
    for (let share = 0; share <= 1; share += 0.25) {
      const x = lerp(from[0], to[0], share), z = lerp(from[2], to[2], share);
      for (const { bottom, outline } of this.#track.solids.near(x, z)) {
        if (bottom >= hitch && contains(outline, x, z, CLEARANCE_METRES)) {
          lowest = Math.min(lowest, bottom - HEADROOM_METRES);
        }
      }
    }
    return Math.max(hitch, lowest);
  }
}
