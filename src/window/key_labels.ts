// What is written on each key: a short name, or the character that the user's layout puts there.

import { type Key, KEY_BY_SCANCODE, KEYS } from "./keys.ts";
import { sdl } from "./sdl.ts";

export type KeyLabels = Readonly<Record<Key, string>>;

// deno-fmt-ignore
const PUNCTUATION: Partial<KeyLabels> = {
  Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\", Semicolon: ";",
  Quote: "'", Backquote: "`", Comma: ",", Period: ".", Slash: "/", IntlBackslash: "<", IntlRo: "Ro",
  IntlYen: "Yen",
};

const IS_MAC = Deno.build.os === "darwin";
const ALT = IS_MAC ? "Option" : "Alt";
const META = IS_MAC ? "Cmd" : "Win";

// deno-fmt-ignore
const SHORT_NAMES: Partial<KeyLabels> = {
  Escape: "Esc", CapsLock: "Caps", PrintScreen: "PrtSc", ScrollLock: "ScrLk", Insert: "Ins",
  Delete: "Del", PageUp: "PgUp", PageDown: "PgDn", ContextMenu: "Menu", KanaMode: "Kana",
  ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓",
  NumLock: "NumLk", NumpadDivide: "Num /", NumpadMultiply: "Num *", NumpadSubtract: "Num -",
  NumpadAdd: "Num Plus", NumpadDecimal: "Num .",
  ShiftLeft: "Shift", ControlLeft: "Ctrl", AltLeft: ALT, MetaLeft: META,
  ShiftRight: "R Shift", ControlRight: "R Ctrl", AltRight: `R ${ALT}`, MetaRight: `R ${META}`,
};

const LETTER_OR_DIGIT = /^(Key|Digit)(?=.$)/;
/** Latin with its accents and signs, Greek and Cyrillic: what the game's font has. */
const DRAWABLE = /^[!-~¡£§¨ª«°²´·º»½¿À-žȘ-țΆ-ώЀ-џҐґ]$/;
const LAST_CODE_POINT = 0x10ffff;

export const US_KEY_LABELS = Object.fromEntries(KEYS.map((key) => [
  key,
  PUNCTUATION[key] ?? SHORT_NAMES[key] ??
    key.replace(LETTER_OR_DIGIT, "").replace("Numpad", "Num "),
])) as KeyLabels;

export function readKeyLabels(): KeyLabels {
  const labels = { ...US_KEY_LABELS };
  for (const [scancode, key] of KEY_BY_SCANCODE) {
    if (!LETTER_OR_DIGIT.test(key) && !PUNCTUATION[key]) continue;
    const code = sdl().SDL_GetKeyFromScancode(scancode);
    const character = code <= LAST_CODE_POINT ? String.fromCodePoint(code) : "";
    if (DRAWABLE.test(character)) labels[key] = capitalOf(character);
  }
  return labels;
}

/** Some, such as ß and ς, have no capital of their own. */
function capitalOf(character: string): string {
  const capital = character.toUpperCase();
  return capital.toLowerCase() === character ? capital : character;
}
