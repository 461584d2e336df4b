// The curves that tweens are made of, and a few that are ready to use. Each is a function of time
// alone, so any instant can be drawn by itself.

/** From 0 at 0 to 1 at 1. It may overshoot on the way. */
export type Easing = (progress: number) => number;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** 0 at `from` and 1 at `to`, whichever is larger, and level beyond them. */
export function ramp(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

/** How hard `back` pulls, which makes it overshoot by a tenth. */
const BACK_PULL = 1.7;
const BOUNCES = 3;

export const EASINGS = {
  linear: (progress) => progress,
  in: (progress) => progress ** 3,
  out: easeOut,
  inOut: (progress) => progress < 0.5 ? 4 * progress ** 3 : 1 - 4 * (1 - progress) ** 3,
  sine: (progress) => 0.5 - 0.5 * Math.cos(progress * Math.PI),
  /** Goes a little too far, once. */
  back: (progress) => 1 + (BACK_PULL + 1) * (progress - 1) ** 3 + BACK_PULL * (progress - 1) ** 2,
  /** Swings past its end and settles. */
  spring: (progress) => 1 - (1 - progress) ** 2 * Math.cos(progress * 1.5 * Math.PI),
  /** Rebounds from its end, like a dropped ball. */
  bounce: (progress) =>
    1 - (1 - progress) ** 2 * Math.abs(Math.cos(progress * (BOUNCES + 0.5) * Math.PI)),
  /** Jumps at the very end. */
  step: (progress) => Math.floor(progress),
} satisfies Record<string, Easing>;

/** Swings from 0 to 1 and back. */
export function pulse(seconds: number, perSecond: number): number {
  return EASINGS.sine(2 * seconds * perSecond);
}

const POP_SECONDS = 0.4;

/** A scale that starts `extra` too large, dips just under 1 and settles there. */
export function pop(ageSeconds: number, extra: number): number {
  return mix(1 + extra, 1, EASINGS.spring(ramp(ageSeconds, 0, POP_SECONDS)));
}

const FADE_SECONDS = 0.25;

/** The opacity of something that goes when no seconds are left. */
export function fadeOut(secondsLeft: number): number {
  return ramp(secondsLeft, 0, FADE_SECONDS);
}
