// Keys by position, whatever the layout, named as on a US keyboard in the W3C's spelling.

/** Runs of consecutive SDL scancodes, which are USB usage numbers, by the first of each. */
// deno-fmt-ignore
const RUNS = {
  4: [
    "KeyA", "KeyB", "KeyC", "KeyD", "KeyE", "KeyF", "KeyG", "KeyH", "KeyI", "KeyJ", "KeyK", "KeyL",
    "KeyM", "KeyN", "KeyO", "KeyP", "KeyQ", "KeyR", "KeyS", "KeyT", "KeyU", "KeyV", "KeyW", "KeyX",
    "KeyY", "KeyZ",
  ],
  30: [
    "Digit1", "Digit2", "Digit3", "Digit4", "Digit5", "Digit6", "Digit7", "Digit8", "Digit9",
    "Digit0",
  ],
  40: ["Enter", "Escape", "Backspace", "Tab", "Space"],
  45: ["Minus", "Equal", "BracketLeft", "BracketRight", "Backslash"],
  51: ["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash", "CapsLock"],
  58: ["F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12"],
  70: ["PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete", "End", "PageDown"],
  79: ["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"],
  83: [
    "NumLock", "NumpadDivide", "NumpadMultiply", "NumpadSubtract", "NumpadAdd", "NumpadEnter",
    "Numpad1", "Numpad2", "Numpad3", "Numpad4", "Numpad5", "Numpad6", "Numpad7", "Numpad8",
    "Numpad9", "Numpad0", "NumpadDecimal",
  ],
  100: ["IntlBackslash", "ContextMenu"],
  135: ["IntlRo", "KanaMode", "IntlYen", "Convert", "NonConvert"],
  224: [
    "ControlLeft", "ShiftLeft", "AltLeft", "MetaLeft",
    "ControlRight", "ShiftRight", "AltRight", "MetaRight",
  ],
} as const;

export type Key = (typeof RUNS)[keyof typeof RUNS][number];

export const KEY_BY_SCANCODE: ReadonlyMap<number, Key> = new Map(
  Object.entries(RUNS).flatMap(([first, keys]) =>
    keys.map((key, offset) => [Number(first) + offset, key] as const)
  ),
);

export const KEYS: readonly Key[] = [...KEY_BY_SCANCODE.values()];
