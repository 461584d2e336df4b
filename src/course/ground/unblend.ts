// Tells what was painted where a soft brush or JPEG has mixed the colours. The nearest swatch will
// not do, since half way from mud to sand looks like dirt. So the pixels that leave no doubt are
// found first, and each other is taken for a blend of the kinds that lie nearest to it.

import { clamp } from "../../game/mod.ts";
import { dot, nearestKind, SWATCHES } from "./swatches.ts";

interface Painting {
  colours: Int32Array;
  width: number;
  height: number;
}

/** In levels of 255. No blend of two swatches comes so close to a third. */
const SURE_LEVELS = 10;
/** A colour that stays the same so far each way was meant, even if it is no swatch. */
const FLAT_PIXELS = 4;
/** How much better a kind that is nowhere near must match a colour than one that is at hand. */
const STRANGER_LEVELS = 90;
const DOUBTFUL = 255;
/** Distances are in half pixels, which makes a diagonal step about three. */
const STEP = { straight: 2, diagonal: 3 }, FAR = 255;

export function unblend(painting: Painting): Uint8Array {
  const { colours } = painting;
  const kinds = sureKinds(painting);
  const distances = SWATCHES.map((_, kind) => distancesTo(kind, kinds, painting));
  for (let pixel = 0; pixel < kinds.length; pixel++) {
    if (kinds[pixel] === DOUBTFUL) kinds[pixel] = likeliestKind(colours[pixel], distances, pixel);
  }
  return kinds;
}

function sureKinds({ colours, width, height }: Painting): Uint8Array {
  const at = (x: number, y: number) =>
    colours[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)];
  const isFlat = (x: number, y: number, colour: number) => {
    for (let step = -FLAT_PIXELS; step <= FLAT_PIXELS; step++) {
      if (at(x + step, y) !== colour || at(x, y + step) !== colour) return false;
    }
    return true;
  };
  const isClose = (colour: number, swatch: number) =>
    dot(swatch, colour, colour) <= SURE_LEVELS * SURE_LEVELS;
  // Noise can land a lone pixel on any swatch, but hardly ever a square of four.
  const isPatch = (x: number, y: number, swatch: number) =>
    isClose(at(x, y), swatch) && isClose(at(x + 1, y), swatch) &&
    isClose(at(x, y + 1), swatch) && isClose(at(x + 1, y + 1), swatch);

  const kinds = new Uint8Array(colours.length);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const colour = colours[pixel], kind = nearestKind(colour), swatch = SWATCHES[kind];
      const isSure = colour === swatch || isPatch(x, y, swatch) || isFlat(x, y, colour);
      kinds[pixel] = isSure ? kind : DOUBTFUL;
    }
  }
  return kinds;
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

/** The larger part of the blend that best explains a colour. One part is the kind closest by. */
function likeliestKind(colour: number, distances: Uint8Array[], pixel: number): number {
  let closest = nearestKind(colour);
  for (let kind = 0; kind < SWATCHES.length; kind++) {
    if (distances[kind][pixel] < distances[closest][pixel]) closest = kind;
  }
  const from = SWATCHES[closest], squared = dot(from, colour, colour);
  let likeliest = closest, least = Math.sqrt(squared);
  for (let kind = 0; kind < SWATCHES.length; kind++) {
    if (kind === closest) continue;
    const to = SWATCHES[kind], along = dot(from, colour, to), span = dot(from, to, to);
    const share = clamp(along / span, 0, 1);
    const miss = Math.sqrt(Math.max(0, squared - share * (2 * along - share * span)));
    const cost = miss + STRANGER_LEVELS * (1 - distances[closest][pixel] / distances[kind][pixel]);
    if (cost >= least) continue;
    least = cost;
    likeliest = share > 0.5 ? kind : closest;
  }
  return likeliest;
}
