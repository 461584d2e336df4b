// One piece of debris: how it flies, bounces, rolls and comes to rest. Pieces never meet each other.

import { quat, vec3 } from "gl-matrix";
import type { Colour, Quat, Vec3 } from "../../scene/mod.ts";
import type { Model } from "../world/models.ts";
import type { Surroundings } from "./surroundings.ts";
import type { Stuff } from "./wreckage.ts";

/** A little more than the real thing, which looks floaty from a fast car. */
const GRAVITY_METRES_PER_SECOND_SQUARED = 14;

/** A slower bounce ends in a roll or a slide. */
const LEAST_BOUNCE_METRES_PER_SECOND = 1.2;
const GRIP_PER_BOUNCE = 0.22;
const TOPPLE_PER_SECOND = 9;
/** It is flat on the ground when its thinnest way is this nearly upright. */
const FLAT_COSINE = 0.9995;

const AXES: Vec3[] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];
const axis: Vec3 = [0, 0, 0], flattest: Vec3 = [0, 0, 0], turn: Quat = [0, 0, 0, 1];

export class Piece {
  /** Without one, it is gone. */
  model: Model | undefined;
  stuff!: Omit<Stuff, "model">;
  paint!: Colour;
  scale = 1;
  /** Of its middle. */
  readonly position: Vec3 = [0, 0, 0];
  readonly velocity: Vec3 = [0, 0, 0];
  readonly rotation: Quat = [0, 0, 0, 1];
  /** Radians a second about each axis. */
  readonly spin: Vec3 = [0, 0, 0];
  /** Half the sides of a box round it. */
  readonly half: Vec3 = [0, 0, 0];
  /** How far fruit has turned in the picture. */
  rollRadians = 0;
  /** Until a vehicle can touch it again. */
  graceSeconds = 0;
  isAsleep = false;

  become(model: Model, stuff: Piece["stuff"], paint: Colour, scale: number): this {
    this.model = model;
    this.stuff = stuff;
    this.paint = paint;
    this.scale = scale;
    this.isAsleep = false;
    for (let side = 0; side < 3; side++) this.half[side] = scale * halfOf(model, side);
    return this;
  }

  /** Gives the speed at which it struck something, if it did. `around` then says where. */
  move(seconds: number, around: Surroundings): number {
    const { position, velocity, stuff } = this;
    const wasAt = position[1];
    velocity[1] -= GRAVITY_METRES_PER_SECOND_SQUARED * seconds;
    vec3.scale(velocity, velocity, 1 - stuff.airDragPerSecond * seconds);
    vec3.scaleAndAdd(position, position, velocity, seconds);
    if (stuff.fruit) this.rollRadians += this.spin[0] * seconds;
    else this.#turn(this.spin, seconds);

    const radius = stuff.fruit ? this.scale : this.#halfHeight();
    if (!around.pushOut(position, radius, wasAt)) return 0;
    const { normal } = around;
    const impact = -vec3.dot(velocity, normal);
    if (impact <= 0) return 0;
    vec3.scaleAndAdd(velocity, velocity, normal, impact);
    const rebound = impact * stuff.bounce;
    if (normal[1] > 0 && rebound < LEAST_BOUNCE_METRES_PER_SECOND) {
      this.#slide(seconds);
    } else {
      vec3.scale(velocity, velocity, 1 - GRIP_PER_BOUNCE);
      vec3.scaleAndAdd(velocity, velocity, normal, rebound);
      vec3.scale(this.spin, this.spin, 1 - GRIP_PER_BOUNCE);
    }
    return impact;
  }

  #slide(seconds: number): void {
    const { velocity, spin, stuff } = this;
    const speed = vec3.length(velocity);
    const left = Math.max(0, speed - stuff.frictionMetresPerSecondSquared * seconds);
    vec3.scale(velocity, velocity, left && left / speed);
    if (stuff.fruit) spin[0] = Math.sign(spin[0]) * left / this.scale / 2;
    else vec3.set(spin, 0, spin[1] * (left && left / speed), 0);
    this.isAsleep = (stuff.fruit !== undefined || this.#topple(seconds)) && left === 0;
  }

  /** Tips it towards lying on its broadest side that is near to hand. Gives whether it does. */
  #topple(seconds: number): boolean {
    let best = 0;
    for (let side = 0; side < 3; side++) {
      vec3.transformQuat(axis, AXES[side], this.rotation);
      const liking = (0.1 + Math.abs(axis[1])) / this.half[side];
      if (liking <= best) continue;
      best = liking;
      vec3.scale(flattest, axis, axis[1] < 0 ? -1 : 1);
    }
    this.#turn(vec3.cross(axis, flattest, AXES[1]) as Vec3, TOPPLE_PER_SECOND * seconds);
    return flattest[1] > FLAT_COSINE;
  }

  #turn(about: Vec3, amount: number): void {
    quat.set(turn, about[0] * amount / 2, about[1] * amount / 2, about[2] * amount / 2, 1);
    quat.normalize(this.rotation, quat.multiply(this.rotation, turn, this.rotation));
  }

  #halfHeight(): number {
    vec3.transformQuat(axis, AXES[1], quat.conjugate(turn, this.rotation));
    const { half } = this;
    return Math.abs(axis[0]) * half[0] + Math.abs(axis[1]) * half[1] + Math.abs(axis[2]) * half[2];
  }
}

/** Nothing is so thin that it lies in the ground. */
const LEAST_HALF_METRES = 0.06;

function halfOf({ extremes, middleHeight }: Model, side: number): number {
  const middle = side === 1 ? middleHeight : 0;
  return extremes.reduce(
    (most, at) => Math.max(most, Math.abs(at[side] - middle)),
    LEAST_HALF_METRES,
  );
}
