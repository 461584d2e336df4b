// A file that both the player and the game write. Reading keeps whatever is right in it, and saving
// touches only the fields that the game has changed. One that cannot be understood is left alone.

import { existsSync } from "node:fs";
import * as v from "valibot";
import { JsonFile } from "../../course/mod.ts";
import { NewerFile } from "../../match/mod.ts";
import { Failure } from "../../scene/mod.ts";
import { amend } from "./amend.ts";
import { readWithin, replaceFile } from "./files.ts";
import { takeLock } from "./lock.ts";
import { salvage } from "./salvage.ts";

const MOST_MEGABYTES = 1;
const MOST_PROBLEMS_NAMED = 8;
const UNSAVED = "Until that is mended, changes made in the game are not saved.";
/** A list of plain values, as `JSON.stringify` spreads it over several lines. */
const PLAIN_LIST = /\[\n((?:.*[^[{\n]\n)+?) *\]/g;

export interface EditedFormat<T> {
  version: number;
  /** Of an object whose fields are all optional. */
  schema: v.GenericSchema<unknown, T> & { entries: v.ObjectEntries };
  /** What a new entry of a list holds besides its name. */
  blankEntry?: object;
}

export class EditedFile<T extends object> {
  /** As it was read. */
  readonly content: T;
  /** What the game held when it last read or saved. Its changes are the differences from this. */
  #saved: object;
  #saving = Promise.resolve();
  #lastTrouble = "";

  /** Trouble with the file is never thrown: `notices` gains a message for the player. */
  constructor(
    private readonly path: string,
    private readonly format: EditedFormat<T>,
    private readonly notices: string[],
  ) {
    let written: T | undefined;
    try {
      written = this.#read();
    } catch (error) {
      this.#tell(error);
    }
    this.content = written ?? v.parse(format.schema, {});
    this.#saved = snapshot(this.content);
  }

  save(content: T): Promise<void> {
    return this.#saving = this.#saving.then(() => this.#write(snapshot(content)))
      .catch((error) => this.#tell(error));
  }

  #read(): T | undefined {
    const file = this.#open();
    const obstacle = file && this.#obstacleIn(file);
    if (obstacle) this.#tell(obstacle);
    if (file?.tree?.type !== "object") return undefined;

    const { version, schema: { entries } } = this.format;
    const schema = v.object({
      version: v.optional(v.literal(version, `must be ${version}`)),
      ...entries,
    });
    // Past broken syntax, or in a later format, what seems wrong may well be right.
    const isUnderstood = !file.damage && file.version <= version;
    let problems = 0;
    const { version: _, ...content } = salvage(schema, file.tree, [], (field, problem) => {
      if (!isUnderstood || ++problems > MOST_PROBLEMS_NAMED) return;
      this.notices.push(file.failure(field, problem).message);
    }) as Record<string, unknown>;
    if (problems > MOST_PROBLEMS_NAMED) {
      this.notices.push(`${this.path} has ${problems - MOST_PROBLEMS_NAMED} more like those.`);
    }
    return content as T;
  }

  async #write(content: object): Promise<void> {
    if (existsSync(this.path) && JSON.stringify(content) === JSON.stringify(this.#saved)) return;
    using _lock = await takeLock(this.path);
    const file = this.#open();
    const obstacle = file && this.#obstacleIn(file);
    if (obstacle) throw obstacle;
    const { version, blankEntry } = this.format;
    const text = file?.tree
      ? amend(file.text, this.#saved, content, blankEntry)
      : [file?.text.trimEnd(), inFull({ version, ...content }), ""].join("\n").trimStart();
    // A file that is a link into somebody's dotfiles stays one.
    const target = file ? Deno.realPathSync(this.path) : this.path;
    await replaceFile(target, new TextEncoder().encode(text), "own");
    this.#saved = content;
    this.#lastTrouble = "";
  }

  #open(): JsonFile | undefined {
    const bytes = readWithin(this.path, MOST_MEGABYTES);
    if (bytes instanceof Failure) throw bytes;
    return bytes && new JsonFile(this.path, bytes, { forgiving: true });
  }

  /** Why it could not be saved without losing something. */
  #obstacleIn(file: JsonFile): Failure | undefined {
    if (file.version > this.format.version) return new NewerFile(this.path, file.version);
    if (file.damage) return file.damage;
    if (file.tree && file.tree.type !== "object") {
      return file.failure([], "must be an object in { }");
    }
    // "ANSI" does not say which alphabet it is in, so its accented letters cannot be told.
    const unreadable = file.text.indexOf("\ufffd");
    if (unreadable < 0) return undefined;
    return file.failureAt(unreadable, "a letter cannot be read; save the file as UTF-8");
  }

  /** The same trouble is not told twice running. */
  #tell(trouble: unknown): void {
    if (!(trouble instanceof Failure)) throw trouble;
    if (trouble.message !== this.#lastTrouble) this.notices.push(`${trouble.message}\n${UNSAVED}`);
    this.#lastTrouble = trouble.message;
  }
}

/** A copy, without the dust that adding tenths leaves on a number. */
function snapshot(content: object): object {
  const tidy = (_: string, value: unknown) =>
    typeof value === "number" ? Number(value.toFixed(9)) : value;
  return JSON.parse(JSON.stringify(content, tidy));
}

function inFull(content: object): string {
  return JSON.stringify(content, null, 2)
    .replace(PLAIN_LIST, (_, items: string) => `[${items.trim().replace(/\n */g, " ")}]`);
}
