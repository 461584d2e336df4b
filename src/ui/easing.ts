// Curves for animation. Each is a function of time alone, so any instant can be drawn by itself.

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

/** Swings from 0 to 1 and back. */
export function pulse(seconds: number, perSecond: number): number {
  return 0.5 - 0.5 * Math.cos(seconds * perSecond * 2 * Math.PI);
}

const POP_SECONDS = 0.4;

/** A scale that starts `extra` too large, dips just under 1 and settles there. */
export function pop(ageSeconds: number, extra: number): number {
  const progress = ramp(ageSeconds, 0, POP_SECONDS);
  return 1 + extra * (1 - progress) ** 2 * Math.cos(progress * 1.5 * Math.PI);
}

const FADE_SECONDS = 0.25;

/** The opacity of something that goes when no seconds are left. */
export function fadeOut(secondsLeft: number): number {
  return ramp(secondsLeft, 0, FADE_SECONDS);
}
