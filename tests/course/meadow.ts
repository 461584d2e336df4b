// A small, level land course, made in memory.

import { encode } from "fast-png";
import { memoryStore, readCourse } from "../../src/course/mod.ts";
import { GROUND_NAMES, GROUNDS } from "../../src/scene/mod.ts";

export const MEADOW = {
  version: 1,
  title: "Meadow",
  kind: "land",
  terrain: { size: 256, lowest: -8, highest: 2 },
  gates: [[-60, 0], [0, -60], [60, 0], [0, 60]].map((at, index) => ({ at, heading: 90 * index })),
};

export const swatch = (name: string) => GROUNDS[name].swatch.map((part) => Math.round(255 * part));

export function picture(width: number, height: number, at: (x: number, y: number) => number[]) {
  const channels = at(0, 0).length, data = new Uint8Array(width * height * channels);
  for (let pixel = 0; pixel < width * height; pixel++) {
    data.set(at(pixel % width, Math.floor(pixel / width)).map(Math.round), pixel * channels);
  }
  return { width, height, channels, data };
}

/** One pixel to two metres. */
export const painted = (at: (x: number, z: number) => number[]) =>
  encode(picture(129, 129, (x, y) => at(2 * x - 128, 2 * y - 128)));

export function meadowFiles(fields: object = {}, files: Record<string, Uint8Array> = {}) {
  return {
    "course.json": new TextEncoder().encode(JSON.stringify({ ...MEADOW, ...fields }, null, 1)),
    "height.png": encode(picture(1, 1, () => [255])),
    ...files,
  };
}

export const meadow = (fields?: object, files?: Record<string, Uint8Array>) =>
  readCourse("meadow", memoryStore(meadowFiles(fields, files), "meadow"));

export function groundsOf(file: Uint8Array, name = "ground.png") {
  const { cells } = meadow({ kind: "sea", terrain: { size: 256, lowest: -8, highest: 0 } }, {
    "height.png": encode(picture(1, 1, () => [0])),
    [name]: file,
  }).track.data.ground!;
  return Array.from(cells, (cell) => GROUND_NAMES[cell]);
}

/** The corners of a box, as a hull. */
export const box = ([x, y, z]: number[], [wide, high, long]: number[]) =>
  [-1, 1].flatMap((east) =>
    [0, 1].flatMap((up) =>
      [-1, 1].map((south) => [x + east * wide / 2, y + up * high, z + south * long / 2])
    )
  );
