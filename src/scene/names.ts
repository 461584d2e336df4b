// What a player may be called.

export const LONGEST_NAME = 24;

const PRINTABLE = new RegExp(`^[^\\p{Cc}\\p{Cs}\\ufffd]{1,${LONGEST_NAME}}$`, "u");

/** Trimmed, with its accents composed. Undefined if it is empty, too long or not printable. */
export function cleanName(text: string): string | undefined {
  const name = text.normalize().trim();
  return PRINTABLE.test(name) ? name : undefined;
}

/** The same for names that differ only in letter case. */
export function nameKey(name: string): string {
  return name.normalize().trim().toLowerCase();
}
