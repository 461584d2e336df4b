// A course's files, wherever they are kept: in a folder, in a replay, or as they came over the LAN.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { causeOf, Failure } from "../scene/mod.ts";

/** Of all a course's files together. */
export const MOST_COURSE_BYTES = 64_000_000;

/** By path within the folder. */
export type CourseFiles = Record<string, Uint8Array>;

export interface Part {
  /** What errors call it. */
  path: string;
  bytes: Uint8Array;
}

export interface PartStore {
  /** What errors call a part. */
  pathOf(name: string): string;
  has(name: string): boolean;
  /** Undefined if it is larger, which it finds out without reading it all. */
  read(name: string, mostBytes: number): Uint8Array | undefined;
}

export function folderStore(folder: string): PartStore {
  const pathOf = (name: string) => join(folder, name);
  return {
    pathOf,
    has: (name) => existsSync(pathOf(name)),
    read(name, mostBytes) {
      try {
        const { isFile, size } = Deno.statSync(pathOf(name));
        return isFile && size <= mostBytes ? Deno.readFileSync(pathOf(name)) : undefined;
      } catch (error) {
        throw unreadable(pathOf(name), causeOf(error));
      }
    },
  };
}

/** `owner` follows a part's name in errors, as in "height.png of the host's course". */
export function memoryStore(files: CourseFiles, owner: string): PartStore {
  return {
    pathOf: (name) => `${name} of ${owner}`,
    has: (name) => Object.hasOwn(files, name),
    read: (name, mostBytes) => files[name].length <= mostBytes ? files[name] : undefined,
  };
}

/** Reads parts within their limits, and keeps them so that the course can be passed on whole. */
export class PartReader {
  readonly files: CourseFiles = {};
  readonly #store: PartStore;
  #bytesLeft = MOST_COURSE_BYTES;

  constructor(store: PartStore) {
    this.#store = store;
  }

  read(name: string, mostMegabytes: number): Part {
    const path = this.#store.pathOf(name);
    if (!this.#store.has(name)) throw unreadable(path, "no such file or directory");
    const bytes = this.#store.read(name, mostMegabytes * 1e6);
    if (!bytes) {
      throw new Failure(`${path} must be an ordinary file of at most ${mostMegabytes} MB.`);
    }
    if ((this.#bytesLeft -= bytes.length) < 0) {
      throw new Failure(`${path} takes the course over ${MOST_COURSE_BYTES / 1e6} MB in all.`);
    }
    this.files[name] = bytes;
    return { path, bytes };
  }

  /** A part that may be missing, and may go by any one of these names. */
  find(names: string[], mostMegabytes: number): Part | undefined {
    const [name, rival] = names.filter((name) => this.#store.has(name));
    if (!rival) return name ? this.read(name, mostMegabytes) : undefined;
    throw new Failure(`${this.#store.pathOf(name)} has ${rival} beside it. Keep only one of them.`);
  }
}

function unreadable(path: string, cause: string): Failure {
  return new Failure(
    `Cannot read ${path}: ${cause}. A course is a folder that holds course.json and height.png.`,
  );
}
