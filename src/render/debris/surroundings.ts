// What debris bounces off: the ground, and the tops and sides of solids.

import { vec3 } from "gl-matrix";
import { type Course, Push } from "../../course/mod.ts";
import type { Vec3 } from "../../scene/mod.ts";

/** What was no further than this below a top lands on it. */
const LEDGE_METRES = 0.3;
/** The radius of the smallest solid that is more than a post, a tub or a pier. */
const BROAD_METRES = 5;
/** Clockwise on the map. */
const SQUARE = [-1, -1, 1, -1, 1, 1, -1, 1];

export class Surroundings {
  /** Of the last surface that something was pushed out of. */
  readonly normal: Vec3 = [0, 1, 0];
  /** Whether that surface is broad enough to hold a splat. */
  isBroad = true;
  readonly #track: Course["track"];
  readonly #outline = new Float64Array(SQUARE.length);
  readonly #push = new Push();

  constructor({ track }: Course) {
    this.#track = track;
  }

  /** Moves a ball that came from the height `wasAt` out of anything, and gives whether it did. */
  pushOut(position: Vec3, radius: number, wasAt: number): boolean {
    const { terrain, solids } = this.#track;
    const x = position[0], y = position[1], z = position[2];
    const outline = this.#outline, push = this.#push, { normal } = this;
    for (let at = 0; at < SQUARE.length; at++) outline[at] = (at % 2 ? z : x) + radius * SQUARE[at];
    const near = solids.near(x, z);
    for (let index = 0; index < near.length; index++) {
      const solid = near[index], top = solid.deckAt(x, z);
      if (y - radius > top || y < solid.bottom || !solid.meets(outline, y, push)) continue;
      this.isBroad = solid.radius > BROAD_METRES;
      if (wasAt > top - LEDGE_METRES) {
        if (top < terrain.heightAt(x, z)) continue;
        return this.#lift(position, top + radius, solid.slopeX, solid.slopeZ);
      }
      if (wasAt < solid.bottom) vec3.set(normal, 0, -1, 0);
      else vec3.set(normal, push.x, 0, push.z);
      vec3.scaleAndAdd(position, position, normal, wasAt < solid.bottom ? y - wasAt : push.depth);
      position[1] = Math.max(position[1], terrain.heightAt(x, z) + radius);
      return true;
    }
    this.isBroad = true;
    const ground = terrain.heightAt(x, z);
    return y < ground + radius &&
      this.#lift(position, ground + radius, terrain.slopeX(x, z), terrain.slopeZ(x, z));
  }

  /** Puts a ball on the surface just under it, and gives whether there is one. */
  drop(position: Vec3, radius: number): boolean {
    const wasAt = position[1];
    position[1] -= LEDGE_METRES;
    return this.pushOut(position, radius, wasAt);
  }

  #lift(position: Vec3, y: number, slopeX: number, slopeZ: number): true {
    position[1] = y;
    vec3.normalize(this.normal, vec3.set(this.normal, -slopeX, 1, -slopeZ));
    return true;
  }
}
