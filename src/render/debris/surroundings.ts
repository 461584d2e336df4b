// What debris bounces off: the ground, and the tops and sides of solids.

import { vec3 } from "gl-matrix";
import type { Course } from "../../course/mod.ts";
import type { Vec3 } from "../../scene/mod.ts";

/** What was no further than this below a top lands on it. */
const LEDGE_METRES = 0.3;

export class Surroundings {
  /** Of the last surface that something was pushed out of. */
  readonly normal: Vec3 = [0, 1, 0];
  readonly #track: Course["track"];

  constructor({ track }: Course) {
    this.#track = track;
  }

  /** Moves a ball out of what it is in, and gives whether it had to. It came from the height `wasAt`. */
  pushOut(position: Vec3, radius: number, wasAt: number): boolean {
    const { terrain, solids } = this.#track;
    const x = position[0], y = position[1], z = position[2];
    const near = solids.near(x, z);
    for (let index = 0; index < near.length; index++) {
      const solid = near[index], top = solid.topAt(x, z);
      if (y - radius > top || y < solid.bottom) continue;
      const depth = this.#depthIn(solid.outline, x, z, radius);
      if (depth <= 0) continue;
      if (wasAt > top - LEDGE_METRES) {
        if (top < terrain.heightAt(x, z)) continue;
        return this.#lift(position, top + radius, solid.slopeX, solid.slopeZ);
      }
      if (wasAt < solid.bottom) vec3.set(this.normal, 0, -1, 0);
      vec3.scaleAndAdd(position, position, this.normal, wasAt < solid.bottom ? y - wasAt : depth);
      position[1] = Math.max(position[1], terrain.heightAt(x, z) + radius);
      return true;
    }
    const ground = terrain.heightAt(x, z);
    return y < ground + radius &&
      this.#lift(position, ground + radius, terrain.slopeX(x, z), terrain.slopeZ(x, z));
  }

  /** Puts a ball on the surface just under it. */
  drop(position: Vec3, radius: number): void {
    const wasAt = position[1];
    position[1] -= LEDGE_METRES;
    this.pushOut(position, radius, wasAt);
  }

  #lift(position: Vec3, y: number, slopeX: number, slopeZ: number): true {
    position[1] = y;
    vec3.normalize(this.normal, vec3.set(this.normal, -slopeX, 1, -slopeZ));
    return true;
  }

  /** Where it is above 0, `normal` is the shortest way out. */
  #depthIn(outline: Float64Array, x: number, z: number, radius: number): number {
    let least = Infinity;
    for (let to = 0, from = outline.length - 2; to < outline.length; from = to, to += 2) {
      const outX = outline[to + 1] - outline[from + 1], outZ = outline[from] - outline[to];
      const size = Math.sqrt(outX * outX + outZ * outZ);
      const depth = radius + ((outline[to] - x) * outX + (outline[to + 1] - z) * outZ) / size;
      if (depth <= 0) return 0;
      if (depth >= least) continue;
      least = depth;
      vec3.set(this.normal, outX / size, 0, outZ / size);
    }
    return least;
  }
}
