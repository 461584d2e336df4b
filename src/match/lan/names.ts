// Text that crosses the wire. A sender makes it plain, and a receiver refuses any that is not.

import { LONGEST_NAME, nameKey } from "../../scene/mod.ts";

/** In characters. */
export const LONGEST = { name: LONGEST_NAME, title: 40, courseName: 64 };

const NOT_PLAIN = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\ufffd]/gu;
/** What each machine calls those who have chosen no name, which means nothing to the others. */
const UNCHOSEN = /^(You|Player \d)$/;
/** Kept as it is, so that a generated course has the same records on the LAN as off it. */
const GENERATED = /^random:((sea|land):)?\d{1,10}$/;

/** One printable line, never empty. */
export function plainText(text: string, longest: number): string {
  return [...text.replace(NOT_PLAIN, "").trim()].slice(0, longest).join("").trim() || "?";
}

/** A course's name goes into the names of files, where it must not lead to another folder. */
export function safeName(name: string): string {
  if (GENERATED.test(name)) return name;
  return plainText(name, LONGEST.courseName).replace(/[/\\:]|^\./g, "_");
}

/**
 * Call it for each seat in turn. The second Sam becomes "Sam (2)", and one with no name of their own
 * is called after the seat. `taken` gains the key of the name given.
 */
export function distinctName(name: string, taken: Set<string>): string {
  const stem = UNCHOSEN.test(name) ? `Player ${taken.size + 1}` : name;
  let distinct = stem;
  for (let count = 2; taken.has(nameKey(distinct)); count++) {
    const suffix = ` (${count})`;
    distinct = plainText(stem, LONGEST.name - suffix.length) + suffix;
  }
  taken.add(nameKey(distinct));
  return distinct;
}
