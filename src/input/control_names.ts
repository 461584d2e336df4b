// A control is anything that is pressed some amount from 0 to 1: a key, a button, a trigger, or one
// direction of a stick. These are their names, in the code and in the bindings file.

import { type Key, KEYS, PAD_BUTTONS, type PadButton } from "../window/mod.ts";

const WAYS = ["Left", "Right", "Up", "Down"] as const;
export const STICKS = ["stick", "rightStick"] as const;

export type Way = typeof WAYS[number];
export type Stick = typeof STICKS[number];
export type PadControl = PadButton | `${Stick}${Way}` | "leftTrigger" | "rightTrigger";
/** An `axis` rests in the middle and a `pedal` at one end. The sign is the way that it is pressed. */
export type JoystickControl =
  | `button${number}`
  | `hat${number}${Way}`
  | `${"axis" | "pedal"}${number}${"+" | "-"}`;
export type Control = Key | PadControl | JoystickControl;
export type DeviceKind = "keyboard" | "pad" | "joystick";

const PAD_CONTROLS: PadControl[] = [
  ...PAD_BUTTONS,
  ...STICKS.flatMap(directionsOf),
  "leftTrigger",
  "rightTrigger",
];
const JOYSTICK_CONTROL =
  /^(button[1-9]\d{0,2}|hat[1-9](left|right|up|down)|(axis|pedal)[1-9]\d?[+-])$/;

export function directionsOf(stick: Stick): PadControl[] {
  return WAYS.map((way) => `${stick}${way}` as const);
}

/** The control that a person means by a name in any letter case. */
export function findControl(kind: DeviceKind, text: string): Control | undefined {
  const name = text.trim().toLowerCase();
  if (kind !== "joystick") {
    const known: readonly Control[] = kind === "pad" ? PAD_CONTROLS : KEYS;
    return known.find((control) => control.toLowerCase() === name);
  }
  if (!JOYSTICK_CONTROL.test(name)) return undefined;
  return name.replace(/(?<=\d)[a-z]/, (initial) => initial.toUpperCase()) as JoystickControl;
}
