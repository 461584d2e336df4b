// The project is made of parts: each folder of src/, and each other top-level folder.

import { relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export interface Place {
  part: string;
  /** The path below the part's folder. */
  file: string;
}

/** Where a file lies, given its path: absolute, or from the project's root. */
export function placeOf(path: string): Place {
  const names = relative(ROOT, resolve(ROOT, path)).split(sep);
  if (names[0] === "main.ts") return { part: "cli", file: "main.ts" };
  const [part, ...rest] = names[0] === "src" ? names.slice(1) : names;
  return { part, file: rest.join("/") };
}
