// A bold, slanted stroke alphabet, holding only the characters that the models spell with.

import {
  add,
  ASTERN,
  type Coat,
  cross,
  dot,
  join,
  keyOf,
  length,
  loft,
  type Mesh,
  panel,
  repeat,
  subtract,
  times,
  unit,
  UP,
  type Vec3,
} from "../kit/mod.ts";

/** Strokes on a grid 4 wide and 8 tall. Each pair of digits is a point: x, then y from the foot. */
const GLYPHS: Record<string, readonly string[]> = {
  "0": ["10 30 41 47 38 18 07 01 10"],
  "1": ["07 28 20"],
  "2": ["07 18 38 47 45 02 00 40"],
  "3": ["08 38 47 45 34 24", "34 43 41 30 00"],
  "4": ["08 03 43", "48 40"],
  "5": ["48 08 05 35 44 41 30 00"],
  "6": ["38 18 07 01 10 30 41 43 34 04"],
  "7": ["08 48 46 10"],
  "8": ["14 05 07 18 38 47 45 34", "14 34 43 41 30 10 01 03 14"],
  "9": ["10 30 41 47 38 18 07 05 14 44"],
  "A": ["00 06 18 38 46 40", "03 43"],
  "D": ["00 30 42 46 38 08 00"],
  "E": ["48 08 00 40", "04 34"],
  "F": ["48 08 00", "04 34"],
  "G": ["48 18 07 01 10 40 44 34"],
  "I": ["00 08"],
  "N": ["00 08 18 30 40 48"],
  "O": ["10 30 41 47 38 18 07 01 10"],
  "P": ["00 08 38 47 44 33 03"],
  "R": ["00 08 38 47 45 34 04", "34 42 40"],
  "S": ["48 18 07 05 14 34 43 41 30 00"],
  "T": ["08 48", "28 20"],
  "W": ["08 01 10 20 31 40 50 61 68", "31 35"],
  "!": ["08 03", "00 00"],
  "?": ["06 18 48 57 55 24 23", "20 20"],
};

/** In grid units. */
const WEIGHT = 1.8;
const GAP = 0.75;
const HEIGHT = 8 + WEIGHT;
const SLANT = 0.13;

/** A ribbon along the points, with mitred joints and square ends. */
function stroke(points: readonly Vec3[], ink: Coat): Mesh {
  const last = points.length - 1;
  const headings = repeat(last, (index) => {
    const step = subtract(points[index + 1], points[index]);
    return length(step) > 0 ? unit(step) : UP;
  });
  const loops = last > 1 && keyOf(points[0]) === keyOf(points[last]);
  const rows = points.map((point, index) => {
    const before = headings[index - 1] ?? headings[loops ? last - 1 : 0];
    const after = headings[index] ?? headings[loops ? 0 : last - 1];
    const heading = unit(add(before, after));
    const side = times(cross(heading, ASTERN), WEIGHT / 2 / dot(heading, after));
    const overshoot = loops ? 0 : Number(index === last) - Number(index === 0);
    const middle = add(point, times(heading, overshoot * WEIGHT / 2));
    return [subtract(middle, side), add(middle, side)];
  });
  return loft(rows, ink, { open: true, facing: ASTERN });
}

/** Flat text one metre tall, centred on the origin and facing +Z. */
export function lettering(text: string, ink: Coat): Mesh {
  let pen = 0;
  const letters = [...text].map((character) => {
    const strokes = GLYPHS[character].map((points) =>
      points.split(" ").map(([x, y]): Vec3 => [pen + Number(x), Number(y), 0])
    );
    pen = Math.max(...strokes.flat().map(([x]) => x)) + WEIGHT + GAP;
    return strokes.map((points) => stroke(points, ink));
  });
  return join(letters)
    .move(-(pen - WEIGHT - GAP) / 2, -4, 0)
    .warp(([x, y, z]) => [x + y * SLANT, y, z])
    .scale(1 / HEIGHT);
}

/** An arrowhead one metre tall, pointing to +X and facing +Z. */
export function chevron(ink: Coat): Mesh {
  return panel([[0, 0], [-0.4, -0.5], [0, -0.5], [0.4, 0], [0, 0.5], [-0.4, 0.5]], ink);
}
