// The ground under a town and the hills round it.

import { createNoise2D } from "simplex-noise";
import {
  clamp,
  type GroundData,
  Heightfield,
  randomSource,
  smoothstep,
} from "../../../src/game/mod.ts";
import { GROUND_NAMES, type GroundName, type Point } from "../../../src/scene/mod.ts";
import { type Block, encloses, pairsOf } from "./blocks.ts";
import type { Plan } from "./plan.ts";

const SAMPLES = { heights: 257, ground: 1025 };
const PAVEMENT_METRES = 1.7;
const HILL = { riseMetres: 70, widthMetres: 85 };

/** Heights are kept to these steps, in town and out, which makes their file a third of the size. */
const STEP_METRES = { town: 1 / 64, hills: 1 / 4 };

export function sculpt(plan: Plan): Heightfield {
  const noise = createNoise2D(randomSource(plan.seed));
  const heights = sampled(SAMPLES.heights, plan, (x, z) => {
    const out = smoothstep(0, HILL.riseMetres, Math.hypot(x, z) - plan.radiusMetres);
    const hill = 0.65 + 0.35 * noise(x / HILL.widthMetres, z / HILL.widthMetres);
    const step = STEP_METRES[out > 0 ? "hills" : "town"];
    return step * Math.round((plan.heightAt(x, z) + out * hill * plan.hillMetres) / step);
  });
  return new Heightfield(Float32Array.from(heights), SAMPLES.heights, plan.terrainMetres);
}

export function pave(plan: Plan, blocks: Block[]): GroundData {
  const edged = blocks.map((block) => ({
    ...block,
    edges: pairsOf(block.outline),
    bounds: [0, 1].map((axis) => block.outline.map((corner) => corner[axis]))
      .map((all) => [Math.min(...all) - PAVEMENT_METRES, Math.max(...all) + PAVEMENT_METRES]),
  }));
  const groundAt = (at: Point): GroundName => {
    for (const { outline, edges, bounds, ground, isOutside } of edged) {
      const isNear = bounds.every(([least, most], axis) => at[axis] >= least && at[axis] <= most);
      if (isNear && edges.some((edge) => metresFrom(at, ...edge) < PAVEMENT_METRES)) {
        return "paving";
      }
      if ((isNear && encloses(outline, at)) !== isOutside) return ground ?? plan.style.country;
    }
    return "cobbles";
  };
  const cells = sampled(SAMPLES.ground, plan, (x, z) => GROUND_NAMES.indexOf(groundAt([x, z])));
  return { cells: Uint8Array.from(cells), samples: SAMPLES.ground };
}

/** From a place to the straight line between two others. */
export function metresFrom([x, z]: Point, from: Point, to: Point): number {
  const runX = to[0] - from[0], runZ = to[1] - from[1];
  const share = clamp(
    ((x - from[0]) * runX + (z - from[1]) * runZ) / (runX ** 2 + runZ ** 2),
    0,
    1,
  );
  return Math.sqrt((x - from[0] - runX * share) ** 2 + (z - from[1] - runZ * share) ** 2);
}

function sampled(samples: number, plan: Plan, valueAt: (x: number, z: number) => number): number[] {
  const metres = (line: number) => (line / (samples - 1) - 0.5) * plan.terrainMetres;
  return Array.from(
    { length: samples ** 2 },
    (_, index) => valueAt(metres(index % samples), metres(Math.floor(index / samples))),
  );
}
