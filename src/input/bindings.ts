// What each key and pad control means. Nothing else in the game names a key or a button.

import type { Key } from "../window/mod.ts";
import type { PadControl } from "./pad.ts";

/** What is held, each from 0 to 1. */
export type Intent = "left" | "right" | "throttle" | "brake" | "drift" | "rescue";

/** What happens once, on a press. */
export type Action =
  | "confirm"
  | "restart"
  | "pause"
  | "quit"
  | "leave"
  | "fullscreen"
  | "previous"
  | "next";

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
    throttle: ["ArrowUp", "KeyW"],
    brake: ["ArrowDown", "KeyS"],
    drift: ["Space", "ShiftLeft", "ShiftRight"],
    rescue: ["KeyR"],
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
  ],
};

export const PAD_BINDINGS: Bindings<PadControl> = {
  intents: {
    left: ["stickLeft", "left"],
    right: ["stickRight", "right"],
    throttle: ["rightTrigger", "a"],
    brake: ["leftTrigger", "b"],
    drift: ["leftBumper", "rightBumper", "x"],
    rescue: ["y"],
  },
  shortcuts: [
    { action: "confirm", press: ["a"] },
    { action: "pause", press: ["start"] },
    { action: "restart", press: ["y"] },
    { action: "leave", press: ["back"] },
    { action: "previous", press: ["left"] },
    { action: "next", press: ["right"] },
  ],
};
