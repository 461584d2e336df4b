// Pads, which SDL maps onto one Xbox-like layout, and the joysticks and wheels that it cannot map.
// SDL counts both by an index that shifts as they come and go, and also gives each an id that lasts
// until it is unplugged.

import { portOf } from "./port.ts";
import { toCString } from "./library.ts";
import { fromCString, sdl, Subsystem } from "./sdl.ts";

/** In the order of `SDL_GameControllerAxis`. */
export const PAD_AXES = [
  "leftX",
  "leftY",
  "rightX",
  "rightY",
  "leftTrigger",
  "rightTrigger",
] as const;

/** In the order of `SDL_GameControllerButton`. */
// deno-fmt-ignore
export const PAD_BUTTONS = [
  "a", "b", "x", "y", "back", "guide", "start", "leftStick", "rightStick", "leftBumper",
  "rightBumper", "up", "down", "left", "right", "share", "paddle1", "paddle2", "paddle3", "paddle4",
  "touchpad",
] as const;

export type PadAxis = (typeof PAD_AXES)[number];
export type PadButton = (typeof PAD_BUTTONS)[number];
/** Whose names are on the buttons. A "joystick" has no mapping, and its controls only numbers. */
export type PadType = "xbox360" | "xbox" | "ps3" | "ps4" | "ps5" | "nintendo" | "joystick";

/** A pad or joystick that is plugged in. What SDL or the device does not tell is "". */
export interface Hardware {
  name: string;
  type: PadType;
  /** The same for all of one model. */
  guid: string;
  /** Its USB vendor and product, such as "046d:c24f". */
  product: string;
  serial: string;
  /** The socket that it is in. */
  port: string;
  /** Runs the heavy and the light motor, each from 0 to 1, in place of what they were doing. */
  rumble(low: number, high: number, milliseconds: number): void;
  /** Lights the number of a player, counted from 0, or none. */
  showPlayer(index: number | undefined): void;
}

/** By `SDL_GameControllerType`. Most of the others copy an Xbox pad. */
const PAD_TYPES: Record<number, PadType> = {
  1: "xbox360",
  3: "ps3",
  4: "ps4",
  5: "nintendo",
  7: "ps5",
  11: "nintendo",
  12: "nintendo",
  13: "nintendo",
};
const NINTENDO_LABELS: Partial<Record<PadButton, PadButton>> = { a: "b", b: "a", x: "y", y: "x" };
const MOTOR_MAX = 0xffff;
const NO_PLAYER = -1;

const opened = new Map<number, PadType>();

/** Where this fails no pad is ever found, and the keyboard still works. */
export function startPads(): void {
  sdl().SDL_InitSubSystem(Subsystem.pads);
}

export function stopPads(): void {
  sdl().SDL_QuitSubSystem(Subsystem.pads);
  if (!sdl().SDL_WasInit(Subsystem.pads)) opened.clear();
}

/** Makes it send events. Null if it is open already, or has gone again. */
export function openPad(index: number): { pad: number; hardware: Hardware } | null {
  const pad = sdl().SDL_JoystickGetDeviceInstanceID(index);
  if (opened.has(pad)) return null;
  const isMapped = sdl().SDL_IsGameController(index);
  const handle = isMapped ? sdl().SDL_GameControllerOpen(index) : sdl().SDL_JoystickOpen(index);
  if (!handle) return null;
  const type = isMapped ? PAD_TYPES[sdl().SDL_GameControllerGetType(handle)] ?? "xbox" : "joystick";
  opened.set(pad, type);
  return { pad, hardware: describe(pad, nameAt(index), type) };
}

/** Returns whether it was open. */
export function closePad(pad: number): boolean {
  if (!opened.has(pad)) return false;
  if (isUnmapped(pad)) sdl().SDL_JoystickClose(sdl().SDL_JoystickFromInstanceID(pad));
  else sdl().SDL_GameControllerClose(sdl().SDL_GameControllerFromInstanceID(pad));
  return opened.delete(pad);
}

/** A pad sends each event twice, as a joystick too. */
export function isUnmapped(pad: number): boolean {
  return opened.get(pad) === "joystick";
}

/** Those open as joysticks that SDL has since been given a mapping for. */
export function newlyMapped(): { pad: number; index: number }[] {
  return indices().filter((index) => sdl().SDL_IsGameController(index))
    .map((index) => ({ pad: sdl().SDL_JoystickGetDeviceInstanceID(index), index }))
    .filter(({ pad }) => isUnmapped(pad));
}

/** On a Nintendo pad "a" is the button marked A, even if the user has told SDL to go by position. */
export function buttonOf(pad: number, number: number): PadButton | undefined {
  const button = PAD_BUTTONS.at(number);
  const isByPosition = opened.get(pad) === "nintendo" &&
    !sdl().SDL_GetHintBoolean(toCString("SDL_GAMECONTROLLER_USE_BUTTON_LABELS"), 1);
  return button && isByPosition && NINTENDO_LABELS[button] || button;
}

export function connectedPadNames(): string[] {
  return indices().map(nameAt);
}

function indices(): number[] {
  return Array.from({ length: sdl().SDL_NumJoysticks() }, (_, index) => index);
}

function nameAt(index: number): string {
  const { SDL_IsGameController, SDL_GameControllerNameForIndex, SDL_JoystickNameForIndex } = sdl();
  const read = SDL_IsGameController(index)
    ? SDL_GameControllerNameForIndex
    : SDL_JoystickNameForIndex;
  return fromCString(read(index)).replace(/\s+/g, " ").trim() || "Joystick";
}

function describe(pad: number, name: string, type: PadType): Hardware {
  // Looked up at each use: once the pad has gone it is null, which SDL refuses harmlessly.
  const joystick = () => sdl().SDL_JoystickFromInstanceID(pad);
  const ids = [sdl().SDL_JoystickGetVendor(joystick()), sdl().SDL_JoystickGetProduct(joystick())];
  return {
    name,
    type,
    guid: sdl().SDL_JoystickGetGUID(joystick()).toHex(),
    product: ids[0] ? ids.map((id) => id.toString(16).padStart(4, "0")).join(":") : "",
    serial: fromCString(sdl().SDL_JoystickGetSerial?.(joystick()) ?? null),
    port: portOf(fromCString(sdl().SDL_JoystickPath?.(joystick()) ?? null)),
    rumble(low, high, milliseconds) {
      const [heavy, light] = [low, high].map((share) => Math.round(share * MOTOR_MAX));
      sdl().SDL_JoystickRumble(joystick(), heavy, light, milliseconds);
    },
    showPlayer(index) {
      sdl().SDL_JoystickSetPlayerIndex(joystick(), index ?? NO_PLAYER);
    },
  };
}
