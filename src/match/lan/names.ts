// Text that crosses the wire. A sender makes it plain, and a receiver refuses any that is not.

/** In characters. */
export const LONGEST = { name: 24, title: 40, courseName: 64 };

const NOT_PLAIN = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\ufffd]/gu;
/** What a lone player is called at their own machine, which would mislead everyone else. */
const OWN_NAME = "You";

/** One printable line, never empty. */
export function plainText(text: string, longest: number): string {
  return [...text.replace(NOT_PLAIN, "").trim()].slice(0, longest).join("").trim() || "?";
}

/** A course's name goes into the names of files, where it must not lead to another folder. */
export function safeName(name: string): string {
  return plainText(name, LONGEST.courseName).replace(/[/\\:]|^\./g, "_");
}

/** The second Sam becomes "Sam (2)". `taken` gains the names given, in lower case. */
export function distinctName(name: string, taken: Set<string>): string {
  const stem = name === OWN_NAME ? `Player ${taken.size + 1}` : name;
  let distinct = stem;
  for (let count = 2; taken.has(distinct.toLowerCase()); count++) {
    const suffix = ` (${count})`;
    distinct = plainText(stem, LONGEST.name - suffix.length) + suffix;
  }
  taken.add(distinct.toLowerCase());
  return distinct;
}
