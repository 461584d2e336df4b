// A vehicle as debris feels it: a box that throws aside what it touches.

import { vec3 } from "gl-matrix";
import type { Racer, Vec3 } from "../../scene/mod.ts";
import type { Piece } from "./piece.ts";

/** As shares of the radius of its model. */
const HALF = { length: 0.88, width: 0.42, height: 0.6 };

/** Each is a least share of the vehicle's speed, and the most that luck adds. */
const KICK = { along: [0.75, 0.5], aside: [0.12, 0.25], up: [0.08, 0.22] };
const NUDGE_METRES_PER_SECOND = 1.5;
const SPIN_RADIANS_PER_METRE = 0.9;
const GRACE_SECONDS = 0.3;
const AHEAD: Vec3 = [0, 0, -1];

export class Bumper {
  readonly position: Vec3;
  readonly speed: number;
  readonly #velocity: Vec3;
  readonly #ahead: Vec3;
  readonly #radius: number;

  constructor({ body, motion }: Racer, radius: number) {
    this.position = body.position;
    this.speed = vec3.length(motion.velocity);
    this.#velocity = motion.velocity;
    this.#ahead = vec3.transformQuat([0, 0, 0], AHEAD, body.rotation) as Vec3;
    this.#radius = radius;
  }

  touches(at: Vec3, reach: number): boolean {
    const { position } = this, radius = this.#radius, ahead = this.#ahead;
    const x = at[0] - position[0], z = at[2] - position[2];
    return Math.abs(x * ahead[0] + z * ahead[2]) < HALF.length * radius + reach &&
      Math.abs(this.#aside(at)) < HALF.width * radius + reach &&
      Math.abs(at[1] - position[1]) < HALF.height * radius + reach / 2;
  }

  kick(piece: Piece, random: () => number): void {
    const { speed } = this, { velocity, spin } = piece;
    const share = ([least, luck]: number[]) => least + luck * random();
    const side = this.#aside(piece.position) < 0 ? -1 : 1;
    const aside = side * (NUDGE_METRES_PER_SECOND + speed * share(KICK.aside));
    vec3.scale(velocity, this.#velocity, share(KICK.along));
    velocity[0] -= this.#ahead[2] * aside;
    velocity[1] += speed * share(KICK.up);
    velocity[2] += this.#ahead[0] * aside;
    for (let axis = 0; axis < 3; axis++) {
      spin[axis] = speed * SPIN_RADIANS_PER_METRE * (random() - 0.5);
    }
    piece.graceSeconds = GRACE_SECONDS;
    piece.isAsleep = false;
  }

  #aside(at: Vec3): number {
    return (at[2] - this.position[2]) * this.#ahead[0] -
      (at[0] - this.position[0]) * this.#ahead[2];
  }
}
