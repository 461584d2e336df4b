// What each key and pad control means until it is rebound. Nothing outside this folder names one.

import type { Action, Intent } from "../scene/mod.ts";
import type { Key } from "../window/mod.ts";
import type { Control, PadControl } from "./control_names.ts";
import type { Tuning } from "./tuning.ts";

export type Input = Intent | Action;

export const DIRECTIONS: readonly Action[] = ["previous", "next", "up", "down"];

/** While one of `holding` is down, one of `press` does this in place of what it does alone. */
export interface Chord<C = Control> {
  action: Action;
  holding: C[];
  press: C[];
}

export interface Scheme<C = Control> {
  /** The most usual first, since that is the one that prompts show. */
  controls: Partial<Record<Input, C[]>>;
  chords: Chord<C>[];
  /** These pause however the rest is bound, and can be bound to nothing else. */
  alwaysPause: C[];
  tuning: Tuning;
}

const TUNING: Tuning = { deadZone: 0.15, sensitivity: 1, fullLock: 0.95, rumble: 1 };

function keyboard(controls: Scheme<Key>["controls"], alwaysPause: Key[]): Scheme<Key> {
  return {
    controls: { ...controls, fullscreen: ["F11"], debug: ["F3"] },
    chords: [
      { action: "fullscreen", holding: ["AltLeft", "AltRight"], press: ["Enter", "NumpadEnter"] },
      { action: "quit", holding: ["ControlLeft", "ControlRight"], press: ["KeyC"] },
    ],
    alwaysPause,
    tuning: TUNING,
  };
}

const WHOLE = keyboard({
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  // Up is held all race as the throttle, so it cannot also mean forward.
  forward: ["KeyF"],
  back: ["ArrowDown", "KeyS"],
  throttle: ["ArrowUp", "KeyW"],
  brake: ["ArrowDown", "KeyS"],
  drift: ["Space", "ShiftLeft", "ShiftRight"],
  item: ["KeyE", "KeyX"],
  rescue: ["KeyR"],
  run: ["ShiftLeft", "ShiftRight"],
  sneak: ["Space"],
  lookBack: ["KeyB"],
  gearUp: ["Digit2"],
  gearDown: ["Digit1"],
  camera: ["KeyC"],
  pause: ["KeyP"],

  confirm: ["Enter", "Space", "NumpadEnter"],
  cancel: ["Escape", "Backspace"],
  option: ["Tab"],
  previous: ["ArrowLeft", "KeyA"],
  next: ["ArrowRight", "KeyD"],
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  previousTab: ["KeyQ", "PageUp"],
  nextTab: ["KeyE", "PageDown"],
  restart: ["KeyR"],
  leave: ["KeyQ"],
  follow: ["Tab"],
  playOrStop: ["Space", "Enter", "NumpadEnter", "Escape", "KeyP"],
}, ["Escape"]);

// Each half's first key to confirm means nothing on the whole keyboard, so a second player can join
// with it.

const LEFT = keyboard({
  left: ["KeyA"],
  right: ["KeyD"],
  forward: ["KeyF"],
  back: ["KeyS"],
  throttle: ["KeyW"],
  brake: ["KeyS"],
  drift: ["Space", "ShiftLeft"],
  item: ["KeyE", "KeyX"],
  rescue: ["KeyR"],
  run: ["ShiftLeft"],
  sneak: ["Space"],
  lookBack: ["KeyV"],
  gearUp: ["Digit2"],
  gearDown: ["Digit1"],
  camera: ["KeyC"],

  confirm: ["KeyZ", "Space"],
  cancel: ["Escape"],
  option: ["Tab"],
  previous: ["KeyA"],
  next: ["KeyD"],
  up: ["KeyW"],
  down: ["KeyS"],
  previousTab: ["KeyQ"],
  nextTab: ["KeyE"],
  restart: ["KeyR"],
  leave: ["KeyQ"],
  follow: ["Tab"],
  playOrStop: ["Space", "Escape"],
}, ["Escape"]);

const RIGHT = keyboard({
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  forward: ["KeyL"],
  back: ["ArrowDown"],
  throttle: ["ArrowUp"],
  brake: ["ArrowDown"],
  drift: ["ShiftRight", "Slash"],
  item: ["Period"],
  rescue: ["KeyI"],
  run: ["ShiftRight"],
  sneak: ["Slash"],
  lookBack: ["Comma"],
  gearUp: ["KeyO"],
  gearDown: ["KeyJ"],
  camera: ["KeyK"],
  pause: ["KeyP"],

  confirm: ["KeyM", "Enter", "NumpadEnter"],
  cancel: ["Backspace"],
  option: ["KeyL"],
  previous: ["ArrowLeft"],
  next: ["ArrowRight"],
  up: ["ArrowUp"],
  down: ["ArrowDown"],
  previousTab: ["Comma", "PageUp"],
  nextTab: ["Period", "PageDown"],
  restart: ["KeyI"],
  leave: ["KeyU"],
  follow: ["KeyL"],
  playOrStop: ["Enter", "NumpadEnter", "KeyP"],
}, []);

export const KEYBOARD_SCHEMES = { whole: WHOLE, left: LEFT, right: RIGHT };
export type KeyboardPart = keyof typeof KEYBOARD_SCHEMES;

export const PAD_SCHEME: Scheme<PadControl> = {
  controls: {
    left: ["stickLeft", "left"],
    right: ["stickRight", "right"],
    forward: ["stickUp", "up"],
    back: ["stickDown", "down"],
    throttle: ["rightTrigger", "a"],
    brake: ["leftTrigger", "b"],
    drift: ["rightBumper"],
    item: ["leftBumper", "x"],
    rescue: ["back"],
    run: ["rightTrigger", "a"],
    sneak: ["leftTrigger", "b"],
    lookBack: ["rightStick"],
    gearUp: ["rightStickUp"],
    gearDown: ["rightStickDown"],
    camera: ["y"],

    confirm: ["a"],
    cancel: ["b"],
    option: ["y"],
    previous: ["left", "stickLeft"],
    next: ["right", "stickRight"],
    up: ["up", "stickUp"],
    down: ["down", "stickDown"],
    previousTab: ["leftBumper"],
    nextTab: ["rightBumper"],
    restart: ["x"],
    leave: ["back"],
    follow: ["rightBumper"],
    playOrStop: ["a", "start"],
  },
  chords: [
    { action: "fullscreen", holding: ["rightStick"], press: ["start"] },
    { action: "debug", holding: ["rightStick"], press: ["leftStick"] },
  ],
  alwaysPause: ["start"],
  tuning: TUNING,
};

/** Nothing is known of a joystick. It may be a wheel, which wants a direct response. */
export const JOYSTICK_SCHEME: Scheme = {
  controls: {},
  chords: [],
  alwaysPause: [],
  tuning: { ...TUNING, deadZone: 0.04, sensitivity: 1.4 },
};

/** What a joystick borrows for an input that has no control of its own: the first that is bound. */
export const JOYSTICK_STAND_INS: Partial<Record<Input, Input[]>> = {
  run: ["throttle"],
  sneak: ["brake"],
  previous: ["left"],
  next: ["right"],
  up: ["forward", "throttle"],
  down: ["back", "brake"],
  previousTab: ["item"],
  nextTab: ["drift"],
  option: ["camera"],
  leave: ["rescue"],
  follow: ["drift"],
  playOrStop: ["confirm"],
};
