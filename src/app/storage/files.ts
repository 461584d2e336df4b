// Saving that a crash, a full disk or a second copy of the game cannot spoil.

import { basename, dirname, join } from "node:path";
import { kill } from "node:process";
import { causeOf, Failure } from "../../scene/mod.ts";

/** The file's own name, the id of the process that is saving it, and a random word. */
const TEMPORARY_NAME = /^(.+)\.(\d+)-[\da-f]{8}\.tmp$/;

/** Through a temporary name, so that a failure leaves any old file whole. */
export async function replaceFile(path: string, bytes: Uint8Array): Promise<void> {
  const temporary = `${path}.${Deno.pid}-${crypto.randomUUID().slice(0, 8)}.tmp`;
  await sweepUp(path).catch(() => {});
  try {
    await writeToDisk(temporary, bytes);
    await Deno.rename(temporary, path);
  } catch (error) {
    await Deno.remove(temporary).catch(() => {});
    throw cannotWrite(path, error);
  }
}

/** Makes the folder that a path lies in, and gives the path. */
export function inFolder(path: string): string {
  try {
    Deno.mkdirSync(dirname(path), { recursive: true });
    return path;
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

export function cannotWrite(path: string, error: unknown): Failure {
  return new Failure(`Cannot write ${path}: ${causeOf(error)}. Choose another place for it.`);
}

async function writeToDisk(path: string, bytes: Uint8Array): Promise<void> {
  using file = await Deno.open(path, { write: true, createNew: true });
  for (let done = 0; done < bytes.length;) done += await file.write(bytes.subarray(done));
  await file.sync();
}

/** Removes what was left by processes that were killed while saving this file. */
async function sweepUp(path: string): Promise<void> {
  for await (const { name } of Deno.readDir(dirname(path))) {
    const [, target, pid] = TEMPORARY_NAME.exec(name) ?? [];
    if (target === basename(path) && hasEnded(Number(pid))) {
      await Deno.remove(join(dirname(path), name));
    }
  }
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks whether there is such a process.
    return !kill(pid, 0);
  } catch (error) {
    return (error as { code?: string }).code === "ESRCH";
  }
}
