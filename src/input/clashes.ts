// What each thing that can be bound is called, and which of them cannot share a control.

import { BINDABLE, type Bindable, MENU_INPUTS, RACE_INPUTS } from "./bindings_file.ts";
import type { Control, DeviceKind } from "./control_names.ts";

export const TITLES: Record<Bindable, string> = {
  left: "Steer left",
  right: "Steer right",
  throttle: "Throttle",
  brake: "Brake",
  drift: "Drift and trick",
  item: "Use a power-up",
  forward: "Nose down",
  back: "Nose up",
  lookBack: "Look back",
  gearUp: "Gear up",
  gearDown: "Gear down",
  run: "Run",
  sneak: "Sneak",
  rescue: "Rescue",
  camera: "Camera",
  pause: "Pause",
  confirm: "Confirm",
  cancel: "Go back",
  up: "Menu up",
  down: "Menu down",
  previous: "Menu left",
  next: "Menu right",
  option: "Menu option",
  previousTab: "Previous tab",
  nextTab: "Next tab",
};

// deno-fmt-ignore
const ON_FOOT: Bindable[] = [
  "left", "right", "forward", "back", "run", "sneak", "item", "lookBack", "camera", "pause",
];

/** Those that are heeded at the same time. Steering moves a joystick's cursor too. */
const TOGETHER: (readonly Bindable[])[] = [
  RACE_INPUTS.filter((input) => input !== "run" && input !== "sneak"),
  ON_FOOT,
  [...MENU_INPUTS, "pause"],
  ["left", "right", "confirm", "cancel", "up", "down"],
];
/** The throttle and brake do nothing in the air, and the bow is pitched only there. */
const MAY_SHARE: Bindable[][] = [["brake", "back"], ["throttle", "forward"]];

/** The others that have this control and would have to give it up. */
export function clashesOf(
  kind: DeviceKind,
  bound: Partial<Record<Bindable, Control[]>>,
  input: Bindable,
  control: Control,
): Bindable[] {
  // A keyboard's throttle also walks up the screen.
  const together = kind === "keyboard"
    ? [...TOGETHER, [...ON_FOOT, "throttle" as const]]
    : TOGETHER;
  return BINDABLE[kind].filter((other) => {
    const hasBoth = (group: readonly Bindable[]) => group.includes(input) && group.includes(other);
    return other !== input && bound[other]?.includes(control) &&
      together.some(hasBoth) && !MAY_SHARE.some(hasBoth);
  });
}
