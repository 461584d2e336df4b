// Turns a course that a program has made into the files of an ordinary course folder.

import { dirname, join } from "node:path";
import { encode } from "fast-png";
import type { GroundData, Heightfield } from "../game/mod.ts";
import { causeOf, Failure } from "../scene/mod.ts";
import { PALETTE } from "./ground/swatches.ts";
import { partOfModel } from "./models/own_models.ts";
import type { CourseFiles } from "./parts.ts";
import type { WrittenCourseFile } from "./schema.ts";

export interface Draft {
  file: WrittenCourseFile;
  terrain: Heightfield;
  ground?: GroundData;
  /** The files that `file.models` names. */
  models?: Map<string, Uint8Array>;
}

export function encodeCourse({ file, terrain, ground, models = new Map() }: Draft): CourseFiles {
  return {
    "course.json": new TextEncoder().encode(`${layOut(file)}\n`),
    "height.png": encodeHeights(terrain, file.terrain),
    ...ground && { "ground.png": encodeGround(ground) },
    ...Object.fromEntries([...models].map(([name, bytes]) => [partOfModel(name), bytes])),
  };
}

export function writeCourse(folder: string, files: CourseFiles): void {
  for (const [name, bytes] of Object.entries(files)) {
    const path = join(folder, name);
    try {
      Deno.mkdirSync(dirname(path), { recursive: true });
      Deno.writeFileSync(path, bytes);
    } catch (error) {
      throw new Failure(`Cannot write ${path}: ${causeOf(error)}. Choose another folder.`);
    }
  }
}

function encodeHeights(
  { heights, samples }: Heightfield,
  { lowest, highest }: WrittenCourseFile["terrain"],
): Uint8Array {
  const data = Uint16Array.from(
    heights,
    (h) => Math.round((h - lowest) / (highest - lowest) * 0xffff),
  );
  return encode({ width: samples, height: samples, depth: 16, channels: 1, data });
}

function encodeGround({ cells, samples }: GroundData): Uint8Array {
  const size = { width: samples, height: samples };
  return encode({ ...size, depth: 8, channels: 1, data: cells, palette: PALETTE });
}

/** JSON with a line for each field, and for each entry of a list, so that it is easy to edit. */
function layOut(value: object, indent = ""): string {
  const inner = `${indent}  `, isList = Array.isArray(value);
  const rows = Object.entries(value).filter(([, entry]) => entry !== undefined).map(
    ([name, entry]) => {
      if (isList) return lineOf(entry);
      return `"${name}": ${holdsList(entry) ? layOut(entry, inner) : lineOf(entry)}`;
    },
  );
  const [open, close] = isList ? "[]" : "{}";
  return `${open}\n${inner}${rows.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** A place is not counted as a list. */
function holdsList(value: unknown): boolean {
  if (Array.isArray(value)) return typeof value[0] === "object";
  return typeof value === "object" && Object.values(value ?? {}).some(holdsList);
}

function lineOf(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/(?<=\[)\n *|\n *(?=\])/g, "").replace(
    /\n */g,
    " ",
  );
}
