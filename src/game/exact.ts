// Arithmetic that gives the same bits on every CPU. `Math.sin` and its kin do not.

import { TICKS_PER_SECOND } from "../scene/mod.ts";

export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** The sine of an angle in whole turns, within 1e-7. */
export function sine(turns: number): number {
  const shifted = turns - 0.25;
  const x = (Math.abs(shifted - Math.floor(shifted) - 0.5) - 0.25) * (2 * Math.PI);
  // Folded into a quarter turn either side of zero, where six terms of Taylor's series are enough.
  const xx = x * x;
  const tail = -1 / 5040 + xx * (1 / 362880 - xx * (1 / 39916800));
  return x * (1 + xx * (-1 / 6 + xx * (1 / 120 + xx * tail)));
}

export function cosine(turns: number): number {
  return sine(turns + 0.25);
}

/** The map direction of a compass heading: 0 is north (-Z) and 90 is east (+X). */
export function compassDirection(degrees: number): [x: number, z: number] {
  return [sine(degrees / 360), -cosine(degrees / 360)];
}

export function length(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Eases from 0 at `start` to 1 at `end`, as WGSL's function of the same name does. */
export function smoothstep(start: number, end: number, value: number): number {
  const share = clamp((value - start) / (end - start), 0, 1);
  return share * share * (3 - 2 * share);
}

/** One tick's move towards `target`, at no more than `perSecond`. */
export function approach(value: number, target: number, perSecond: number): number {
  const most = perSecond * TICK_SECONDS;
  return value + clamp(target - value, -most, most);
}

/** What is left on a timer after one more tick. */
export function countDown(seconds: number): number {
  return seconds > TICK_SECONDS ? seconds - TICK_SECONDS : 0;
}
