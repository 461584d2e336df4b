/** 0 at `start` and 1 at `end`, in a straight line between them and level beyond. */
export function ramp(start: number, end: number, value: number): number {
  return Math.max(0, Math.min(1, (value - start) / (end - start)));
}

/** The value that is `share` of the way from the first of a pair to the second. */
export function between([from, to]: readonly [number, number], share: number): number {
  return from + (to - from) * share;
}

/** The Catmull-Rom curve through four samples, `share` of the way from `b` to `c`. */
export function spline(a: number, b: number, c: number, d: number, share: number): number {
  const cubic = 3 * (b - c) + d - a;
  return b + 0.5 * share * (c - a + share * (a - 2 * b + c - cubic + share * cubic));
}
