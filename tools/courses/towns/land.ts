// The ground under a town and the hills round it.

import { createNoise2D } from "simplex-noise";
import {
  type GroundData,
  Heightfield,
  metresFromLine,
  randomSource,
  smoothstep,
} from "../../../src/game/mod.ts";
import { GROUND_NAMES, type GroundName, type Point } from "../../../src/scene/mod.ts";
import { type Block, blockAt, metresFromEdge } from "./blocks.ts";
import type { Plan } from "./plan.ts";

const SAMPLES = { heights: 257, ground: 513 };
const UNDER_HOUSE_METRES = 5;
const RUNWAY_METRES = 8;
const HILL = { riseMetres: 130, widthMetres: 85 };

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
  // Each house brings its own pavement, so the cobbles run on under it.
  const isUnderHouse = (at: Point, { outline }: Block) =>
    metresFromEdge(at, outline) < UNDER_HOUSE_METRES;
  const groundAt = (at: Point): GroundName => {
    const block = blockAt(at, blocks);
    const isRunway = plan.runways.some((ends) => metresFromLine(at, ...ends) < RUNWAY_METRES / 2);
    if (block?.ground && isRunway) return "paving";
    return block?.ground ?? (!block || isUnderHouse(at, block) ? "cobbles" : plan.style.country);
  };
  const cells = sampled(SAMPLES.ground, plan, (x, z) => GROUND_NAMES.indexOf(groundAt([x, z])));
  return { cells: Uint8Array.from(cells), samples: SAMPLES.ground };
}

function sampled(samples: number, plan: Plan, valueAt: (x: number, z: number) => number): number[] {
  const metres = (line: number) => (line / (samples - 1) - 0.5) * plan.terrainMetres;
  return Array.from(
    { length: samples ** 2 },
    (_, index) => valueAt(metres(index % samples), metres(Math.floor(index / samples))),
  );
}
