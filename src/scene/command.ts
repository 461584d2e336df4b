// What a seat asks of its vehicle for one tick. It is the same eight bytes in every mode, whether
// it comes from a pad, a keyboard, a bot or a peer.

export const STICK_MAX = 127;
export const TRIGGER_MAX = 255;

/** Bits of `Command.buttons`. */
export const Button = {
  drift: 1 << 0,
  /** Asks to be put back on the course. */
  rescue: 1 << 1,
  /** Uses the power-up that is held, once for each press. */
  item: 1 << 2,
  /** Held with `item`, sends it backwards; with `moveY` pushed forwards, a mine is thrown ahead. */
  backwards: 1 << 3,
  /** Held in the air, turns steering into rolls and pitching into flips. */
  trick: 1 << 4,
  /** With manual gears, changes once for each press. */
  gearUp: 1 << 5,
  gearDown: 1 << 6,
  /** A bot drives this seat, and the rest of the command is ignored. */
  bot: 1 << 15,
} as const;

/** Whole numbers only. Sticks are positive to the right and forwards; `moveX` steers. */
export interface Command {
  moveX: number;
  moveY: number;
  aimX: number;
  aimY: number;
  throttle: number;
  brake: number;
  buttons: number;
}

export function idleCommand(): Command {
  return { moveX: 0, moveY: 0, aimX: 0, aimY: 0, throttle: 0, brake: 0, buttons: 0 };
}

/** Quantises -1..1. Adding zero turns -0 into 0, which would otherwise hash differently. */
export function toStick(amount: number): number {
  return Math.round(Math.max(-1, Math.min(1, amount)) * STICK_MAX) + 0;
}

/** Quantises 0..1. */
export function toTrigger(amount: number): number {
  return Math.round(Math.max(0, Math.min(1, amount)) * TRIGGER_MAX);
}
