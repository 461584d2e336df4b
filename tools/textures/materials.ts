// The height of each material's surface, and the leaves that foliage is cut out by.

import type { ImageData } from "fast-png";
import { clamp, length, randomSource, smoothstep } from "../../src/game/mod.ts";
import { paint } from "./image.ts";
import { type Pattern, tilingCells, tilingNoise } from "./patterns.ts";

const SIZE = 256;

/** Fewer greys than a byte holds, which halves the file. */
const STEPS = 127;

const fraction = (value: number) => value - Math.floor(value);
const toEdge = (value: number) => 0.5 - Math.abs(fraction(value) - 0.5);
const toneOf = (a: number, b = 0) =>
  fraction(Math.sin(Math.floor(a) * 12.99 + Math.floor(b) * 78.23) * 43758.5);

function plain(): Pattern {
  const peel = tilingNoise(31, 9);
  return (u, v) => 0.5 + 0.2 * peel(u, v);
}

function wood(): Pattern {
  const warp = tilingNoise(32, 3, 2);
  return (u, v) => {
    const plank = v * 8, along = fraction(u + toneOf(plank));
    const grain = Math.sin(2 * Math.PI * (48 * v + 1.3 * warp(along, v)));
    const gap = smoothstep(0.02, 0.1, toEdge(plank)) * smoothstep(0.002, 0.01, toEdge(along));
    return gap * (0.55 + 0.3 * toneOf(plank, 1) + 0.06 * grain);
  };
}

/** Bedded rock, broken into facets that each lean their own way. */
function crag(): Pattern {
  const [warp, lumps] = [tilingNoise(47, 3, 3), tilingNoise(48, 4, 4, 0.55)];
  const [blocks, flakes] = [tilingCells(49, 4), tilingCells(50, 11)];
  return (u, v) => {
    const bed = 5 * v + 0.3 * warp(u, v);
    const ledge = smoothstep(0, 0.85, fraction(bed)) * smoothstep(1, 0.85, fraction(bed));
    const place = [fraction(u + 0.02 * warp(v, u)), fraction(v + 0.02 * warp(u, v))] as const;
    return 0.68 + ledge * (0.1 + 0.08 * warp(v, u)) - 0.34 * blocks(...place).toSeed -
      0.15 * flakes(...place).toSeed + 0.09 * lumps(u, v);
  };
}

/** Rough masonry. */
function stone(): Pattern {
  const [slabs, chips] = [tilingCells(33, 4), tilingCells(34, 13)];
  const [warp, grain] = [tilingNoise(35, 6, 2), tilingNoise(36, 22, 2)];
  return (u, v) => {
    const place = [u + 0.012 * warp(u, v), fraction(2 * v + 0.02 * warp(v, u))] as const;
    const [slab, chip] = [slabs(...place), chips(fraction(place[0]), v)];
    return 0.12 + 0.26 * smoothstep(0, 0.16, slab.toBorder) + 0.24 * slab.tone +
      0.16 * slab.toBorder + 0.14 * (1 - chip.toSeed) + 0.025 * grain(u, v);
  };
}

/** Rows of worn setts, no two alike. */
export function cobbles(): Pattern {
  const [warp, wear] = [tilingNoise(51, 5), tilingNoise(52, 20)];
  return (u, v) => {
    const row = 10 * fraction(v + 0.008 * warp(u, v)), count = 6 + Math.floor(3 * toneOf(row, 2));
    const along = fraction(u + toneOf(row));
    const column = count * along + 0.2 * Math.sin(2 * Math.PI * (3 * along + toneOf(row, 3)));
    const [x, y] = [toEdge(column) * 10 / count, toEdge(row)];
    const inside = 0.26 - length(Math.max(0, 0.26 - x), Math.max(0, 0.26 - y));
    const crown = 0.34 + 0.3 * toneOf((column + count) % count, row) + 0.04 * wear(u, v);
    return 0.1 + smoothstep(0, 0.13, inside) * crown + 0.16 * smoothstep(0, 0.3, inside);
  };
}

function plaster(): Pattern {
  const [stains, trowel] = [tilingNoise(37, 3, 3), tilingNoise(38, 26)];
  return (u, v) => 0.5 + 0.25 * stains(u, v) + 0.08 * trowel(u, v);
}

function tiles(): Pattern {
  return (u, v) => {
    const [column, row] = [u * 7, v * 8];
    return 0.08 + 0.42 * Math.sin(Math.PI * fraction(column)) ** 0.7 + 0.3 * fraction(row) +
      0.18 * toneOf(column, row);
  };
}

function ice(): Pattern {
  const [scoops, cracks] = [tilingCells(39, 7), tilingCells(40, 3)];
  return (u, v) =>
    0.25 + 0.6 * scoops(u, v).toSeed ** 2 + 0.12 * smoothstep(0.03, 0, cracks(u, v).toBorder);
}

