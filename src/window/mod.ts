// The platform: a window to draw in, and the keys, mouse and pads that arrive through it.
// Importing it loads nothing; SDL is opened on first use.

export * from "./audio.ts";
export { describePlatform, type PlatformReport } from "./describe.ts";
export { tuneDrivers } from "./drivers.ts";
export type { WindowEvent } from "./events.ts";
export { GameWindow, MINIMUM_SIZE, type Windowlike, type WindowOptions } from "./game_window.ts";
export { type KeyLabels, US_KEY_LABELS } from "./key_labels.ts";
export { type Key, KEYS } from "./keys.ts";
export { addPadMappings } from "./mappings.ts";
export { type Hardware, PAD_BUTTONS, type PadAxis, type PadButton, type PadType } from "./pads.ts";
export { PlatformError } from "./platform_error.ts";
export type { Size } from "./surface.ts";
