import { match, ok, throws } from "node:assert/strict";
import { loadCourse } from "../../src/course/mod.ts";
import { Failure } from "../../src/scene/mod.ts";
import { Folder } from "../support/mod.ts";

/** Loads the pond with either of its files replaced. */
export function load(json?: string | Uint8Array, png?: Uint8Array) {
  using folder = Folder.course(json, png);
  return loadCourse(folder.path);
}

/** A refusal is a `Failure` of a line or two. */
export function refuses(attempt: () => unknown, says: RegExp) {
  throws(attempt, (error: Error) => {
    ok(error instanceof Failure, error);
    match(error.message, says);
    match(error.message, /^.{1,600}(\n.{1,200})?$/);
    return true;
  });
}
