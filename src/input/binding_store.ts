// The bindings file in memory. Changes are kept for a model of device, either for everyone or for
// one profile, whose own are laid over everyone's.

import { nameKey } from "../scene/mod.ts";
import type { BindingsFile, Changes } from "./bindings_file.ts";
import type { DeviceKind } from "./control_names.ts";

/** The profile of those who have none. */
export const EVERYONE = "";

export interface Model {
  kind: DeviceKind;
  /** Its heading in the file. */
  key: string;
}

type Layer = Partial<Record<DeviceKind, Record<string, Changes>>>;

export class BindingStore {
  #file: BindingsFile;
  readonly #save: (file: BindingsFile) => void;

  constructor(file: BindingsFile, save: (file: BindingsFile) => void) {
    this.#file = file;
    this.#save = save;
  }

  /** A new object after every change. */
  get file(): BindingsFile {
    return this.#file;
  }

  /** Only this profile's own changes. */
  read({ kind, key }: Model, profile: string): Changes {
    return find(this.#layer(profile)[kind], key) ?? {};
  }

  write({ kind, key }: Model, profile: string, changes: Changes): void {
    const before = this.#layer(profile);
    const layer = put(before, kind, put(before[kind], key, changes));
    this.#replace(profile, layer);
  }

  forget(profile: string): void {
    this.#replace(profile, {});
  }

  #replace(profile: string, layer: Layer): void {
    this.#file = profile === EVERYONE
      ? layer
      : put(this.#file, "profiles", put(this.#file.profiles, profile, layer));
    this.#save(this.#file);
  }

  #layer(profile: string): Layer {
    return profile === EVERYONE ? this.#file : find(this.#file.profiles, profile) ?? {};
  }
}

function isSame(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

function find<T>(table: Record<string, T> | undefined, name: string): T | undefined {
  return Object.entries(table ?? {}).find(([key]) => isSame(key, name))?.[1];
}

/** A copy with one entry replaced, or left out if that would be empty. */
function put<Table extends object>(table: Table | undefined, name: string, value: object): Table {
  const others = Object.entries(table ?? {}).filter(([key]) => !isSame(key, name));
  const entries = Object.keys(value).length ? [...others, [name, value]] : others;
  return Object.fromEntries(entries);
}
