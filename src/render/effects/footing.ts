// Whether a course or a racer is on land, and where the floor is.

import type { Course } from "../../course/mod.ts";
import type { Motion, Vec3 } from "../../scene/mod.ts";

/** Whether its course is for wheels or feet. */
export function isLand({ data: { kind = "sea" } }: Course["track"]): boolean {
  return kind !== "sea";
}

/** A boat, or an amphibian that has left its wheels. */
export function isBoat({ wheels, wetness, statureMetres }: Motion): boolean {
  return statureMetres === undefined && (!wheels || (wheels.contact === 0 && wetness > 0));
}

/** An amphibian's origin is at the foot of its wheels, this far below its waterline. */
const DRAUGHT_METRES = 0.5;

/** How far above its origin a hull meets the water. */
export function waterlineOf({ wheels }: Motion): number {
  return wheels ? DRAUGHT_METRES : 0;
}

/** The height of the land or the deck under a place. */
export function floorUnder({ terrain, solids }: Course["track"], [x, y, z]: Vec3): number {
  return Math.max(terrain.heightAt(x, z), solids.below(x, y, z)?.topAt(x, z) ?? -Infinity);
}
