// Reads the kinds of ground from a picture of them.

import type { GroundData } from "../../game/mod.ts";
import { GROUND_NAMES } from "../../scene/mod.ts";
import { colourStride, type Raster } from "../images/raster.ts";
import { SWATCHES } from "./swatches.ts";
import { unblend } from "./unblend.ts";

const UNPAINTED = SWATCHES[GROUND_NAMES.indexOf("grass")];

/** A picture of any shape is stretched over the whole square. */
export function readGround(raster: Raster): GroundData {
  const { width, height } = raster, colours = coloursOf(raster);
  const kinds = exactKinds(colours) ?? unblend({ colours, width, height });
  if (width === height) return { cells: kinds, samples: width };
  const samples = Math.max(width, height), cells = new Uint8Array(samples * samples);
  const nearest = (line: number, pixels: number) => Math.round(line * (pixels - 1) / (samples - 1));
  for (let row = 0, to = 0; row < samples; row++) {
    const from = nearest(row, height) * width;
    for (let column = 0; column < samples; column++) {
      cells[to++] = kinds[from + nearest(column, width)];
    }
  }
  return { cells, samples };
}

function exactKinds(colours: Int32Array): Uint8Array | undefined {
  const kinds = new Uint8Array(colours.length);
  for (let pixel = 0, kind = 0; pixel < colours.length; pixel++) {
    if (colours[pixel] !== SWATCHES[kind]) kind = SWATCHES.indexOf(colours[pixel]);
    if (kind < 0) return undefined;
    kinds[pixel] = kind;
  }
  return kinds;
}

/** Where a layer is under half as solid as it is at most, it counts as unpainted. */
function coloursOf(raster: Raster): Int32Array {
  const { values, channels, white } = raster, stride = colourStride(raster);
  const alpha = channels % 2 === 0 ? channels - 1 : 0;
  let solid = alpha ? 1 : 0;
  for (let at = alpha; alpha && at < values.length; at += channels) {
    solid = Math.max(solid, values[at]);
  }
  const bytes = white === 255 ? values : values.map((value) => Math.round(value * 255 / white));
  const colours = new Int32Array(values.length / channels);
  for (let pixel = 0, at = 0; pixel < colours.length; pixel++, at += channels) {
    colours[pixel] = 2 * values[at + alpha] < solid
      ? UNPAINTED
      : bytes[at] << 16 | bytes[at + stride] << 8 | bytes[at + 2 * stride];
  }
  return colours;
}
