// Tells what was painted where a soft brush or JPEG has mixed the colours. The nearest swatch will
// not do, since half way from mud to sand looks like dirt. So the pixels that leave no doubt are
// found first, and each other is taken for a blend of the kinds that lie nearest to it.

import { clamp } from "../../game/mod.ts";
import { DOUBTFUL, type Painting, sureKinds } from "./sure_kinds.ts";
import { dot, nearestKind, SWATCHES } from "./swatches.ts";

/** Distances are in half pixels, which makes a diagonal step about three. */
const STEP = { straight: 2, diagonal: 3 }, FAR = 255;
/** A kind is at hand if it is at most so many times as far as the closest, plus a margin. */
const REACH = { times: 3, margin: 10 * STEP.straight };
/** In levels of 255: what it counts against a kind to be at the edge of reach, and beyond it. */
const LEVELS = { reach: 30, stranger: 50 };
/** A kind with so few pixels in the square round one of them is noise. */
const SPECK = { reachPixels: 2, mostPixels: 7 };
/** JPEG keeps brightness sharp and smears hue, so brightness counts for this much more. */
const BRIGHTNESS_WEIGHT = 9;

const SPANS = SWATCHES.map((a) => SWATCHES.map((b) => squaredGap(a, b)));
/** By kind, for the pixel in hand. */
const doubts = new Float64Array(SWATCHES.length), squares = new Float64Array(SWATCHES.length);

export function unblend(painting: Painting): Uint8Array {
  const { colours } = painting, kinds = sureKinds(painting);
  const distances = SWATCHES.map((_, kind) => distancesTo(kind, kinds, painting));
  for (let pixel = 0; pixel < kinds.length; pixel++) {
    if (kinds[pixel] !== DOUBTFUL) continue;
    kinds[pixel] = largerPart(colours[pixel], distances, pixel);
  }
  return withoutSpecks(kinds, painting);
}

/** From each pixel to the nearest of a kind: one sweep down the picture, and one back up. */
function distancesTo(kind: number, kinds: Uint8Array, { width, height }: Painting): Uint8Array {
  const distances = new Uint8Array(kinds.length).fill(FAR);
  if (!kinds.includes(kind)) return distances;
  for (const way of [1, -1]) {
    let pixel = way > 0 ? 0 : kinds.length - 1;
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++, pixel += way) {
        let least = kinds[pixel] === kind ? 0 : distances[pixel];
        if (column > 0) least = Math.min(least, distances[pixel - way] + STEP.straight);
        if (row > 0) {
          const behind = pixel - way * width;
          least = Math.min(least, distances[behind] + STEP.straight);
          if (column > 0) least = Math.min(least, distances[behind - way] + STEP.diagonal);
          if (column < width - 1) least = Math.min(least, distances[behind + way] + STEP.diagonal);
        }
        distances[pixel] = least;
      }
    }
  }
  return distances;
}

/** Of the mixture of two kinds that best explains a colour, favouring those that are at hand. */
function largerPart(colour: number, distances: Uint8Array[], pixel: number): number {
  let closest = FAR, least = Infinity, likeliest = -1;
  for (const each of distances) closest = Math.min(closest, each[pixel]);
  const reach = Math.min(FAR - 1, closest * REACH.times + REACH.margin);
  for (let kind = 0; kind < SWATCHES.length; kind++) {
    const distance = distances[kind][pixel];
    doubts[kind] = distance > reach ? LEVELS.stranger : LEVELS.reach * distance / reach;
    squares[kind] = squaredGap(colour, SWATCHES[kind]);
  }
  for (let a = 0; a < SWATCHES.length; a++) {
    if (distances[a][pixel] > reach || doubts[a] >= least) continue;
    for (let b = 0; b < SWATCHES.length; b++) {
      if (doubts[a] + doubts[b] >= least) continue;
      const span = SPANS[a][b], along = (squares[a] + span - squares[b]) / 2;
      const share = span && Math.max(0, Math.min(1, along / span)), kind = share > 0.5 ? b : a;
      const miss = Math.sqrt(Math.max(0, squares[a] - share * (2 * along - share * span)));
      const cost = miss + doubts[a] + doubts[b] + doubts[kind];
      if (cost >= least) continue;
      least = cost;
      likeliest = kind;
    }
  }
  return likeliest < 0 ? nearestKind(colour) : likeliest;
}

/** A speck or a hairline gives way to what is commonest round it, unless it is exactly a swatch. */
function withoutSpecks(kinds: Uint8Array, { colours, width, height }: Painting): Uint8Array {
  const { reachPixels: reach, mostPixels } = SPECK, counts = new Uint8Array(SWATCHES.length);
  return kinds.map((kind, pixel) => {
    if (colours[pixel] === SWATCHES[kind]) return kind;
    const column = pixel % width, row = (pixel - column) / width;
    counts.fill(0);
    for (let y = row - reach; y <= row + reach; y++) {
      const start = clamp(y, 0, height - 1) * width;
      for (let x = column - reach; x <= column + reach; x++) {
        counts[kinds[start + clamp(x, 0, width - 1)]]++;
      }
    }
    return counts[kind] > mostPixels ? kind : commonest(counts);
  });
}

function commonest(counts: Uint8Array): number {
  let best = 0;
  for (let kind = 1; kind < counts.length; kind++) if (counts[kind] > counts[best]) best = kind;
  return best;
}

function squaredGap(a: number, b: number): number {
  const brighter = brightnessOf(a) - brightnessOf(b);
  return dot(a, b, b) + BRIGHTNESS_WEIGHT * brighter * brighter;
}

/** As JPEG reckons it. */
function brightnessOf(colour: number): number {
  return 0.299 * (colour >> 16) + 0.587 * (colour >> 8 & 255) + 0.114 * (colour & 255);
}
