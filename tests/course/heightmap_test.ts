// height.png, however a paint program saves it.

import { deepEqual } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { encode } from "fast-png";
import { POND_PNG } from "../support/mod.ts";
import { load, refuses } from "./loading.ts";
import { picture } from "./meadow.ts";
import { chunk, ColourType, header, packedPixels, pixels, png, zeros } from "./png_writer.ts";

const SIDE = 19;
/** Under water at the gates, and no two neighbours alike. */
const shade = (x: number, y: number) => x + y === 0 ? 255 : (7 * x + 3 * y) % 40;
const heightsOf = (file: Uint8Array) => [...load(undefined, file).track.terrain.heights];

const PALETTE = chunk("PLTE", Array.from({ length: 768 }, (_, at) => 255 - Math.floor(at / 3)));
const KINDS: [keyof typeof ColourType, (shade: number) => number[], Uint8Array[]][] = [
  ["grey", (v) => [v], []],
  ["greyAlpha", (v) => [v, 9], []],
  ["rgb", (v) => [v, v, v], [PALETTE]],
  ["rgba", (v) => [v, v, v, 9], []],
  ["indexed", (v) => [255 - v], [PALETTE, chunk("tRNS", [9, 9])]],
];

Deno.test("every kind of PNG gives the same heights", () => {
  const expected = Array.from({ length: SIDE * SIDE }, (_, at) => {
    return Math.fround(-10 + 51 * (shade(at % SIDE, Math.floor(at / SIDE)) / 255));
  });
  for (const [kind, channelsOf, extras] of KINDS) {
    for (const depth of kind === "indexed" ? [8] : [8, 16]) {
      for (const interlaced of [false, true]) {
        const bytesAt = (x: number, y: number) =>
          channelsOf(shade(x, y)).flatMap((byte) => depth === 8 ? [byte] : [byte, byte]);
        const head = header(SIDE, { depth, type: ColourType[kind], interlaced });
        const file = png(head, ...extras, pixels(SIDE, bytesAt, interlaced));
        deepEqual(heightsOf(file), expected, `${kind}, ${depth} bits, interlaced: ${interlaced}`);
      }
    }
  }
});

Deno.test("so do the few bits that an optimiser leaves", () => {
  for (const depth of [1, 2, 4]) {
    const level = (x: number, y: number) => y < 3 ? (x + y) % (1 << depth) : 0;
    const full = (x: number, y: number) => [level(x, y) * 255 / ((1 << depth) - 1)];
    for (const interlaced of [false, true]) {
      const file = png(
        header(SIDE, { depth, interlaced }),
        packedPixels(SIDE, depth, level, interlaced),
      );
      deepEqual(heightsOf(file), heightsOf(png(header(SIDE), pixels(SIDE, full))));
    }
  }
});

Deno.test("a picture of any shape is stretched smoothly over the terrain", () => {
  const { terrain } = load(undefined, encode(picture(3, 2, (x, y) => [5 * x + 20 * y]))).track;
  const places = [[-128, -128], [0, -128], [64, 0], [128, 128]];
  deepEqual(places.map(([x, z]) => terrain.heightAt(x, z).toFixed(2)), [
    "-10.00",
    "-9.00",
    "-6.50",
    "-4.00",
  ]);
});

Deno.test("16 bits give steps finer than 8", () => {
  const [height] = heightsOf(png(header(SIDE, { depth: 16 }), pixels(SIDE, () => [0, 1])));
  deepEqual(height, Math.fround(-10 + 51 / 65535));
});

Deno.test("chunks that make no pixels are never unpacked, nor a second header obeyed", () => {
  const [head, body] = [header(SIDE), pixels(SIDE, (x, y) => [shade(x, y)])];
  const profile = chunk("iCCP", Buffer.from("profile\0\0not even deflated"));
  deepEqual(heightsOf(png(head, profile, header(60_000), body)), heightsOf(png(head, body)));
});

Deno.test("each unusable picture is refused, with how to save it", () => {
  const whole = SIDE * (SIDE + 1);
  const cases: [Uint8Array, string][] = [
    [new Uint8Array(), "some other kind of file"],
    [Buffer.from("GIF89a"), "some other kind of file"],
    [POND_PNG.subarray(0, 60), "cut short"],
    [POND_PNG.with(50, POND_PNG[50] ^ 1), "damaged"],
    [png(zeros(whole)), "no header"],
    [png(header(0)), "0x0"],
    [png(header(2050)), "2050x2050"],
    [png(header(64, { height: 2050 })), "64x2050"],
    [png(header(SIDE, { depth: 3 })), "header is damaged"],
    [png(header(SIDE), zeros(whole - 1)), "not that of 19x19"],
    [png(header(SIDE), zeros(50_000_000)), "not that of 19x19"],
    [png(header(SIDE, { type: ColourType.indexed }), zeros(whole)), "palette"],
  ];
  for (const [file, cause] of cases) {
    refuses(
      () => load(undefined, file),
      RegExp(`height.png cannot be used: .*${cause}.*\nSave it`),
    );
  }
});
