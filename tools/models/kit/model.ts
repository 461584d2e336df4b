// What a model's file provides: a mesh for each level of detail, and its sockets.

import { AHEAD, times, type Vec3 } from "./maths.ts";
import type { Mesh } from "./mesh.ts";
import type { Rig } from "./rig.ts";

/** 0 is the finest. */
export type Level = 0 | 1 | 2;

/** Thins a table whose rows each end with the last level that keeps them. */
export function keptAt<Row extends readonly [...unknown[], Level]>(
  level: Level,
  rows: readonly Row[],
): Row[] {
  return rows.filter((row) => level <= (row.at(-1) as Level));
}

/** The game lights it from dusk to dawn, and in storms. */
export interface Light {
  /** An sRGB `#rrggbb`. */
  readonly colour: string;
  /** How far it reaches. */
  readonly metres: number;
  /** Makes it a spot along its socket's -Z. */
  readonly coneDegrees?: number;
  readonly turnsPerSecond?: number;
  /** It shines by day as well. */
  readonly always?: true;
}

/** Where another model is attached, or a light shines. */
export interface Socket {
  readonly name: string;
  readonly position: Vec3;
  /** Where the attached model's +Z points; astern unless given. */
  readonly facing?: Vec3;
  readonly scale?: number;
  readonly light?: Light;
}

/** A socket for each place, named as the game expects of lights. A spot shines `towards`. */
export function lights(light: Light, places: readonly Vec3[], towards: Vec3 = AHEAD): Socket[] {
  const facing = times(towards, -1);
  return places.map((position) => ({ name: `light ${position}`, position, facing, light }));
}

export interface Model {
  /** The most triangles that each level may have. There are as many levels as budgets. */
  readonly budgets: readonly number[];
  /** From how far away one part shades another; 0 bakes no occlusion. */
  readonly shadeReachMetres: number;
  /** It stands on land or in the sea, so it is never seen from far below. */
  readonly grounded?: boolean;
  readonly sockets?: readonly Socket[];
  readonly rig?: Rig;
  build(level: Level): Mesh;
}
