// What is written on each control of a pad or joystick, and a whole device's legend.

import type { Family, Legend } from "../scene/mod.ts";
import type { PadType } from "../window/mod.ts";
import { type Bindings, INPUTS } from "./bindings.ts";
import type { Control, DeviceKind, PadControl, Way } from "./control_names.ts";

type PadLabels = Record<PadControl, string>;

// deno-fmt-ignore
const XBOX: PadLabels = {
  a: "A", b: "B", x: "X", y: "Y", back: "View", start: "Menu", guide: "Guide", share: "Share",
  leftBumper: "LB", rightBumper: "RB", leftTrigger: "LT", rightTrigger: "RT",
  leftStick: "LS", rightStick: "RS", touchpad: "Touchpad",
  paddle1: "P1", paddle2: "P3", paddle3: "P2", paddle4: "P4",
  left: "←", right: "→", up: "↑", down: "↓",
  stickLeft: "Stick ←", stickRight: "Stick →", stickUp: "Stick ↑", stickDown: "Stick ↓",
  rightStickLeft: "R stick ←", rightStickRight: "R stick →",
  rightStickUp: "R stick ↑", rightStickDown: "R stick ↓",
};

// deno-fmt-ignore
const PLAYSTATION: PadLabels = {
  ...XBOX,
  a: "✕", b: "○", x: "□", y: "△", back: "Share", start: "Options", guide: "PS", share: "Mute",
  leftBumper: "L1", rightBumper: "R1", leftTrigger: "L2", rightTrigger: "R2",
  leftStick: "L3", rightStick: "R3",
};

// deno-fmt-ignore
const NINTENDO: PadLabels = {
  ...XBOX,
  back: "-", start: "+", guide: "Home", share: "Capture",
  leftBumper: "L", rightBumper: "R", leftTrigger: "ZL", rightTrigger: "ZR",
};

export const PAD_LOOKS: Record<PadType, { family: Family; labels?: PadLabels }> = {
  xbox: { family: "xbox", labels: XBOX },
  xbox360: { family: "xbox", labels: { ...XBOX, back: "Back", start: "Start" } },
  ps3: { family: "playstation", labels: { ...PLAYSTATION, back: "Select", start: "Start" } },
  ps4: { family: "playstation", labels: PLAYSTATION },
  ps5: { family: "playstation", labels: { ...PLAYSTATION, back: "Create" } },
  nintendo: { family: "nintendo", labels: NINTENDO },
  joystick: { family: "joystick" },
};

const ARROWS: Record<Way, string> = { Left: "←", Right: "→", Up: "↑", Down: "↓" };

const DIRECTION_NAMES: Record<DeviceKind, (arrow: string) => string> = {
  keyboard: (arrow) => `${arrow} arrow`,
  pad: (arrow) => `D-pad ${arrow}`,
  joystick: (arrow) => `Hat ${arrow}`,
};

export function joystickLabel(control: Control): string {
  const [, part, number, way] = control.match(/^(\D+)(\d+)(.*)$/)!;
  if (part === "button") return number;
  if (part === "pedal") return `Pedal ${number}`;
  if (part === "axis") return `Axis ${number}${way}`;
  return number === "1" ? ARROWS[way as Way] : `Hat ${number} ${ARROWS[way as Way]}`;
}

// deno-fmt-ignore
const SHAPES: Record<string, string> = {
  "←": "left", "→": "right", "↑": "up", "↓": "down",
  "✕": "cross", "○": "circle", "□": "square", "△": "triangle",
};

/** For a sentence, in which no shape can be drawn. */
export function inWords(label: string, kind: DeviceKind): string {
  const isArrow = Object.values(ARROWS).includes(label);
  const whole = isArrow ? DIRECTION_NAMES[kind](label) : label;
  return [...whole].map((mark) => SHAPES[mark] ?? mark).join("")
    .replace(/^\d+$/, (number) => kind === "joystick" ? `Button ${number}` : number)
    .replace(/^[a-z](?=[a-z])/, (initial) => initial.toUpperCase());
}

export function legendOf(
  family: Family,
  { controls, scheme }: Bindings,
  labelOf: (control: Control) => string,
): Legend {
  const labels = INPUTS.map((input) => {
    const chords = scheme.chords.filter(({ action }) => action === input)
      .map(({ holding, press }) => `${labelOf(holding[0])}+${labelOf(press[0])}`);
    return [input, [...controls[input].map(labelOf), ...chords]];
  });
  return { family, labels: Object.fromEntries(labels) };
}
