// Course folders for tests: the committed pond, and variations on it.

import { dirname, join } from "node:path";
import { parse } from "jsonc-parser";
import { ROOT } from "./program.ts";

/** A lap of about ten seconds, round one islet. */
export const POND = join(ROOT, "tests/course/fixtures/pond");
export const POND_TEXT = Deno.readTextFileSync(join(POND, "course.json"));
export const POND_PNG = Deno.readFileSync(join(POND, "height.png"));

/** The pond's course.json with some top-level fields replaced. */
export function pondWith(fields: Record<string, unknown>) {
  return JSON.stringify({ ...parse(POND_TEXT), ...fields }, null, 1);
}

/** Hold one with `using`, and it is removed however the test ends. */
export class Folder {
  readonly #parent = Deno.makeTempDirSync({ prefix: "spindrift-test-" });
  readonly path: string;

  static course(json: string | Uint8Array = POND_TEXT, png: Uint8Array = POND_PNG, name = "pond") {
    return new Folder(name).write("course.json", json).write("height.png", png);
  }

  constructor(name = "folder") {
    this.path = join(this.#parent, name);
    Deno.mkdirSync(this.path);
  }

  write(name: string, content: string | Uint8Array) {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    Deno.mkdirSync(dirname(join(this.path, name)), { recursive: true });
    Deno.writeFileSync(join(this.path, name), bytes);
    return this;
  }

  [Symbol.dispose]() {
    Deno.removeSync(this.#parent, { recursive: true });
  }
}
