// Patterns that repeat seamlessly as u and v go from 0 to 1.

import { createNoise4D } from "simplex-noise";
import { length, randomSource } from "../../src/game/mod.ts";

export type Pattern = (u: number, v: number) => number;

/** Octaves of noise from about -1 to 1, read round a torus, with `cycles` features across. */
export function tilingNoise(seed: number, cycles: number, octaves = 1, gain = 0.5): Pattern {
  const noise = createNoise4D(randomSource(seed));
  return (u, v) => {
    const [a, b] = [u * 2 * Math.PI, v * 2 * Math.PI];
    let sum = 0;
    for (let octave = 0; octave < octaves; octave++) {
      const r = cycles * 2 ** octave / (2 * Math.PI);
      sum += gain ** octave *
        noise(r * Math.cos(a), r * Math.sin(a), r * Math.cos(b), r * Math.sin(b));
    }
    return sum;
  };
}

export interface Cell {
  /** To the nearest seed and to the border with the next, in cells. */
  toSeed: number;
  toBorder: number;
  /** A number from 0 to 1 that is the same all over the cell. */
  tone: number;
}

/** Voronoi cells, `count` to a side. */
export function tilingCells(seed: number, count: number): (u: number, v: number) => Cell {
  const random = randomSource(seed);
  const seeds = Array.from({ length: count * count }, () => [random(), random(), random()]);
  const wrap = (index: number) => (index % count + count) % count;
  return (u, v) => {
    let nearest = Infinity, second = Infinity, tone = 0;
    for (let row = Math.floor(v * count) - 2; row <= v * count + 2; row++) {
      for (let column = Math.floor(u * count) - 2; column <= u * count + 2; column++) {
        const [x, y, own] = seeds[wrap(row) * count + wrap(column)];
        const distance = length(column + x - u * count, row + y - v * count);
        second = Math.min(second, Math.max(nearest, distance));
        if (distance < nearest) [nearest, tone] = [distance, own];
      }
    }
    return { toSeed: nearest, toBorder: second - nearest, tone };
  };
}
