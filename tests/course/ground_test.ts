// ground.png, however it is painted and saved.

import { deepEqual, equal, ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { encode } from "fast-png";
import jpeg from "jpeg-js";
import { Failure, GROUND_NAMES } from "../../src/scene/mod.ts";
import { refuses } from "./loading.ts";
import { groundsOf, meadow, picture, swatch } from "./meadow.ts";
import { chunk, ColourType, header, packedPixels, pixels, png } from "./png_writer.ts";

const SIDE = 40;
const PAIRS = GROUND_NAMES.flatMap((a, at) => GROUND_NAMES.slice(at + 1).map((b) => [a, b]));
const patchwork = (x: number, y: number) => (x + 3 * y) % GROUND_NAMES.length;
const asJpeg = (at: (x: number, y: number) => number[], quality = 75) =>
  jpeg.encode(picture(SIDE, SIDE, (x, y) => [...at(x, y), 255]), quality).data;

/** Two grounds that meet along a slanting line, mixed over so many pixels. */
const meeting = (names: string[], pixels: number, gamma = 1) => (x: number, y: number) => {
  const share = Math.min(1, Math.max(0, 0.5 + acrossLine(x, y) / pixels));
  const [a, b] = names.map(swatch);
  return a.map((_, at) => (a[at] ** gamma * (1 - share) + b[at] ** gamma * share) ** (1 / gamma));
};
const acrossLine = (x: number, y: number) => x - SIDE / 2 + 0.1 + (y - SIDE / 2) / 5;

function meetsCleanly(grounds: string[], [a, b]: string[], slackPixels: number) {
  grounds.forEach((name, pixel) => {
    const across = acrossLine(pixel % SIDE, Math.floor(pixel / SIDE));
    const allowed = Math.abs(across) <= slackPixels ? [a, b] : [across < 0 ? a : b];
    ok(allowed.includes(name), `${name} at ${across} px from where ${a} meets ${b}`);
  });
}

Deno.test("single pixels of swatch are kept, in every kind of PNG", () => {
  const expected = Array.from({ length: SIDE * SIDE }, (_, at) => {
    return GROUND_NAMES[patchwork(at % SIDE, Math.floor(at / SIDE))];
  });
  const rgb = picture(SIDE, SIDE, (x, y) => swatch(GROUND_NAMES[patchwork(x, y)]));
  const rgba = picture(SIDE, SIDE, (x, y) => [...swatch(GROUND_NAMES[patchwork(x, y)]), 200]);
  const indexed = [false, true].map((interlaced) =>
    png(
      header(SIDE, { depth: 4, type: ColourType.indexed, interlaced }),
      chunk("PLTE", GROUND_NAMES.flatMap(swatch)),
      packedPixels(SIDE, 4, patchwork, interlaced),
    )
  );
  const deep = encode({ ...rgb, depth: 16, data: Uint16Array.from(rgb.data, (v) => v * 257) });
  for (const file of [encode(rgb), encode(rgba), deep, ...indexed]) {
    deepEqual(groundsOf(file), expected);
  }
});

Deno.test("a soft edge between any two grounds holds no third", () => {
  for (const pair of PAIRS) {
    meetsCleanly(groundsOf(encode(picture(SIDE, SIDE, meeting(pair, 16)))), pair, 1);
    // GIMP and Krita can mix in linear light, which bends the way from one colour to the other.
    meetsCleanly(groundsOf(encode(picture(SIDE, SIDE, meeting(pair, 6, 2.2)))), pair, 3);
  }
});

Deno.test("nor does an edge in a JPEG, under any of its names", () => {
  PAIRS.forEach((pair, index) => {
    const name = ["ground.jpg", "ground.jpeg", "ground.png"][index % 3];
    meetsCleanly(groundsOf(asJpeg(meeting(pair, index % 2 ? 0.01 : 5)), name), pair, 1.5);
  });
});

Deno.test("a blurred road stays a road, though no pixel of it is its swatch", () => {
  const [grass, asphalt] = [swatch("grass"), swatch("asphalt")];
  const share = (x: number) => 0.8 * Math.exp(-((x - 20) ** 2) / 18);
  const road = picture(SIDE, SIDE, (x) => grass.map((g, at) => g + (asphalt[at] - g) * share(x)));
  const row = groundsOf(encode(road)).slice(0, SIDE);
  deepEqual(row, row.map((_, x) => share(x) > 0.5 ? "asphalt" : "grass"));
});

Deno.test("flat colours from another palette are taken for the nearest, and bare canvas for grass", () => {
  const bands = [[185, 122, 87, 255], [20, 20, 20, 255], [237, 28, 36, 255], [255, 0, 0, 0]];
  const row = groundsOf(encode(picture(SIDE, SIDE, (x) => bands[Math.floor(x / 10)])));
  deepEqual([5, 15, 25, 35].map((x) => row[x]), ["dirt", "asphalt", "lava", "grass"]);
});

Deno.test("a transparent colour is grass, and so is a canvas with nothing on it", () => {
  const keyed = png(
    header(SIDE, { type: ColourType.rgb }),
    chunk("tRNS", [0, 255, 0, 0, 0, 255]),
    pixels(SIDE, (x) => x < 20 ? [255, 0, 255] : swatch("lava")),
  );
  deepEqual(groundsOf(keyed).slice(19, 21), ["grass", "lava"]);
  deepEqual(new Set(groundsOf(encode(picture(4, 4, () => [0, 0, 0, 0])))), new Set(["grass"]));
});

Deno.test("a picture that is not square is stretched over the terrain", () => {
  const file = encode(picture(9, 2, (x, y) => swatch(y === 0 ? "snow" : x < 2 ? "mud" : "ice")));
  const { ground } = meadow({}, { "ground.png": file }).track;
  const places = [[100, -100], [-120, 100], [100, 100]];
  deepEqual(places.map(([x, z]) => GROUND_NAMES[ground.indexAt(x, z)]), ["snow", "mud", "ice"]);
});

Deno.test("a ground that cannot be read is refused, and never passed over", () => {
  const small = asJpeg(() => swatch("sand")), huge = Buffer.from(small);
  huge.writeUInt32BE(0xea60_ea60, huge.indexOf("ffc0", 0, "hex") + 5);
  const scans = Buffer.concat([small, Buffer.from("ffda0008".repeat(100), "hex")]);
  refuses(() => groundsOf(huge, "ground.jpg"), /ground.jpg .*it is 60000x60000 pixels/);
  refuses(() => groundsOf(scans), /more than 64 scans/);
  refuses(() => groundsOf(small.subarray(0, -30)), /cut short/);
  refuses(() => groundsOf(Buffer.from("BM"), "ground.bmp"), /ground.bmp .*other kind of file/);
  refuses(() => meadow({}, { "ground.png": small, "ground.jpg": small }), /Keep only one/);
  equal(groundsOf(small, "ground.JPG")[0], "sand");
});

Deno.test("a damaged JPEG loads or is refused", async () => {
  const sound = asJpeg(meeting(["mud", "sand"], 4));
  const edits = fc.array(fc.tuple(fc.nat(sound.length - 1), fc.nat(255)), { maxLength: 4 });
  await fc.assert(
    fc.property(edits, (edits) => {
      const file = new Uint8Array(sound);
      for (const [at, byte] of edits) file[at] = byte;
      try {
        ok(groundsOf(file).every((name) => GROUND_NAMES.includes(name)));
      } catch (error) {
        ok(error instanceof Failure, error);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
