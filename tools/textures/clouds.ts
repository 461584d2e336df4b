// The band of clouds round the horizon, with the sun at its middle: how lit, and how opaque.
// Each cumulus is a heap of spheres that bud smaller ones, shaded as one relief.

import type { ImageData } from "fast-png";
import { createNoise3D } from "simplex-noise";
import { clamp, lerp, randomSource, smoothstep } from "../../src/game/mod.ts";
import { paint } from "./image.ts";

const WIDTH = 3072;
const HEIGHT = 384;

/** Far clouds first: how many, how high their flat bases are, and how wide, in pixels. */
const BANKS = [
  { count: 26, base: [2, 10], width: [60, 170], tallness: 0.2, haze: 0.5 },
  { count: 8, base: [10, 26], width: [190, 340], tallness: 0.46, haze: 0.12 },
  { count: 11, base: [70, 130], width: [70, 190], tallness: 0.22, haze: 0.04 },
  { count: 6, base: [165, 240], width: [150, 280], tallness: 0.24, haze: 0 },
] as const;

interface Puff {
  x: number;
  y: number;
  z: number;
  radius: number;
}

export function clouds(): ImageData {
  const random = randomSource(7);
  const noise = createNoise3D(random);
  const light = new Float32Array(WIDTH * HEIGHT).fill(1);
  const cover = light.map((_, index) => cirrus(noise, index % WIDTH, Math.floor(index / WIDTH)));
  for (const { count, base, width, tallness, haze } of BANKS) {
    for (let index = 0; index < count; index++) {
      const middle = Math.round((index + 0.8 * random()) / count * WIDTH);
      const bottom = Math.round(lerp(base[0], base[1], random()));
      const span = lerp(width[0], width[1], random());
      const puffs = heap(span, span * tallness * (0.7 + 0.6 * random()), random);
      const sunSide = Math.sin(2 * Math.PI * middle / WIDTH);
      for (
        const [x, y, lit, opacity] of shade(puffs, span, sunSide, (x, y) => noise(x, y, middle))
      ) {
        if (bottom + y < 0 || bottom + y >= HEIGHT) continue;
        const at = (bottom + y) * WIDTH + (middle + x + WIDTH) % WIDTH;
        const own = opacity * (1 - haze);
        const total = own + cover[at] * (1 - own);
        if (total > 0) light[at] = lerp(light[at], lit, own / total);
        cover[at] = total;
      }
    }
  }
  return paint(WIDTH, HEIGHT, (_u, v, index) => {
    const flipped = (HEIGHT - 1 - Math.floor(index / WIDTH)) * WIDTH + index % WIDTH;
    return [light[flipped], cover[flipped] * smoothstep(0.01, 0.12, v)];
  });
}

/** Thin streaks on a high, flat ceiling, seen in perspective. */
function cirrus(
  noise: (x: number, y: number, z: number) => number,
  column: number,
  row: number,
): number {
  const angle = 2 * Math.PI * column / WIDTH;
  const reach = 1 / (0.14 + row / HEIGHT * 0.8);
  const [x, y] = [reach * Math.cos(angle), reach * Math.sin(angle)];
  const bend = 0.35 * noise(x * 0.7, y * 0.7, 1);
  const streaks = noise(x * 0.7, (y + bend) * 3.2, 2) + 0.5 * noise(x * 2, (y + bend) * 9, 3);
  return 0.3 * smoothstep(-0.4, 1.3, streaks) * smoothstep(-0.1, 0.7, noise(x * 0.4, y * 0.5, 4)) *
    smoothstep(20, 110, row);
}

function heap(span: number, height: number, random: () => number): Puff[] {
  const summit = (random() - 0.5) * 0.7;
  let generation = Array.from({ length: 26 }, (): Puff => {
    const along = 2 * random() - 1;
    const tall = height * (0.16 + 0.84 * Math.exp(-5 * (along - summit) ** 2));
    const radius = Math.min(tall * (0.3 + 0.2 * random()), span * 0.11) + 1;
    const y = (tall - radius) * random();
    return { x: along * span / 2, y, z: -0.45 * y + radius * random(), radius };
  });
  const puffs = [...generation];
  for (let depth = 0; depth < 3; depth++) {
    generation = generation.flatMap(({ x, y, z, radius }) =>
      Array.from({ length: 6 }, () => {
        const [around, towards] = [(random() * 1.3 - 0.15) * Math.PI, random() ** 1.5];
        const out = radius * 0.82 * Math.sqrt(1 - towards * towards);
        return {
          x: x + out * Math.cos(around) * 1.15,
          y: y + out * Math.sin(around),
          z: z + radius * 0.74 * towards,
          radius: radius * (0.3 + 0.22 * random()),
        };
      })
    );
    puffs.push(...generation);
  }
  return puffs;
}

/** Each pixel of one cloud, from the middle of its base: x, y, how lit and how opaque. */
function* shade(
  puffs: Puff[],
  span: number,
  sunSide: number,
  noise: (x: number, y: number) => number,
): Generator<[number, number, number, number]> {
  const side = 2 * Math.ceil(span * 0.8);
  const origin = { x: side / 2, y: Math.ceil(side / 8) };
  const relief = new Float32Array(side * side).fill(-span * 0.2);
  const inside = new Float32Array(side * side);
  for (const { x, y, z, radius } of puffs) {
    for (let row = Math.ceil(y - radius); row <= y + radius; row++) {
      for (let column = Math.ceil(x - radius); column <= x + radius; column++) {
        const depth = Math.sqrt(Math.max(0, radius ** 2 - (column - x) ** 2 - (row - y) ** 2));
        const at = (row + origin.y) * side + column + origin.x;
        if (depth === 0) continue;
        relief[at] = Math.max(relief[at], z + depth);
        inside[at] = Math.max(inside[at], Math.min(1, depth / 1.5));
      }
    }
  }

  const top = Math.max(...puffs.map(({ y, radius }) => y + radius));
  const [fine, broad, edge] = [
    blur(relief, side, 1),
    blur(relief, side, Math.ceil(top / 18)),
    blur(inside, side, 1),
  ];
  for (let at = side; at < side * (side - 1); at++) {
    if (edge[at] === 0) continue;
    const [x, y] = [at % side - origin.x, Math.floor(at / side) - origin.y];
    const facing = (field: Float32Array) => {
      const [east, up] = [field[at - 1] - field[at + 1], field[at - side] - field[at + side]];
      return (0.62 * sunSide * east + 0.75 * up + 0.35) / Math.hypot(east, up, 2);
    };
    const raised = y + 0.07 * top * noise(x / 34, y / 7);
    const lit = 0.3 + 0.26 * facing(fine) + 0.42 * facing(broad) +
      0.34 * smoothstep(0, top * 0.6, raised);
    const opacity = smoothstep(0.1, 0.95, edge[at]) * smoothstep(-0.05 * top, 0.1 * top, raised);
    yield [x, y, clamp(lit, 0, 1), opacity];
  }
}

/** Two passes of a box blur each way, which is close to a Gaussian. */
function blur(field: Float32Array, side: number, radius: number): Float32Array {
  return [1, side, 1, side].reduce((source, stride) =>
    source.map((own, at) => {
      let sum = 0;
      for (let step = -radius; step <= radius; step++) sum += source[at + step * stride] ?? own;
      return sum / (2 * radius + 1);
    }), field);
}
