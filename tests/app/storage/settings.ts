// A settings folder to write in and read back.

import { deepEqual } from "node:assert/strict";
import { join } from "node:path";
import { SettingsStore } from "../../../src/app/storage/mod.ts";
import { Folder } from "../../support/mod.ts";

const fixture = (name: string) =>
  Deno.readTextFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** Saved by the first release that had them. Every later one must open them as they are. */
export const VERSION_1 = { settings: fixture("settings.json"), bindings: fixture("bindings.json") };

export class Config extends Folder {
  constructor(settings?: string | Uint8Array, bindings?: string | Uint8Array) {
    super();
    if (settings !== undefined) this.write("settings.json", settings);
    if (bindings !== undefined) this.write("bindings.json", bindings);
  }

  read(name = "settings.json") {
    return Deno.readTextFileSync(join(this.path, name));
  }

  open() {
    return new SettingsStore(this.path);
  }

  /** Fails if there is anything to tell the player. */
  openSound() {
    const store = this.open();
    deepEqual(store.takeNotices(), []);
    return store;
  }

  noticesOf(store: SettingsStore) {
    return store.takeNotices().map((notice) => notice.replaceAll(join(this.path, "/"), ""));
  }
}
