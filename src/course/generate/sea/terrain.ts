// Sculpts a design's islands: a coastline from distance fields, a channel cut along the route, then
// beaches, cliffs and ridged peaks on one side of it and a shelving sea bed on the other.

import { createNoise2D, type NoiseFunction2D } from "simplex-noise";
import {
  clamp,
  type Heightfield,
  length,
  lerp,
  randomSource,
  type Route,
  smoothstep,
} from "../../../game/mod.ts";
import type { Extent } from "../design.ts";
import { sampleField } from "../field.ts";
import { exponential, insideSpine, softMinimum } from "../maths.ts";
import { Nearest } from "../nearest.ts";
import { peaksAt } from "../peaks.ts";
import type { Island, SeaDesign } from "./design.ts";

const CHANNEL_METRES = 46;
const SHOAL_DEPTH_METRES = 3.5;
const EDGE_METRES = 36;

export function sculptIslands(design: SeaDesign, route: Route, extent: Extent): Heightfield {
  const noise = createNoise2D(randomSource(design.seed));
  const shortCutLegs = route.gates.flatMap(({ legs }) => legs.slice(1));
  const widths = Map.groupBy(
    route.points,
    ({ leg }) =>
      design.shortCuts[shortCutLegs.indexOf(leg)]?.channelMetres ??
        design.channelMetres ?? CHANNEL_METRES,
  );
  const channels = [...widths].map(([width, points]) => ({ width, middle: new Nearest(points) }));

  return sampleField(extent, (x, z) => {
    let outsideChannel = Infinity;
    for (const { width, middle } of channels) {
      outsideChannel = Math.min(outsideChannel, middle.metresTo(x, z) - width / 2);
    }
    const fromEdge = extent.size / 2 - Math.max(Math.abs(x), Math.abs(z));
    const height = heightAt(design, noise, x, z, outsideChannel);
    const faded = lerp(extent.lowest, height, smoothstep(0, EDGE_METRES, fromEdge));
    return clamp(faded, extent.lowest, extent.highest);
  });
}

function heightAt(
  design: SeaDesign,
  noise: NoiseFunction2D,
  x: number,
  z: number,
  outsideChannel: number,
): number {
  const ragged = 9 * noise(x / 90, z / 90) + 3.5 * noise(x / 31 + 40, z / 31);
  const bank = outsideChannel - 2.5 * (1 + noise(x / 37, z / 37 + 70));
  const reefs = noise(x / 42 + 5, z / 42), dropOff = noise(x / 70, z / 70 + 3);
  let height = -Infinity;
  for (const island of design.islands) {
    const inland = softMinimum(insideSpine(island.spine, x, z) + ragged, bank, 10);
    const own = inland > 0
      ? land(island, noise, x, z, inland)
      : seaBed(island, -inland, reefs, dropOff);
    height = Math.max(height, own);
  }
  for (const { at, radius } of design.deeps) {
    const within = smoothstep(radius, radius * 0.5, length(x - at[0], z - at[1]));
    if (height < 0) height *= 1 + 2.2 * within * smoothstep(0, -2.5, height);
  }
  for (const { at, radius } of design.shoals) {
    const within = smoothstep(radius, radius * 0.3, length(x - at[0], z - at[1]));
    height = Math.max(height, lerp(height, -SHOAL_DEPTH_METRES, within));
  }
  for (const { from, to, radius } of design.sandbars) {
    const inland = insideSpine([[...from, radius], [...to, radius]], x, z);
    height = Math.max(height, Math.min(0.7, inland * 0.3));
  }
  return design.shape?.({ x, z, height, outsideChannel, noise }) ?? height;
}

function land(
  island: Island,
  noise: NoiseFunction2D,
  x: number,
  z: number,
  inland: number,
): number {
  const beach = 2.6 * (1 - exponential(-inland / 15));
  const rolling = smoothstep(10, 45, inland) * (5 + 3.5 * noise(x / 45, z / 45 + 20));
  const ledges = inland + 2.2 * noise(x / 11, z / 11) * smoothstep(0, 3, inland);
  const cliff = (island.cliffMetres ?? 0) * (1 + 0.3 * noise(x / 60 + 9, z / 60)) *
    (0.62 * smoothstep(0.5, 8, ledges) + 0.38 * smoothstep(11, 20, ledges));

  return beach + rolling + cliff +
    peaksAt(island.peaks ?? [], noise, x, z) * smoothstep(6, 42, inland);
}

/** `out` metres from the shore. `reefs` and `dropOff` are noise. */
function seaBed(island: Island, out: number, reefs: number, dropOff: number): number {
  const shelf = (island.cliffMetres ? 6.5 : 3.6) * (1 - exponential(-out / 15));
  return -shelf * (1 + 0.3 * reefs * smoothstep(4, 20, out)) -
    17 * smoothstep(22, 105, out + 10 * dropOff);
}
