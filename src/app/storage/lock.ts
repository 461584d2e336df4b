// One lock for each folder keeps two copies of the game from saving over each other.

import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Failure } from "../../scene/mod.ts";
import { cannotWrite, inFolder } from "./files.ts";

const WAIT = { retryMilliseconds: 10, mostTries: 2000 };

/** The lock that guards `path`, not yet taken. Closing it lets go, however the process ends. */
export function openLock(path: string): Deno.FsFile {
  inFolder(path);
  try {
    return Deno.openSync(join(dirname(path), ".lock"), { write: true, create: true });
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

export async function takeLock(path: string): Promise<Disposable> {
  const lock = openLock(path);
  for (let tries = 1; !lock.tryLockSync(true); tries++) {
    if (tries === WAIT.mostTries) {
      lock.close();
      throw new Failure(`Cannot write ${path}: another Spindrift is holding it. Close that.`);
    }
    await setTimeout(WAIT.retryMilliseconds);
  }
  return lock;
}
