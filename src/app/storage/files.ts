// Reading within a limit, and saving that a crash or a full disk cannot spoil.

import { basename, dirname, join } from "node:path";
import { kill } from "node:process";
import { causeOf, Failure } from "../../scene/mod.ts";

/** The file's own name, the id of the process that is saving it, and a random word. */
const TEMPORARY_NAME = /^(.+)\.(\d+)-[\da-f]{8}\.tmp$/;

/** For a path that the player gave, and for one in the game's own folders. */
const REMEDY = {
  chosen: "Choose another place for it.",
  own: "Check that folder's permissions, and that the disk has room.",
};

/** Undefined if there is none. A file that is unfit is returned as a `Failure`, not thrown. */
export function readWithin(path: string, mostMegabytes: number): Uint8Array | Failure | undefined {
  try {
    const { isFile, size } = Deno.statSync(path);
    if (isFile && size <= mostMegabytes * 1_000_000) return Deno.readFileSync(path);
    return new Failure(`${path} must be an ordinary file of at most ${mostMegabytes} MB.`);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw new Failure(`Cannot read ${path}: ${causeOf(error)}. Check its folder's permissions.`);
  }
}

/** Through a temporary name, so that a failure leaves any old file whole. */
export async function replaceFile(
  path: string,
  bytes: Uint8Array,
  place: keyof typeof REMEDY = "chosen",
): Promise<void> {
  const temporary = `${path}.${Deno.pid}-${crypto.randomUUID().slice(0, 8)}.tmp`;
  await sweepUp(path).catch(() => {});
  try {
    await writeToDisk(temporary, bytes);
    await Deno.rename(temporary, path);
  } catch (error) {
    await Deno.remove(temporary).catch(() => {});
    throw cannotWrite(path, error, REMEDY[place]);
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

export function cannotWrite(path: string, error: unknown, remedy = REMEDY.own): Failure {
  return new Failure(`Cannot write ${path}: ${causeOf(error)}. ${remedy}`);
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
