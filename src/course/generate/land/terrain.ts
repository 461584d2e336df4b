// Sets the road into the land, levels its pools, and paints them all.

import {
  clamp,
  type GroundData,
  type Heightfield,
  lerp,
  type Route,
  smoothstep,
} from "../../../game/mod.ts";
import { GROUND_NAMES, type GroundName } from "../../../scene/mod.ts";
import type { Extent } from "../design.ts";
import { fillGrid, sampleField } from "../field.ts";
import { insideSpine } from "../maths.ts";
import type { LandDesign, Place } from "./design.ts";
import { Landscape } from "./landscape.ts";
import { surveyRoad } from "./road.ts";
import { layRoadbed, type Roadbed } from "./roadbed.ts";

/** A cutting or an embankment is this wide, and wider for each metre that it is deep. */
const SHOULDER = { fromMetres: 2, leastMetres: 9, widening: 2.6, mostMetres: 56 };
const POOL_BANK_METRES = 15;
const LOWEST_LAVA_METRES = 1;
const LAVA_VERGE_METRES = 4;
/** A road is painted down to this depth, as a slipway. */
const SLIPWAY_METRES = -0.7;
const PATCH_METRES = 64;

type Pool = LandDesign["pools"][number];

export interface Land {
  terrain: Heightfield;
  ground: GroundData;
  /** Metres from the edge of the nearest road. */
  outsideRoad: Heightfield;
}

export function sculptLand(design: LandDesign, route: Route, extent: Extent): Land {
  const landscape = new Landscape(design, extent.size);
  const bed = layRoadbed(surveyRoad(design, route, (x, z) => landscape.rolling(x, z)), extent);
  const terrain = sampleField(extent, (x, z, index) => {
    const outside = bed.outside.heights[index], road = bed.heights[index];
    const land = landscape.rolling(x, z);
    const shoulder = SHOULDER.leastMetres + SHOULDER.widening * Math.abs(land - road);
    const wild = smoothstep(SHOULDER.fromMetres, Math.min(shoulder, SHOULDER.mostMetres), outside);
    const height = lerp(road, land, wild) + landscape.towering(x, z, outside);
    return clamp(height, extent.lowest, extent.highest);
  });
  const pools = fillPools(design.pools, terrain, bed, landscape, extent);
  const ground = paint(design, terrain, bed, pools, landscape, extent);
  return { terrain, ground, outsideRoad: bed.outside };
}

/** Metres inside the nearest pool, and which that is, at each of the terrain's samples. */
interface Pools {
  inside: Heightfield;
  nearest(x: number, z: number): Pool;
}

function fillPools(
  pools: Pool[],
  terrain: Heightfield,
  bed: Roadbed,
  landscape: Landscape,
  extent: Extent,
): Pools {
  const levels = new Map(pools.map((pool) => [pool, levelOf(pool, terrain)]));
  const nearest = (x: number, z: number) =>
    pools.reduce((a, b) => insideSpine(a.spine, x, z) >= insideSpine(b.spine, x, z) ? a : b);
  const inside = sampleField(extent, (x, z, index) => {
    if (!pools.some(({ spine }) => insideSpine(spine, x, z) > -POOL_BANK_METRES - 4)) {
      return -POOL_BANK_METRES;
    }
    const pool = nearest(x, z);
    const outsideRoad = bed.outside.heights[index];
    const drawn = insideSpine(pool.spine, x, z) + landscape.ragged(x, z) / 2;
    const metres = pool.ground === "lava"
      ? Math.min(drawn, outsideRoad - LAVA_VERGE_METRES)
      : drawn;
    const share = smoothstep(-POOL_BANK_METRES, -1, metres) *
      smoothstep(0, LAVA_VERGE_METRES, outsideRoad);
    terrain.heights[index] = lerp(terrain.heights[index], levels.get(pool)!, share);
    return metres;
  });
  return { inside, nearest };
}

/** Lava sinks to the lowest of its banks, so that a driver looks down on it. */
function levelOf({ spine, ground }: Pool, terrain: Heightfield): number {
  if (ground !== "lava") return terrain.heightAt(spine[0][0], spine[0][1]);
  const banks = spine.flatMap(([x, z, radius]) =>
    [[-radius, 0], [radius, 0], [0, -radius], [0, radius]]
      .map(([east, south]) => terrain.heightAt(x + east, z + south))
  );
  return Math.max(LOWEST_LAVA_METRES, Math.min(...banks));
}

/** Twice as finely as the terrain is sampled. */
function paint(
  design: LandDesign,
  terrain: Heightfield,
  bed: Roadbed,
  pools: Pools,
  { noise }: Landscape,
  extent: Extent,
): GroundData {
  const { size } = extent;
  const patches = sampleField(
    { size, samples: 129 },
    (x, z) =>
      0.8 * noise(x / PATCH_METRES + 31, z / PATCH_METRES) + 0.25 * noise(x / 17, z / 17 + 11),
  );
  const place: Place = { x: 0, z: 0, height: 0, outsideRoad: 0, patch: 0 };
  const groundAt = (x: number, z: number): GroundName => {
    if (pools.inside.heightAt(x, z) > 0) return pools.nearest(x, z).ground;
    place.height = terrain.heightAt(x, z);
    place.outsideRoad = bed.outside.heightAt(x, z);
    if (place.outsideRoad < 0 && place.height > SLIPWAY_METRES) {
      return GROUND_NAMES[bed.surface.indexAt(x, z)];
    }
    place.x = x;
    place.z = z;
    place.patch = patches.heightAt(x, z);
    return design.cover(place);
  };
  const samples = 2 * extent.samples - 1;
  const cells = new Uint8Array(samples * samples);
  fillGrid({ size, samples }, cells, (x, z) => GROUND_NAMES.indexOf(groundAt(x, z)));
  return { cells, samples };
}
