// What a LAN game keeps in the data folder.

import { join } from "node:path";
import { causeOf } from "../../scene/mod.ts";
import type { DivergenceReport } from "./line.ts";
import { LAN_VERSION } from "./version.ts";

const SECRET_BYTES = 32;
const MOST_COPIES = 16;

/**
 * The secret by which a game knows this machine again. Each running copy locks a file of its own,
 * and the system frees the lock however the copy ends, so a restart finds the same one.
 */
export class Identity {
  readonly secret: string;
  #file: Deno.FsFile | undefined;

  constructor(folder: string) {
    const secret = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
    try {
      this.#file = lockFirstFree(join(folder, "lan"));
      if (this.#file?.statSync().size === SECRET_BYTES) this.#file.readSync(secret);
      else {
        this.#file?.truncateSync();
        this.#file?.writeSync(secret);
      }
    } catch {
      // Without the folder it can still play, and only a restart makes it a stranger.
    }
    this.secret = secret.toHex();
  }

  release(): void {
    this.#file?.close();
  }
}

function lockFirstFree(folder: string): Deno.FsFile | undefined {
  Deno.mkdirSync(folder, { recursive: true });
  for (let copy = 1; copy <= MOST_COPIES; copy++) {
    const options = { read: true, write: true, create: true, mode: 0o600 };
    const file = Deno.openSync(join(folder, `identity-${copy}`), options);
    if (file.tryLockSync(true)) return file;
    file.close();
  }
}

/** Gives a notice for the player. */
export function saveDivergence(
  folder: string,
  { setup, tick, ours, theirs }: DivergenceReport,
): string {
  const told = "This machine fell out of step, and has been put right.";
  const path = join(folder, "reports", `divergence-${setup.seed}-${tick}.json`);
  const differences = ours.flatMap((own, index) =>
    Object.is(own, theirs[index]) ? [] : { index, ours: own, theirs: theirs[index] }
  );
  const report = {
    version: LAN_VERSION,
    deno: Deno.version.deno,
    target: Deno.build.target,
    setup,
    tick,
  };
  try {
    Deno.mkdirSync(join(folder, "reports"), { recursive: true });
    Deno.writeTextFileSync(path, JSON.stringify({ ...report, differences }, null, 2));
    return `${told} There is a report in ${path}`;
  } catch (error) {
    return `${told} Cannot write ${path}: ${causeOf(error)}`;
  }
}
