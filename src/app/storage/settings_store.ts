// The settings folder: `settings.json`, `bindings.json` and `gamecontrollerdb.txt`.

import { join } from "node:path";
import * as v from "valibot";
import { decodeText } from "../../course/mod.ts";
import { BindingsFile } from "../../input/mod.ts";
import { cleanName, Failure, nameKey } from "../../scene/mod.ts";
import { EditedFile } from "./edited_file.ts";
import { readWithin } from "./files.ts";
import { settingsFolder } from "../folders/mod.ts";
import {
  MOST_PROFILES,
  type Profile,
  type Settings,
  SettingsFile,
  Traits,
} from "./settings_file.ts";

const VERSIONS = { settings: 1, bindings: 1 };
const MOST_MAPPINGS_MEGABYTES = 8;

/** Trouble with a file is never thrown: it becomes a notice, and the defaults stand in. */
export class SettingsStore {
  /** Change it in place, and then `save`. */
  readonly values: Settings;
  #bindings: BindingsFile;
  readonly #folder: string;
  readonly #notices: string[] = [];
  readonly #settingsFile: EditedFile<Settings>;
  readonly #bindingsFile: EditedFile<BindingsFile>;
  /** Those for whom the file has no room. They last until the game closes. */
  readonly #guests: Profile[] = [];

  constructor(folder = settingsFolder()) {
    this.#folder = folder;
    this.#settingsFile = new EditedFile<Settings>(
      join(folder, "settings.json"),
      { version: VERSIONS.settings, schema: SettingsFile, blankEntry: v.parse(Traits, {}) },
      this.#notices,
    );
    this.#bindingsFile = new EditedFile(
      join(folder, "bindings.json"),
      { version: VERSIONS.bindings, schema: BindingsFile },
      this.#notices,
    );
    this.values = this.#settingsFile.content;
    this.#bindings = this.#bindingsFile.content;
  }

  get bindings(): BindingsFile {
    return this.#bindings;
  }

  /** Read when it is asked for, and not kept: the community's file is half a megabyte. */
  get padMappings(): string {
    try {
      const bytes = readWithin(join(this.#folder, "gamecontrollerdb.txt"), MOST_MAPPINGS_MEGABYTES);
      if (bytes instanceof Failure) throw bytes;
      return bytes ? decodeText(bytes) : "";
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.#notices.push(error.message);
      return "";
    }
  }

  /** It costs next to nothing when nothing has changed. */
  save(): Promise<void> {
    return this.#settingsFile.save(this.values);
  }

  saveBindings(bindings: BindingsFile): Promise<void> {
    return this.#bindingsFile.save(this.#bindings = bindings);
  }

  /** Found in any letter case, or else made and added. */
  profile(name: string): Profile {
    const { profiles } = this.values;
    const found = [...profiles, ...this.#guests].find((it) => nameKey(it.name) === nameKey(name));
    if (found) return found;
    const cleaned = cleanName(name);
    const made = { name: cleaned ?? name, ...v.parse(Traits, {}) };
    const isFull = profiles.length >= MOST_PROFILES;
    (cleaned && !isFull ? profiles : this.#guests).push(made);
    if (isFull) {
      this.#notices.push(
        `There are ${MOST_PROFILES} profiles already, so ${made.name}'s is not saved.\n` +
          `Delete some from ${join(this.#folder, "settings.json")}.`,
      );
    }
    return made;
  }

  /** What the player should be told, since the last call. */
  takeNotices(): string[] {
    return this.#notices.splice(0);
  }
}
