// The courses that this machine has, each as one bundle of bytes that is known by its SHA-256.
//
//     bundle   for each part in turn: its length (4, big-endian), its bytes

import { Buffer } from "node:buffer";
import { hash } from "node:crypto";
import { join } from "node:path";
import { builtInCourses, type Course, findCourse, JsonFile } from "../../course/mod.ts";
import type { CourseFiles } from "./line.ts";
import { LONGEST, plainText, safeName } from "./names.ts";
import type { CourseRef } from "./notes.ts";

const PARTS = ["course.json", "height.png"] satisfies (keyof Course["files"])[];
const LENGTH_BYTES = 4;

export class Shelf {
  readonly #bundles = new Map<string, Uint8Array>();
  /** Those for which the built-in course of the same name has been tried. */
  readonly #tried = new Set<string>();

  /** Takes a course that the loader has passed. */
  add({ name, files }: CourseFiles): CourseRef {
    const bundle = Buffer.concat(PARTS.flatMap((part) => {
      const length = Buffer.alloc(LENGTH_BYTES);
      length.writeUInt32BE(files[part].length);
      return [length, files[part]];
    }));
    const { title } = new JsonFile(name, files["course.json"]).value as { title: string };
    const digest = digestOf(bundle);
    this.#bundles.set(digest, bundle);
    const names = { name: safeName(name), title: plainText(title, LONGEST.title) };
    return { ...names, digest, bytes: bundle.length };
  }

  addBuiltIn(name: string): CourseRef {
    const read = (part: string) => [part, Deno.readFileSync(join(findCourse(name)!, part))];
    return this.add({ name, files: Object.fromEntries(PARTS.map(read)) });
  }

  /** Takes a bundle from the wire, if it is the one that was wanted. */
  receive({ digest }: CourseRef, bundle: Uint8Array): boolean {
    const isRight = digestOf(bundle) === digest;
    if (isRight) this.#bundles.set(digest, bundle);
    return isRight;
  }

  /** A built-in course of the same name counts only if it is the same to the byte. */
  has({ name, digest }: CourseRef): boolean {
    if (!this.#bundles.has(digest) && !this.#tried.has(digest)) {
      this.#tried.add(digest);
      if (builtInCourses().includes(name)) this.addBuiltIn(name);
    }
    return this.#bundles.has(digest);
  }

  bundle(digest: string): Uint8Array | undefined {
    return this.#bundles.get(digest);
  }

  /** A part that the bundle cuts short is short, for the loader to refuse. */
  files({ name, digest }: CourseRef): CourseFiles {
    let rest = Buffer.from(this.#bundles.get(digest)!);
    const files = PARTS.map((part) => {
      const end = rest.length < LENGTH_BYTES ? 0 : LENGTH_BYTES + rest.readUInt32BE();
      const bytes = new Uint8Array(rest.subarray(LENGTH_BYTES, end));
      rest = rest.subarray(end);
      return [part, bytes];
    });
    return { name, files: Object.fromEntries(files) };
  }

  keepOnly(refs: CourseRef[]): void {
    for (const kept of [this.#bundles, this.#tried]) {
      for (const digest of kept.keys()) {
        if (!refs.some((ref) => ref.digest === digest)) kept.delete(digest);
      }
    }
  }
}

function digestOf(bundle: Uint8Array): string {
  return hash("sha256", bundle);
}
