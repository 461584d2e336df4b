// What bindings.json holds: for each model of device, only what differs from the defaults.
// docs/controls.md has an example.

import * as v from "valibot";
import { INTENTS } from "../scene/mod.ts";
import { type Control, type DeviceKind, findControl } from "./control_names.ts";
import { type Tuning, TUNING_NAMES, type TuningName, TUNINGS } from "./tuning.ts";

export const RACE_INPUTS = [...INTENTS, "camera", "pause"] as const;
/** Only a joystick's can be changed. A keyboard's and a pad's are fixed, so menus always work. */
// deno-fmt-ignore
export const MENU_INPUTS = [
  "confirm", "cancel", "option", "previous", "next", "up", "down", "previousTab", "nextTab",
] as const;

export type Bindable = typeof RACE_INPUTS[number] | typeof MENU_INPUTS[number];
/** The changes to one model of device. */
export type Changes = Partial<Record<Bindable, Control[]> & Tuning>;

export const BINDABLE: Record<DeviceKind, readonly Bindable[]> = {
  keyboard: RACE_INPUTS,
  pad: RACE_INPUTS,
  joystick: [...RACE_INPUTS, ...MENU_INPUTS],
};

export const MOST_CONTROLS = 8;
const EXAMPLES: Record<DeviceKind, string> = {
  keyboard: `a key, such as "KeyW", "Space" or "ArrowUp"`,
  pad: `a pad's control, such as "a", "leftBumper" or "stickUp"`,
  joystick: `a joystick's control, such as "button1", "hat1Up", "axis1-" or "pedal3+"`,
};

function controlsOf(kind: DeviceKind) {
  const control = v.pipe(
    v.string(`must be the name of ${EXAMPLES[kind]}`),
    v.check((name) => !!findControl(kind, name), `must be the name of ${EXAMPLES[kind]}`),
    v.transform((name) => findControl(kind, name)!),
  );
  return v.pipe(
    v.unknown(),
    v.transform((value) => typeof value === "string" ? [value] : value),
    v.array(control, "must be a list of controls"),
    v.maxLength(MOST_CONTROLS, `must have at most ${MOST_CONTROLS} controls`),
  );
}

function tuningOf(name: TuningName) {
  const { least, most } = TUNINGS[name];
  const message = `must be a number from ${least} to ${most}`;
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
}

function changesOf(kind: DeviceKind): v.GenericSchema<unknown, Changes> {
  const controls = v.optional(controlsOf(kind));
  const tunings = kind === "keyboard" ? [] : TUNING_NAMES;
  return v.strictObject(Object.fromEntries([
    ...BINDABLE[kind].map((input) => [input, controls]),
    ...tunings.map((name) => [name, v.optional(tuningOf(name))]),
  ]));
}

const KEYBOARD_PART = v.optional(changesOf("keyboard"));
const DEVICES = {
  keyboard: v.optional(
    v.strictObject({ whole: KEYBOARD_PART, left: KEYBOARD_PART, right: KEYBOARD_PART }),
  ),
  pad: v.optional(v.record(v.string(), changesOf("pad"))),
  joystick: v.optional(v.record(v.string(), changesOf("joystick"))),
};

export const BindingsFile = v.strictObject({
  ...DEVICES,
  profiles: v.optional(v.record(v.string(), v.strictObject(DEVICES))),
});
export type BindingsFile = v.InferOutput<typeof BindingsFile>;

export const NO_BINDINGS: BindingsFile = {};
