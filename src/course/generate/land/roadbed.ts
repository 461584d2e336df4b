// Spreads a surveyed road over the terrain's grid.

import { clamp, GroundMap, Heightfield, length } from "../../../game/mod.ts";
import { GROUND_NAMES } from "../../../scene/mod.ts";
import type { Grid } from "../field.ts";
import type { RoadPoint } from "./road.ts";

/** Places further than this from every road are said to be just this far. */
const ROAD_REACH_METRES = 60;

/** A point's slopes carry on this far ahead of it and beyond its edge, and its line half as far. */
const CARRY_METRES = 5;
/** Nearer than this, points count nearly alike, so that the road does not ripple between them. */
const SOFTNESS_METRES = 4;
const SHORT_CUT_WEIGHT = 0.3;

export interface Roadbed {
  /** The height of the road, carried on to each side. */
  heights: Float32Array;
  /** Metres from the edge of the nearest road. Negative on it. */
  outside: Heightfield;
  /** What the nearest road is made of. */
  surface: GroundMap;
}

export function layRoadbed(road: RoadPoint[], { size, samples }: Grid): Roadbed {
  const count = samples * samples;
  const [heights, weights] = [new Float32Array(count), new Float32Array(count)];
  const outside = new Float32Array(count).fill(ROAD_REACH_METRES);
  const cells = new Uint8Array(count);
  const cellMetres = size / (samples - 1);
  const line = (metres: number) =>
    clamp(Math.round((metres + size / 2) / cellMetres), 0, samples - 1);

  for (const { point, height, grade, bank, halfWidth, ground, isShortCut } of road) {
    const reach = ROAD_REACH_METRES + halfWidth;
    const edge = halfWidth + CARRY_METRES;
    const surface = GROUND_NAMES.indexOf(ground);
    const share = isShortCut ? SHORT_CUT_WEIGHT : 1;
    const west = line(point.x - reach), east = line(point.x + reach), south = line(point.z + reach);
    for (let row = line(point.z - reach); row <= south; row++) {
      for (let column = west; column <= east; column++) {
        const x = column * cellMetres - size / 2, z = row * cellMetres - size / 2;
        const ahead = point.metresAhead(x, z), right = point.metresRight(x, z);
        const index = row * samples + column;

        const far = ahead * ahead + right * right + SOFTNESS_METRES * SOFTNESS_METRES;
        const weight = share / (far * far * far);
        weights[index] += weight;
        heights[index] += weight *
          (height + grade * clamp(ahead, -CARRY_METRES, CARRY_METRES) +
            bank * clamp(right, -edge, edge));

        const metres = length(Math.max(0, Math.abs(ahead) - CARRY_METRES / 2), right) - halfWidth;
        if (metres >= outside[index]) continue;
        outside[index] = metres;
        cells[index] = surface;
      }
    }
  }
  for (let index = 0; index < count; index++) heights[index] /= weights[index] || 1;
  return {
    heights,
    outside: new Heightfield(outside, samples, size),
    surface: new GroundMap(size, { cells, samples }),
  };
}
