// Values that change with time: envelopes, sweeps and wobbles.

export const TURN = 2 * Math.PI;

/** A constant, or a value for each time in seconds. */
export type Curve = number | ((seconds: number) => number);
export type Point = [seconds: number, value: number];

export function valueAt(curve: Curve, seconds: number): number {
  return typeof curve === "number" ? curve : curve(seconds);
}

export function product(...curves: Curve[]): Curve {
  return (seconds) => curves.reduce<number>((all, curve) => all * valueAt(curve, seconds), 1);
}

/** Straight lines between points, and level beyond them. */
export function ramp(...points: Point[]): Curve {
  return (seconds) => {
    const next = points.findIndex(([time]) => time > seconds);
    if (next <= 0) return points.at(next)![1];
    const [[start, from], [end, to]] = [points[next - 1], points[next]];
    return from + (to - from) * (seconds - start) / (end - start);
  };
}

/** Equal ratios in equal times between points, which is how pitch is heard. */
export function glide(...points: Point[]): Curve {
  const logarithm = ramp(...points.map(([time, value]): Point => [time, Math.log(value)]));
  return (seconds) => Math.exp(valueAt(logarithm, seconds));
}

/** Rises over `attack` seconds, then falls by 60 dB in `life` seconds. */
export function fade(life: number, attack = 0.001): Curve {
  return (seconds) => seconds < attack ? seconds / attack : 0.001 ** ((seconds - attack) / life);
}

/** Swings to `depth` either side of 1. In a loop it must make a whole number of swings. */
export function wobble(hertz: number, depth: Curve): Curve {
  return (seconds) => 1 + valueAt(depth, seconds) * Math.sin(TURN * hertz * seconds);
}

export function fromDecibels(decibels: number): number {
  return 10 ** (decibels / 20);
}
