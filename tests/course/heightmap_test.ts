// height.png, however a paint program saves it.

import { deepEqual } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { POND_PNG } from "../support/mod.ts";
import { load, refuses } from "./loading.ts";
import { chunk, ColourType, header, pixels, png, zeros } from "./png_writer.ts";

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
    [Buffer.from("\xff\xd8\xff\xe0 a JPEG", "latin1"), "some other kind of file"],
    [POND_PNG.subarray(0, 60), "cut short"],
    [POND_PNG.with(50, POND_PNG[50] ^ 1), "damaged"],
    [png(zeros(whole)), "no header"],
    [png(header(16)), "16x16"],
    [png(header(2050)), "2050x2050"],
    [png(header(64, { height: 32 })), "64x32"],
    [png(header(SIDE, { depth: 4 })), "4-bit"],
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
