// The courses that this machine has, each as one bundle of bytes that is known by its SHA-256.
//
//     bundle   for each part, its name and then its bytes, each after its length (4, big-endian)

import { Buffer } from "node:buffer";
import { hash } from "node:crypto";
import {
  builtInCourses,
  findCourse,
  memoryStore,
  readCourseFiles,
  summariseCourse,
} from "../../course/mod.ts";
import type { CourseFiles } from "./line.ts";
import { LONGEST, plainText, safeName } from "./names.ts";
import type { CourseRef } from "./notes.ts";

/** More than any course has. */
const MOST_PARTS = 1000;
const LENGTH_BYTES = 4;

export class Shelf {
  readonly #bundles = new Map<string, Uint8Array>();
  /** Those for which the built-in course of the same name has been tried. */
  readonly #tried = new Set<string>();

  /** Takes a course that the loader has passed. */
  add({ name, files }: CourseFiles): CourseRef {
    const fields = Object.keys(files).sort().flatMap((part) => [Buffer.from(part), files[part]]);
    const bundle = Buffer.concat(fields.flatMap((field) => {
      const length = Buffer.alloc(LENGTH_BYTES);
      length.writeUInt32BE(field.length);
      return [length, field];
    }));
    const { title, kind, modes } = summariseCourse(memoryStore(files, name));
    const digest = digestOf(bundle);
    this.#bundles.set(digest, bundle);
    const names = { name: safeName(name), title: plainText(title, LONGEST.title) };
    return { ...names, kind, modes, digest, bytes: bundle.length };
  }

  addBuiltIn(name: string): CourseRef {
    return this.add({ name, files: readCourseFiles(findCourse(name)!) });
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
    const next = () => {
      const end = rest.length < LENGTH_BYTES ? rest.length : LENGTH_BYTES + rest.readUInt32BE();
      const field = rest.subarray(LENGTH_BYTES, end);
      rest = rest.subarray(end);
      return field;
    };
    const parts: [string, Uint8Array][] = [];
    while (rest.length > 0 && parts.length < MOST_PARTS) {
      parts.push([next().toString(), new Uint8Array(next())]);
    }
    return { name, files: Object.fromEntries(parts) };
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
