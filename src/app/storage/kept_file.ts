// A file that holds what a player has earned. It is never overwritten unread: a damaged one is set
// aside, and one that is newer or cannot be read is refused and left alone.

import { existsSync } from "node:fs";
import { join, parse } from "node:path";
import { NewerFile } from "../../match/mod.ts";
import { causeOf, Failure } from "../../scene/mod.ts";
import { readWithin, replaceFile } from "./files.ts";
import { openLock, takeLock } from "./lock.ts";

export interface KeptFormat<T> {
  mostMegabytes: number;
  /** Throws a `Failure` that names the file, if it is damaged. */
  decode(bytes: Uint8Array, path: string): T;
}

export class KeptFile<T> {
  /** `notices` gains a message for the player whenever the file is set aside. */
  constructor(readonly path: string, readonly format: KeptFormat<T>, readonly notices: string[]) {}

  /** Undefined if there is none, or none that is sound. */
  read(): T | undefined {
    const content = this.#load();
    if (!(content instanceof Failure)) return content;
    using lock = openLock(this.path);
    // Whoever holds the lock is about to find the damage too.
    return lock.tryLockSync(true) ? this.#loadOrSetAside() : undefined;
  }

  /** No other copy of the game writes between `change` seeing the content and its being saved. */
  async update(change: (content: T | undefined) => Uint8Array | undefined): Promise<boolean> {
    using _lock = await takeLock(this.path);
    const bytes = change(this.#loadOrSetAside());
    if (bytes) await replaceFile(this.path, bytes, "own");
    return bytes !== undefined;
  }

  /** Damage is returned, and any other trouble thrown. */
  #load(): T | Failure | undefined {
    const { path, format: { mostMegabytes, decode } } = this;
    const bytes = readWithin(path, mostMegabytes);
    if (!(bytes instanceof Uint8Array)) return bytes;
    try {
      return decode(bytes, path);
    } catch (error) {
      if (error instanceof Failure && !(error instanceof NewerFile)) return error;
      throw error;
    }
  }

  /** Only with the lock held. */
  #loadOrSetAside(): T | undefined {
    const content = this.#load();
    if (!(content instanceof Failure)) return content;
    const { dir, name, ext } = parse(this.path);
    let aside: string, count = 1;
    while (existsSync(aside = join(dir, `${name}.damaged-${count}${ext}`))) count++;
    try {
      Deno.renameSync(this.path, aside);
    } catch (error) {
      throw new Failure(`${content.message}\nIt cannot be set aside: ${causeOf(error)}.`);
    }
    this.notices.push(`${content.message}\nIt has been set aside as ${aside}.`);
  }
}
