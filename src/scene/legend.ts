// The names of all that a player can do, and what is written on the controls that do it.

/** On one machine. */
export const MOST_PLAYERS = 8;

/** What is held while playing, each from 0 to 1. */
// deno-fmt-ignore
export const INTENTS = [
  "left", "right", "forward", "back", "throttle", "brake", "drift", "item", "rescue", "lookBack",
  "gearUp", "gearDown", "run", "sneak",
] as const;

/** What happens once, on a press. One press may be several, and a screen heeds those it knows. */
// deno-fmt-ignore
export const ACTIONS = [
  "confirm", "cancel", "option", "previous", "next", "up", "down", "previousTab", "nextTab",
  "pause", "restart", "leave", "quit", "fullscreen", "debug", "camera", "follow", "playOrStop",
] as const;

export type Intent = typeof INTENTS[number];
export type Action = typeof ACTIONS[number];
export type Family = "keyboard" | "xbox" | "playstation" | "nintendo" | "joystick";

/**
 * The labels on one device's controls, as they are bound now, most usual first. An unbound one has
 * none. These are drawn as shapes: the arrows ↑ → ↓ ←, and PlayStation's ✕ ○ □ △. A stick's
 * directions read "Stick ←", and a chord reads "Alt+Enter".
 */
export interface Legend {
  family: Family;
  labels: Record<Intent | Action, string[]>;
}
