// Gamepads, which SDL maps onto one Xbox-like layout. SDL counts devices by an index that shifts
// as they come and go, and also gives each an id that lasts until it is unplugged.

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
export const PAD_BUTTONS = [
  "a",
  "b",
  "x",
  "y",
  "back",
  "guide",
  "start",
  "leftStick",
  "rightStick",
  "leftBumper",
  "rightBumper",
  "up",
  "down",
  "left",
  "right",
  "share",
  "paddle1",
  "paddle2",
  "paddle3",
  "paddle4",
  "touchpad",
] as const;

export type PadAxis = (typeof PAD_AXES)[number];
export type PadButton = (typeof PAD_BUTTONS)[number];

/** Where this fails no pad is ever found, and the keyboard still works. */
export function startPads(): void {
  sdl().SDL_InitSubSystem(Subsystem.pads);
}

export function stopPads(): void {
  sdl().SDL_QuitSubSystem(Subsystem.pads);
}

/** Makes a pad send events. Null if it has already gone again. */
export function openPad(index: number): { pad: number; name: string } | null {
  if (!sdl().SDL_GameControllerOpen(index)) return null;
  return { pad: sdl().SDL_JoystickGetDeviceInstanceID(index), name: padName(index) };
}

export function closePad(id: number): void {
  sdl().SDL_GameControllerClose(sdl().SDL_GameControllerFromInstanceID(id));
}

export function connectedPadNames(): string[] {
  const indices = Array.from({ length: sdl().SDL_NumJoysticks() }, (_, index) => index);
  return indices.filter((index) => sdl().SDL_IsGameController(index)).map(padName);
}

function padName(index: number): string {
  return fromCString(sdl().SDL_GameControllerNameForIndex(index));
}
