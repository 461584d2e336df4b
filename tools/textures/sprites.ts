// The particles' atlas: two rows of four sprites, in the order of `Sprite` in the renderer.
//
// Red and green are the way that the surface faces. Blue is how long a texel lasts as its particle
// wears away, which animates the sprite. Alpha is how long it stays hot.

import type { ImageData } from "fast-png";
import { length, randomSource, smoothstep } from "../../src/game/mod.ts";
import { paint } from "./image.ts";
import { tilingCells, tilingNoise } from "./patterns.ts";

const CELL_TEXELS = 128;
const [COLUMNS, ROWS] = [4, 2];

/** The share of its cell over which the sheet repeats, as in `particle.wgsl`. */
const SHEET_REPEAT = 0.875;

type Texel = [facingX: number, facingY: number, lasts: number, heat: number];

/** `x` and `y` run from -1 to 1. A sprite that is drawn out flies towards positive `x`. */
type Sprite = (x: number, y: number) => Texel;

interface Ball {
  x: number;
  y: number;
  radius: number;
}

/** A sunflower's spiral, shaken a little. `radiusAt` is given how far out each ball is, up to 1. */
function balls(
  seed: number,
  count: number,
  reach: number,
  radiusAt: (out: number, chance: number) => number,
): Ball[] {
  const random = randomSource(seed);
  return Array.from({ length: count }, (_, index) => {
    const out = Math.sqrt((index + random()) / count), angle = 2.4 * index + 0.9 * random();
    const [x, y] = [Math.cos, Math.sin].map((part) => reach * out * part(angle));
    return { x, y, radius: radiusAt(out, random()) };
  });
}

/** The ball whose inside `score` rates highest at a place, and the place in that ball's own radii. */
function bestOf(all: Ball[], x: number, y: number, score: (ball: Ball, out: number) => number) {
  let best = { x: 0, y: 0, score: -Infinity };
  for (const ball of all) {
    const [u, v] = [(x - ball.x) / ball.radius, (y - ball.y) / ball.radius];
    const own = score(ball, length(u, v));
    if (own > best.score) best = { x: u, y: v, score: own };
  }
  return best;
}

/** A cauliflower of smoke or fire. */
function billow(seed: number): Sprite {
  const lobes = balls(seed, 17, 0.68, (out, chance) => 0.5 - 0.27 * out + 0.07 * chance);
  const rags = tilingNoise(seed, 5, 3);
  return (x, y) => {
    const rag = rags(x / 2, y / 2), dome = 1 - x * x - y * y;
    const inside = bestOf(lobes, x, y, ({ radius }, out) => radius * (1 - out)).score;
    const top = bestOf(
      lobes,
      x,
      y,
      ({ radius }, out) => out > 1 ? -out : radius * Math.sqrt(1 - out * out) + 0.25 * radius,
    );
    const bulge = Math.max(0, 1 - top.x ** 2 - top.y ** 2);
    return [
      0.45 * top.x + 0.65 * x,
      0.45 * top.y + 0.65 * y,
      smoothstep(-0.03, 0.16, inside) * (0.3 + 0.42 * dome + 0.24 * bulge + 0.07 * rag),
      0.55 * dome + 0.4 * bulge + 0.1 * rag,
    ];
  };
}

/** A torn sheet of white water, which opens into lace and then into drops. */
function froth(seed: number): Sprite {
  const drops = balls(seed, 60, 0.9, (out, chance) => 0.035 + 0.06 * chance ** 2 * (1.4 - out));
  const [rags, warp] = [tilingNoise(seed, 6, 3, 0.6), tilingNoise(seed + 1, 4)];
  const holes = tilingCells(seed, 8);
  return (x, y) => {
    const [u, v] = [x / 3.4 + 0.5, y / 2 + 0.5];
    const rag = rags(u, v);
    const lace = holes(u + 0.04 * warp(u, v), v + 0.04 * warp(v, u)).toSeed;
    const sheet = smoothstep(1.02, 0.2, length(x, y) + 0.2 * rag) * (0.42 + 0.62 * lace);
    const drop = bestOf(drops, x, y, (_, out) => 1 - out * out).score;
    return [
      0.7 * x + 0.5 * rag,
      0.7 * y + 0.5 * warp(u, v),
      Math.max(sheet, 0.95 * drop),
      sheet,
    ];
  };
}