function metal(): Pattern {
  const dents = tilingNoise(41, 5);
  return (u, v) => {
    const seam = Math.min(toEdge(2 * u), toEdge(2 * v));
    const toRivet = length(Math.max(toEdge(24 * u), toEdge(24 * v)) / 12, seam - 0.04);
    return 0.55 * smoothstep(0, 0.016, seam) + 0.3 * smoothstep(0.03, 0.012, toRivet) +
      0.1 * dents(u, v) + 0.1;
  };
}

/** Rounded leaves in clumps. */
function foliage(): Pattern {
  const [clumps, leaves] = [tilingCells(42, 4), tilingCells(43, 12)];
  return (u, v) => {
    const leaf = leaves(u, v);
    return 0.72 - 0.5 * leaf.toSeed ** 2 + 0.22 * leaf.tone - 0.3 * clumps(u, v).toSeed ** 2;
  };
}

function sand(): Pattern {
  const [drift, patches] = [tilingNoise(44, 4, 2), tilingNoise(45, 3)];
  return (u, v) =>
    0.5 +
    (0.22 + 0.16 * patches(u, v)) * Math.sin(2 * Math.PI * (9 * u + 5 * v + 0.7 * drift(u, v)));
}

/** One below another, in the order of `MATERIALS` in `src/render/world/materials.ts`. */
export function materials(): ImageData {
  const layers = [plain, wood, stone, plaster, tiles, ice, metal, foliage, sand, crag, cobbles].map(
    (make) => make(),
  );
  return paint(SIZE, SIZE * layers.length, (u, v) => {
    const down = v * layers.length;
    return [Math.round(STEPS * layers[Math.floor(down)](u, fraction(down))) / STEPS];
  });
}

/** A pointed blade, in a cell that runs from -1 to 1 across and from 0 to 2 up. */
interface Blade {
  x: number;
  y: number;
  radians: number;
  length: number;
  width: number;
}

/** Pairs of blades up a stalk. `reach` gives their length at a share of the way up. */
function feather(count: number, radians: number, width: number, reach: (up: number) => number) {
  const pairs = Array.from({ length: count }, (_, index) => (index + 0.5) / count).flatMap((up) =>
    [-1, 1].map((side): Blade => (
      { x: 0, y: 1.7 * up, radians: side * radians * (1 - 0.6 * up ** 3), length: reach(up), width }
    ))
  );
  return [...pairs, { x: 0, y: -0.6, radians: 0, length: 2.55, width: 0.05 }];
}

/** Lightness in red and cover in green: a frond, broad leaves, a bough and reeds. */
export function leaves(): ImageData {
  const random = randomSource(46);
  const spread = () => 2 * random() - 1;
  const cells: Blade[][] = [
    feather(13, 1, 0.075, (up) => 0.3 + 0.8 * Math.sin(Math.PI * (0.15 + 0.8 * up))),
    Array.from({ length: 46 }, (_, index) => {
      const [turn, out] = [index * 2.4, 0.56 * Math.sqrt(1 - index / 46)];
      const [x, y] = [out * Math.sin(turn), 1 + out * Math.cos(turn)];
      return { x, y, radians: turn + 0.4 * spread(), length: 0.4, width: 0.13 };
    }).concat({ x: 0, y: -0.3, radians: 0, length: 1, width: 0.04 }),
    feather(17, 0.95, 0.085, (up) => (1.1 - 0.85 * up) * (0.85 + 0.15 * random())),
    Array.from({ length: 19 }, () => {
      const x = 0.5 * spread();
      return { x, y: -0.5, radians: 0.36 * x, length: 1.5 + 0.95 * random(), width: 0.06 };
    }),
  ];
  return paint(SIZE, SIZE, (u, v) => {
    const [x, y] = [2 * fraction(2 * u) - 1, 2 - 2 * fraction(2 * v)];
    let lightness = 0.6, cover = 0;
    cells[Math.floor(2 * v) * 2 + Math.floor(2 * u)].forEach((blade, index) => {
      const [sine, cosine] = [Math.sin(blade.radians), Math.cos(blade.radians)];
      const along = ((x - blade.x) * sine + (y - blade.y) * cosine) / blade.length;
      const aside = (x - blade.x) * cosine - (y - blade.y) * sine;
      const inside = blade.width * 4 * along * (1 - along) - Math.abs(aside);
      const own = clamp(0.6 + inside * 30, 0, 1);
      if (own > 0.4) lightness = 0.3 + 0.35 * along + 0.2 * toneOf(index) + (aside > 0 ? 0.14 : 0);
      cover = Math.max(cover, own);
    });
    return [lightness, cover, 0, 1];
  });
}
