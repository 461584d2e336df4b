// All that the command line prints passes through here.

import { causeOf, Failure } from "../scene/mod.ts";

/** What a terminal would obey rather than show. Names in files and arguments may hold any of it. */
const COMMANDING = /(?!\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** A reader that has gone away, as `head` does, is no error. */
export function writeOutput(text: string): void {
  try {
    console.log("%s", plain(text));
  } catch (error) {
    throw new Failure(`Cannot write the output: ${causeOf(error)}. Send it somewhere else.`);
  }
}

export function writeError(text: string): void {
  console.error("error: %s", plain(text));
}

export function writeWarning(text: string): void {
  console.error("warning: %s", plain(text));
}

/** The escapes are JSON's, so JSON keeps its value. */
function plain(text: string): string {
  return text.replace(COMMANDING, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
