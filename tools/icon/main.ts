// Bakes assets/icon.bmp: `deno run -A tools/icon/main.ts`. SDL reads a BMP with no other library.

import { clamp } from "../../src/game/mod.ts";
import { type Layer, LAYERS, TILE } from "./wave.ts";

const PIXELS = 128;

const pixels = new Uint8ClampedArray(PIXELS * PIXELS * 4);
for (let index = 0; index < PIXELS * PIXELS; index++) {
  // A BMP's rows run upwards, and each pixel is blue, green, red and alpha.
  const x = (index % PIXELS + 0.5) / PIXELS, y = 1 - (Math.floor(index / PIXELS) + 0.5) / PIXELS;
  const colour = LAYERS.reduce((under, layer) => painted(under, layer, x, y), [0, 0, 0]);
  pixels.set([...colour.reverse(), 255 * coverage(TILE(x, y))], 4 * index);
}
Deno.writeFileSync(new URL("../../assets/icon.bmp", import.meta.url), bitmap(pixels));

function painted(under: number[], { shape, colours, from, to }: Layer, x: number, y: number) {
  const [top, bottom] = colours.map((hex) => Uint8Array.fromHex(hex.slice(1)));
  const mix = (a: number, b: number, share: number) => a + (b - a) * clamp(share, 0, 1);
  return under.map((level, channel) =>
    mix(level, mix(top[channel], bottom[channel], (y - from) / (to - from)), coverage(shape(x, y)))
  );
}

function coverage(distance: number): number {
  return clamp(0.5 - distance * PIXELS, 0, 1);
}

function bitmap(pixels: Uint8ClampedArray): Uint8Array {
  const INFO_BYTES = 40, START = 14 + INFO_BYTES, ONE_PLANE_OF_32_BITS = 1 | 32 << 16;
  const file = new Uint8Array(START + pixels.length);
  const header = [file.length, 0, START, INFO_BYTES, PIXELS, PIXELS, ONE_PLANE_OF_32_BITS];
  file.set(new TextEncoder().encode("BM"));
  file.set(new Uint8Array(Uint32Array.from(header).buffer), 2);
  file.set(pixels, START);
  return file;
}
