// What the last import wrote, so that the next one can tell an author's own work from it.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { type CourseFiles } from "../../course/mod.ts";
import { writeCourse } from "../../course/write.ts";
import { causeOf, Failure } from "../../scene/mod.ts";

const LEDGER = ".imported";

export function withLedger(files: CourseFiles): CourseFiles {
  const lines = Object.entries(files).map(lineOf);
  return { ...files, [LEDGER]: new TextEncoder().encode(lines.join("\n")) };
}

/** Copies those of these files that the last import did not write as they are, and says where to. */
export function keepHandiwork(folder: string, names: string[]): string | undefined {
  const ledger = String(readIfThere(join(folder, LEDGER))).split("\n");
  const handiwork = [...new Set(names)].flatMap((name): [string, Uint8Array][] => {
    const bytes = readIfThere(join(folder, name));
    return bytes && !ledger.includes(lineOf([name, bytes])) ? [[name, bytes]] : [];
  });
  if (handiwork.length === 0) return undefined;
  let number = 1;
  while (existsSync(join(folder, "replaced", `${number}`))) number++;
  const store = join(folder, "replaced", `${number}`);
  writeCourse(store, Object.fromEntries(handiwork));
  return store;
}

function lineOf([name, bytes]: [string, Uint8Array]): string {
  return `${crc32(bytes)} ${name}`;
}

function readIfThere(path: string): Uint8Array | undefined {
  try {
    return existsSync(path) ? readFileSync(path) : undefined;
  } catch (error) {
    throw new Failure(`Cannot read ${path}: ${causeOf(error)}. Move it away.`);
  }
}