/** Water that streams along `x` without end, and breaks along a thick crest at high `y`. */
function sheet(seed: number): Sprite {
  const [rags, warp] = [tilingNoise(seed, 7, 3, 0.55), tilingNoise(seed + 1, 4)];
  const [holes, beads] = [tilingCells(seed, 6), tilingCells(seed + 1, 15)];
  return (x, y) => {
    const [u, v] = [(x / SHEET_REPEAT + 3) / 2 % 1, y / 2 + 0.5];
    const [rag, bend] = [rags(u, v), warp(u, v)];
    const lace = holes(u + 0.04 * bend, v + 0.03 * rag).toSeed;
    const rise = y + 0.14 * rags(u, v / 3) + 0.1 * bend;
    const body = smoothstep(-1.05, -0.6, rise) * smoothstep(0.85, 0.42, rise);
    const thickness = body * (0.2 + 0.5 * lace + 0.36 * smoothstep(-0.3, 0.4, rise) + 0.06 * rag);
    const { toSeed, tone } = beads(u, v);
    const bead = (1 - (toSeed / (0.12 + 0.26 * tone)) ** 2) * smoothstep(-0.4, 0.3, y);
    return [0.6 * rag, 0.6 * bend, Math.max(thickness, 0.9 * bead), thickness];
  };
}

function droplets(seed: number): Sprite {
  const drops = balls(seed, 22, 0.85, (out, chance) => 0.06 + 0.12 * chance ** 2 * (1.3 - out));
  return (x, y) => {
    const drop = bestOf(drops, x, y, ({ radius }, out) => (0.5 + 3.5 * radius) * (1 - out * out));
    return [0.6 * drop.x, 0.6 * drop.y, drop.score, drop.score];
  };
}

const glow: Sprite = (x, y) => {
  const inside = Math.max(0, 1 - length(x, y));
  return [x, y, inside ** 1.5, inside];
};

/** A cut gem with a facet on each side of each point. */
function gem(points: number, waist: number): Sprite {
  const half = Math.PI / points;
  const [edgeAlong, edgeAcross] = [waist * Math.sin(half), 1 - waist * Math.cos(half)];
  return (x, y) => {
    const angle = Math.atan2(y, x), point = Math.round(angle / (2 * half)) * 2 * half;
    const aside = angle - point;
    const out = length(x, y) *
      (Math.cos(aside) + Math.abs(Math.sin(aside)) * edgeAcross / edgeAlong);
    const facing = point + Math.sign(aside) * Math.atan2(edgeAcross, edgeAlong);
    return [Math.cos(facing), Math.sin(facing), 1 - out, 1 - out];
  };
}

export function sprites(): ImageData {
  const cells = [
    ...[billow(21), billow(22), froth(23), sheet(25)],
    ...[droplets(27), glow, gem(5, 0.52), gem(2, 0.5)],
  ];
  return paint(COLUMNS * CELL_TEXELS, ROWS * CELL_TEXELS, (u, v) => {
    const [x, y] = [u * COLUMNS, v * ROWS].map((place) => 2 * (place % 1) - 1);
    const sprite = cells[Math.floor(v * ROWS) * COLUMNS + Math.floor(u * COLUMNS)];
    const [facingX, facingY, lasts, heat] = sprite(x, y);
    // A clear border keeps each sprite out of its neighbours' mipmaps.
    const border = smoothstep(0.99, 0.93, Math.max(Math.abs(x), Math.abs(y)));
    return [0.5 + 0.5 * facingX, 0.5 + 0.5 * facingY, lasts * border, heat];
  });
}
