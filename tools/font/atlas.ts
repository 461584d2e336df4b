// Turns outlines into multi-channel distance fields, packed into one image.

import { createRequire } from "node:module";
import type * as MsdfgenModule from "msdfgen-wasm";
// @ts-types="@types/opentype.js"
import opentype from "opentype.js";
import potpack from "potpack";
import { type Outline, UNITS_PER_EM } from "./outline.ts";
import { distanceFrom } from "./true_distance.ts";

// The library's ES module leaves the extensions off its imports, so only CommonJS loads.
const require = createRequire(import.meta.url);
const { Bitmap, Msdfgen }: typeof MsdfgenModule = require("msdfgen-wasm");

const FIRST_CODE_POINT = 0xe000;

/** Its rectangle of the atlas, its detail, and where that rectangle's middle lies, in ems. */
export type Cell = [
  x: number,
  y: number,
  width: number,
  height: number,
  texelsPerEm: number,
  rangeTexels: number,
  centreX: number,
  centreY: number,
];

export interface Atlas {
  width: number;
  height: number;
  /** Red, green and blue hold the multi-channel field, and alpha the true distance. */
  rgba: Uint8Array;
  cells: Map<Outline, Cell>;
}

export async function bakeAtlas(outlines: Outline[]): Promise<Atlas> {
  const wasm = Deno.readFileSync(require.resolve("msdfgen-wasm/wasm"));
  const msdfgen = await Msdfgen.create(wasm.buffer);
  msdfgen.loadFont(asFontFile(outlines), outlines.map((_, i) => FIRST_CODE_POINT + i));

  const fields = outlines.map((outline, i) => {
    const glyph = msdfgen.getGlyph(FIRST_CODE_POINT + i);
    const { texelsPerEm: size, rangeTexels: range } = outline.detail;
    const frame = msdfgen.computeGlpyhMsdfData(glyph, { size, range, scanline: true });
    // The library rounds to the nearest texel, which can shave the margin that an outline needs.
    if (frame.width > 0) {
      frame.width = Math.ceil((glyph.right - glyph.left) * size + range);
      frame.height = Math.ceil((glyph.top - glyph.bottom) * size + range);
      frame.xTranslate = (frame.width / size - glyph.left - glyph.right) / 2;
      frame.yTranslate = (frame.height / size - glyph.bottom - glyph.top) / 2;
    }
    return { outline, glyph, frame, place: { x: 0, y: 0, w: frame.width, h: frame.height } };
  }).filter(({ frame }) => frame.width > 0);

  const packed = potpack(fields.map(({ place }) => place));
  const image = new Bitmap(packed.w, packed.h);
  const cells = new Map<Outline, Cell>();
  for (const { outline, glyph, frame, place: { x, y, w: width, h: height } } of fields) {
    const bitmap = msdfgen.generateBitmap(glyph, frame);
    addTrueDistance(new Uint8ClampedArray(bitmap.buffer), outline, frame);
    image.blit(bitmap, x, y, false);
    const { texelsPerEm, rangeTexels } = outline.detail;
    const centre = (texels: number, shift: number) =>
      +(texels / 2 / texelsPerEm - shift).toFixed(4);
    const [centreX, centreY] = [centre(width, frame.xTranslate), centre(height, frame.yTranslate)];
    cells.set(outline, [x, y, width, height, texelsPerEm, rangeTexels, centreX, centreY]);
  }
  return { width: image.width, height: image.height, rgba: new Uint8Array(image.buffer), cells };
}

function addTrueDistance(
  rgba: Uint8ClampedArray,
  { path }: Outline,
  frame: MsdfgenModule.MsdfData,
): void {
  const distance = distanceFrom(path);
  for (let texel = 0; texel < frame.width * frame.height; texel++) {
    const x = (texel % frame.width + 0.5) / frame.scale - frame.xTranslate;
    const y = (frame.height - Math.floor(texel / frame.width) - 0.5) / frame.scale -
      frame.yTranslate;
    const ems = distance(x * UNITS_PER_EM, y * UNITS_PER_EM) / UNITS_PER_EM;
    const isInside = rgba.subarray(texel * 4, texel * 4 + 3).toSorted()[1] >= 128;
    rgba[texel * 4 + 3] = 255 * (0.5 + (isInside ? ems : -ems) / frame.range);
  }
}

/** The generator reads nothing but fonts, so the outlines travel as one. */
function asFontFile(outlines: Outline[]): Uint8Array {
  const glyph = (name: string, path: opentype.Path, unicode?: number) =>
    new opentype.Glyph({ name, path, unicode, advanceWidth: UNITS_PER_EM });
  const font = new opentype.Font({
    familyName: "Atlas",
    styleName: "Regular",
    unitsPerEm: UNITS_PER_EM,
    ascender: UNITS_PER_EM,
    descender: -UNITS_PER_EM,
    glyphs: [
      glyph(".notdef", new opentype.Path()),
      ...outlines.map(({ path }, i) => glyph(`shape${i}`, path, FIRST_CODE_POINT + i)),
    ],
  });
  return new Uint8Array(font.toArrayBuffer());
}
