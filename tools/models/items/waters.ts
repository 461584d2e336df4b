// White water that dresses a surge of the sea.

import {
  blend,
  type Coat,
  keptAt,
  lerp,
  type Level,
  loft,
  type Model,
  steps,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { arcade } from "../palette.ts";

const { foam, shadedFoam, waveGlass, waveDepths } = arcade;

const FUNNEL = { radius: 9, depth: 1.6, clearance: 0.12, turns: 0.62 };

/**
 * Spiral ridges of foam, which stand up from the hollow so that waves do not drown them. The origin
 * is on the water at the very bottom, and a positive turn about Y seems to suck them inwards.
 */
export const whirlpool: Model = {
  budgets: [300, 130, 48],
  shadeReachMetres: 0,
  build(level) {
    const rows = steps([14, 8, 4][level]).map((t) => {
      const angle = -2 * Math.PI * FUNNEL.turns * t;
      const girth = Math.sin(Math.PI * t ** 1.3);
      return [-1, 0, 1].map((side): Vec3 => {
        const radius = lerp(0.5, FUNNEL.radius, t) + 0.42 * girth * side;
        const hollow = FUNNEL.depth * (1 - (1 - (radius / FUNNEL.radius) ** 2) ** 2);
        const y = hollow + FUNNEL.clearance + (side === 0 ? 0.55 * girth : 0);
        return [radius * Math.cos(angle), y, radius * Math.sin(angle)];
      });
    });
    const ridge = new Set(rows.map(([, top]) => top));
    return loft(rows, foam, { open: true, facing: UP })
      .recolour(({ position }) => ridge.has(position) ? foam : blend(shadedFoam, waveGlass, 0.6))
      .around([5, 4, 3][level]);
  },
};

const CREST = { halfWidth: 18, droop: 2.6 };

/** From its back, over the lip and under the curl: z, y, colour, raggedness and last level. */
const CURL: readonly (readonly [number, number, Coat, number, Level])[] = [
  [4.5, -1.8, waveDepths, 0, 2],
  [2.3, 0.2, waveGlass, 0.2, 1],
  [1.5, 1.4, shadedFoam, 0.6, 1],
  [0.8, 2.2, foam, 0.55, 0],
  [-0.5, 2.75, foam, 0.45, 2],
  [-2.1, 2.7, foam, 0.4, 0],
  [-3.3, 2.1, foam, 0.5, 0],
  [-3.7, 1.2, foam, 0.7, 1],
  [-1.3, 1.3, waveGlass, 0.1, 1],
  [-2.2, -1.8, waveDepths, 0, 2],
];

/** A breaker that curls towards -Z, and sinks into the mound at either end. */
export const waveCrest: Model = {
  budgets: [400, 190, 28],
  shadeReachMetres: 0,
  build(level) {
    const curl = keptAt(level, CURL);
    const coats = new Map<Vec3, Coat>();
    const rows = steps([22, 16, 6][level], -1, 1).map((out) =>
      curl.map(([z, y, coat, ragged]) => {
        const size = Math.sqrt(1 - out * out);
        // Two swells that are each several rows long billow, where noise would leave facets.
        const lump = ragged * (0.4 * Math.sin(13 * out + 0.8 * z) + 0.25 * Math.sin(7 * out - z));
        const point: Vec3 = [
          CREST.halfWidth * out,
          (y + lump) * size - CREST.droop * (1 - (1 - out * out) ** 2),
          (z - lump) * size,
        ];
        coats.set(point, coat === foam ? blend(foam, shadedFoam, Math.max(0, -3 * lump)) : coat);
        return point;
      })
    );
    return loft(rows, foam, { open: true, facing: UP })
      .recolour(({ position }) => coats.get(position)!)
      .swaying(([, y]) => Math.max(0, 0.2 * y));
  },
};
