// What each key and pad control means. Nothing else in the game names a key or a button.

import type { Key } from "../window/mod.ts";
import type { PadControl } from "./pad.ts";

/** What is held, each from 0 to 1. */
export type Intent =
  | "left"
  | "right"
  | "forward"
  | "back"
  | "throttle"
  | "brake"
  | "drift"
  | "item"
  | "rescue"
  | "lookBack";

/** What happens once, on a press. Each screen heeds those that mean something to it. */
export type Action =
  | "confirm"
  | "restart"
  | "pause"
  | "quit"
  | "leave"
  | "fullscreen"
  | "previous"
  | "next"
  | "faster"
  | "slower"
  | "playOrStop"
  | "camera"
  | "follow"
  | "debug";

export interface Shortcut<Control> {
  action: Action;
  press: Control[];
  /** One of these must be held as well. */
  holding?: Control[];
}

export interface Bindings<Control> {
  intents: Record<Intent, Control[]>;
  /** The first that matches wins, so a chord comes before its plain key. */
  shortcuts: Shortcut<Control>[];
}

export const KEYBOARD_BINDINGS: Bindings<Key> = {
  intents: {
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
    lookBack: ["KeyB"],
  },
  shortcuts: [
    { action: "fullscreen", press: ["Enter", "NumpadEnter"], holding: ["AltLeft", "AltRight"] },
    { action: "fullscreen", press: ["F11"] },
    { action: "quit", press: ["KeyC"], holding: ["ControlLeft", "ControlRight"] },
    { action: "confirm", press: ["Enter", "NumpadEnter"] },
    { action: "pause", press: ["Escape", "KeyP"] },
    { action: "restart", press: ["KeyR"] },
    { action: "leave", press: ["KeyQ"] },
    { action: "previous", press: ["ArrowLeft", "KeyA"] },
    { action: "next", press: ["ArrowRight", "KeyD"] },
    { action: "faster", press: ["ArrowUp", "KeyW"] },
    { action: "slower", press: ["ArrowDown", "KeyS"] },
    { action: "playOrStop", press: ["Space"] },
    { action: "camera", press: ["KeyC"] },
    { action: "follow", press: ["Tab"] },
    { action: "debug", press: ["F3"] },
  ],
};

export const PAD_BINDINGS: Bindings<PadControl> = {
  intents: {
    left: ["stickLeft", "left"],
    right: ["stickRight", "right"],
    forward: ["stickUp", "up"],
    back: ["stickDown", "down"],
    throttle: ["rightTrigger", "a"],
    brake: ["leftTrigger", "b"],
    drift: ["rightBumper"],
    item: ["leftBumper", "x"],
    rescue: ["back"],
    lookBack: ["rightStick"],
  },
  shortcuts: [
    { action: "fullscreen", press: ["start"], holding: ["rightStick"] },
    { action: "debug", press: ["leftStick"], holding: ["rightStick"] },
    { action: "confirm", press: ["a"] },
    { action: "pause", press: ["start"] },
    { action: "restart", press: ["x"] },
    { action: "leave", press: ["back"] },
    { action: "previous", press: ["left"] },
    { action: "next", press: ["right"] },
    { action: "faster", press: ["up"] },
    { action: "slower", press: ["down"] },
    { action: "camera", press: ["y"] },
    { action: "follow", press: ["rightBumper"] },
  ],
};
