// What lies under each point of a hull. Results are left in arrays, because a number that is passed
// to or from a function too big to inline is boxed, and a tick must not allocate.

import type { Surge } from "../../scene/mod.ts";
import { TICK_SECONDS } from "../exact.ts";
import type { Solids } from "../physics/solids.ts";
import type { Arena, Craft } from "../vehicle/craft.ts";
import { surgeHeight, waveHeight } from "../waves.ts";
import { HULL_POINTS } from "../vehicle/hull.ts";

export class Soundings {
  readonly x = new Float64Array(HULL_POINTS);
  readonly y = new Float64Array(HULL_POINTS);
  readonly z = new Float64Array(HULL_POINTS);
  /** The heights of the water, and of the sea bed or whatever stands on it. */
  readonly water = new Float64Array(HULL_POINTS);
  readonly ground = new Float64Array(HULL_POINTS);
  readonly isOverRamp = new Uint8Array(HULL_POINTS);

  take(
    { vehicle: { position, right, ahead }, hull }: Craft,
    { track, clock, waters }: Arena,
  ): void {
    const { terrain, solids } = track, { sea } = waters;
    const seconds = clock.tick * TICK_SECONDS;
    for (let point = 0; point < HULL_POINTS; point++) {
      const across = hull.right[point];
      const along = hull.ahead[point];
      const x = position[0] + right[0] * across + ahead[0] * along;
      const z = position[2] + right[2] * across + ahead[2] * along;
      const bed = terrain.heightAt(x, z);
      this.x[point] = x;
      this.y[point] = position[1] + right[1] * across + ahead[1] * along;
      this.z[point] = z;
      this.ground[point] = bed;
      this.water[point] = waveHeight(sea, x, z, bed, seconds);
      this.isOverRamp[point] = 0;
    }
    if (sea.surges.length > 0) this.#soundSurges(sea.surges);
    if (solids.near(position[0], position[2]).length > 0) this.#soundSolids(solids);
  }

  #soundSurges(surges: Surge[]): void {
    for (let point = 0; point < HULL_POINTS; point++) {
      this.water[point] += surgeHeight(surges, this.x[point], this.z[point]);
    }
  }

  #soundSolids(solids: Solids): void {
    const { x, y, z, ground } = this;
    for (let point = 0; point < HULL_POINTS; point++) {
      const solid = solids.below(x[point], y[point], z[point]);
      if (!solid) continue;
      ground[point] = Math.max(ground[point], solid.topAt(x[point], z[point]));
      this.isOverRamp[point] = Number(solid.isRamp);
    }
  }
}
