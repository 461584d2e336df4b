// Sculpts a design's islands: a coastline from distance fields, a channel cut along the route, then
// beaches, cliffs and ridged peaks on one side of it and a shelving sea bed on the other.

import { createNoise2D, type NoiseFunction2D } from "simplex-noise";
import {
  clamp,
  Heightfield,
  length,
  lerp,
  randomSource,
  type Route,
  smoothstep,
} from "../../src/game/mod.ts";
import type { Design, Island } from "./design.ts";

export const TERRAIN = { size: 1024, lowest: -20, highest: 172 };
const SAMPLES = 513;
const CHANNEL_METRES = 46;
const SHOAL_DEPTH_METRES = 3.5;

export function sculptTerrain(design: Design, route: Route): Heightfield {
  const noise = createNoise2D(randomSource(design.seed));
  const shortCutLegs = route.gates.flatMap(({ legs }) => legs.slice(1));
  const channels = route.points.map(({ x, z, leg }) => {
    const width = design.shortCuts[shortCutLegs.indexOf(leg)]?.channelMetres ??
      design.channelMetres ?? CHANNEL_METRES;
    return { x, z, radius: width / 2 };
  });

  const heights = new Float32Array(SAMPLES * SAMPLES).map((_, index) => {
    const x = (index % SAMPLES / (SAMPLES - 1) - 0.5) * TERRAIN.size;
    const z = (Math.floor(index / SAMPLES) / (SAMPLES - 1) - 0.5) * TERRAIN.size;
    let outsideChannel = Infinity;
    for (const channel of channels) {
      outsideChannel = Math.min(
        outsideChannel,
        length(x - channel.x, z - channel.z) - channel.radius,
      );
    }
    return clamp(heightAt(design, noise, x, z, outsideChannel), TERRAIN.lowest, TERRAIN.highest);
  });
  return new Heightfield(heights, SAMPLES, TERRAIN.size);
}

function heightAt(
  design: Design,
  noise: NoiseFunction2D,
  x: number,
  z: number,
  outsideChannel: number,
): number {
  const ragged = 9 * noise(x / 90, z / 90) + 3.5 * noise(x / 31 + 40, z / 31);
  const bank = outsideChannel - 2.5 * (1 + noise(x / 37, z / 37 + 70));
  let height = -Infinity;
  for (const island of design.islands) {
    const inland = softMinimum(insideSpine(island.spine, x, z) + ragged, bank, 10);
    const own = inland > 0
      ? land(island, noise, x, z, inland)
      : seaBed(island, noise, x, z, -inland);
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
  height = design.shape?.({ x, z, height, outsideChannel, noise }) ?? height;
  const fromEdge = TERRAIN.size / 2 - Math.max(Math.abs(x), Math.abs(z));
  return lerp(TERRAIN.lowest, height, smoothstep(0, 36, fromEdge));
}

function land(
  island: Island,
  noise: NoiseFunction2D,
  x: number,
  z: number,
  inland: number,
): number {
  const beach = 2.6 * (1 - Math.exp(-inland / 15));
  const rolling = smoothstep(10, 45, inland) * (5 + 3.5 * noise(x / 45, z / 45 + 20));
  const ledges = inland + 2.2 * noise(x / 11, z / 11) * smoothstep(0, 3, inland);
  const cliff = (island.cliffMetres ?? 0) * (1 + 0.3 * noise(x / 60 + 9, z / 60)) *
    (0.62 * smoothstep(0.5, 8, ledges) + 0.38 * smoothstep(11, 20, ledges));

  let mountain = 0;
  for (const [peakX, peakZ, radius, height] of island.peaks ?? []) {
    const distance = length(x - peakX, z - peakZ);
    const share = 1 - distance / radius;
    if (share <= 0) continue;
    // Spurs and gullies run down from the summit, as rain would have cut them.
    const around = 1.7 / Math.max(distance, 1);
    const wobble = 0.35 * noise(x / 50, z / 50 + 31);
    const gully = Math.abs(noise((x - peakX) * around + peakX + wobble, (z - peakZ) * around));
    const carved = share - 0.62 * gully * share * (1 - share);
    const profile = 0.5 * carved ** 1.7 + 0.5 * smoothstep(0.42, 0.93, carved);
    mountain = softMaximum(mountain, height * profile, Math.min(8, 30 * share));
  }
  const crags = 1 + 0.09 * (1 - 2 * Math.abs(noise(x / 26, z / 26))) + 0.025 * noise(x / 9, z / 9);
  return beach + rolling + cliff + mountain * crags * smoothstep(6, 42, inland);
}

function seaBed(island: Island, noise: NoiseFunction2D, x: number, z: number, out: number): number {
  const shelf = (island.cliffMetres ? 6.5 : 3.6) * (1 - Math.exp(-out / 15));
  const reefs = 1 + 0.3 * noise(x / 42 + 5, z / 42) * smoothstep(4, 20, out);
  return -shelf * reefs - 17 * smoothstep(22, 105, out + 10 * noise(x / 70, z / 70 + 3));
}

/** How far inside a chain of tapering capsules a place is. Negative outside. */
export function insideSpine(spine: Island["spine"], x: number, z: number): number {
  let deepest = -Infinity;
  spine.forEach(([toX, toZ, toRadius], index) => {
    const [fromX, fromZ, fromRadius] = spine[Math.max(0, index - 1)];
    const [runX, runZ] = [toX - fromX, toZ - fromZ];
    const along = ((x - fromX) * runX + (z - fromZ) * runZ) / (runX * runX + runZ * runZ || 1);
    const share = clamp(along, 0, 1);
    const distance = length(x - fromX - runX * share, z - fromZ - runZ * share);
    deepest = Math.max(deepest, lerp(fromRadius, toRadius, share) - distance);
  });
  return deepest;
}

/** Rounds the crease where two surfaces meet, over `reach`. */
export function softMinimum(a: number, b: number, reach: number): number {
  const overlap = Math.max(0, reach - Math.abs(a - b)) / reach;
  return Math.min(a, b) - overlap * overlap * reach / 4;
}

export function softMaximum(a: number, b: number, reach: number): number {
  return -softMinimum(-a, -b, reach);
}
