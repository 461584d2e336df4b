// The replays in the data folder: the last race's, and those that a player has chosen to keep.

import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { causeOf, Failure } from "../../scene/mod.ts";
import { inFolder, replaceFile } from "./files.ts";
import { dataFolder } from "../folders/mod.ts";
import { takeLock } from "./lock.ts";

const EXTENSION = ".spindrift";
const LAST = "last";
/** At four bytes each, a temporary name still fits in the 255 that file systems allow. */
const MOST_LETTERS = 48;
/** The next race's, and the names of Windows's devices. */
const RESERVED = new RegExp(`^(${LAST}|con|prn|aux|nul|(com|lpt)\\p{N})$`, "iu");

export interface ShelvedReplay {
  path: string;
  name: string;
  savedAt: Date;
  bytes: number;
}

/** Gives the file's path. */
export async function saveLastReplay(bytes: Uint8Array, folder = dataFolder()): Promise<string> {
  const path = inFolder(join(shelfIn(folder), LAST + EXTENSION));
  await replaceFile(path, bytes, "own");
  return path;
}

/** A call is a `Failure` if the folder cannot be reached. */
export class ReplayShelf {
  readonly #folder: string;

  constructor(folder = dataFolder()) {
    this.#folder = shelfIn(folder);
  }

  /** Newest first. None is opened. */
  list(): ShelvedReplay[] {
    if (!existsSync(this.#folder)) return [];
    try {
      return readdirSync(this.#folder).flatMap((file) => shelved(join(this.#folder, file)))
        .sort((a, b) => b.savedAt.getTime() - a.savedAt.getTime() || (a.name < b.name ? -1 : 1));
    } catch (error) {
      throw new Failure(`Cannot read ${this.#folder}: ${causeOf(error)}. Check its permissions.`);
    }
  }

  /** Under a name made from the label, and numbered if that is taken. Gives the file's path. */
  async keep(bytes: Uint8Array, label: string): Promise<string> {
    const name = fileName(label);
    const numbered = (count: number) =>
      join(this.#folder, `${name}${count > 1 ? ` (${count})` : ""}${EXTENSION}`);
    let count = RESERVED.test(name) ? 2 : 1;
    using _lock = await takeLock(numbered(count));
    while (existsSync(numbered(count))) count++;
    await replaceFile(numbered(count), bytes, "own");
    return numbered(count);
  }

  remove(path: string): void {
    if (dirname(path) !== this.#folder) throw new Failure(`${path} is not in ${this.#folder}.`);
    try {
      Deno.removeSync(path);
    } catch (error) {
      if (error instanceof Deno.errors.NotFound) return;
      throw new Failure(
        `Cannot delete ${path}: ${causeOf(error)}. Check its folder's permissions.`,
      );
    }
  }
}

function shelfIn(folder: string): string {
  return join(folder, "replays");
}

function shelved(path: string): ShelvedReplay[] {
  const { name, ext } = parse(path);
  const file = ext.toLowerCase() === EXTENSION && existsSync(path) && statSync(path);
  return file && file.isFile() ? [{ path, name, savedAt: file.mtime, bytes: file.size }] : [];
}

/** Letters, digits and harmless marks, beginning with a letter or a digit. */
function fileName(label: string): string {
  const words = label.normalize().replace(/[^\p{L}\p{M}\p{N},'()_-]+/gu, " ");
  const letters = [...words.replace(/^[^\p{L}\p{N}]+/u, "")];
  return letters.slice(0, MOST_LETTERS).join("").trim() || "Replay";
}
