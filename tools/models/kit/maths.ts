// Vector and curve arithmetic that returns new values, so that models read as expressions.

export type Vec2 = readonly [x: number, y: number];
export type Vec3 = readonly [x: number, y: number, z: number];

export const UP: Vec3 = [0, 1, 0];
export const DOWN: Vec3 = [0, -1, 0];
export const RIGHT: Vec3 = [1, 0, 0];
export const AHEAD: Vec3 = [0, 0, -1];
export const ASTERN: Vec3 = [0, 0, 1];

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const times = (a: Vec3, factor: number): Vec3 => multiply(a, [factor, factor, factor]);
export const multiply = (a: Vec3, b: Vec3): Vec3 => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vec3): number => Math.sqrt(dot(a, a));
export const unit = (a: Vec3): Vec3 => times(a, 1 / (length(a) || 1));
export const sum = (vectors: readonly Vec3[]): Vec3 => vectors.reduce(add, [0, 0, 0]);
export const mean = (points: readonly Vec3[]): Vec3 => times(sum(points), 1 / points.length);
export const between = (a: Vec3, b: Vec3, t: number): Vec3 => add(a, times(subtract(b, a), t));
export const reflected = ([x, y, z]: Vec3): Vec3 => [-x, y, z];

export function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** A path's right half and then its reflection. A last point on the centre line is not repeated. */
export function symmetric(right: readonly Vec3[]): Vec3[] {
  const left = right.map(reflected).reverse();
  return [...right, ...left.slice(Math.abs(left[0][0]) < 1e-6 ? 1 : 0)];
}

/** Two unit vectors square to `axis` and to each other; the first is level where it can be. */
export function crossAxes(axis: Vec3): [Vec3, Vec3] {
  const side = unit(cross(Math.abs(axis[1]) > 0.99 ? AHEAD : UP, axis));
  return [side, cross(axis, side)];
}

/** Names a point to a tenth of a millimetre, for welding. */
export const keyOf = (values: readonly number[]): string =>
  values.map((value) => Math.round(value * 1e4)).join();

export const radians = (degrees: number): number => degrees * Math.PI / 180;
export const lerp = (a: number, b: number, t: number): number => a + (b - a) * t;

/** How far `value` has gone from `start` to `end`, held within 0 to 1. */
export const progress = (start: number, end: number, value: number): number =>
  Math.min(1, Math.max(0, (value - start) / (end - start)));

export const repeat = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** The ends of `count` equal steps from `start` to `end`. */
export const steps = (count: number, start = 0, end = 1): number[] =>
  repeat(count + 1, (index) => lerp(start, end, index / count));

/** The corners of a regular polygon, which has a flat side towards +X. */
export function circle(sides: number, radius = 1): Vec2[] {
  return repeat(sides, (index) => {
    const angle = (index + 0.5) / sides * 2 * Math.PI;
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  });
}

/** A smooth function through values that are evenly spaced from 0 to 1 (Catmull-Rom). */
export function curve(...values: number[]): (t: number) => number {
  const last = values.length - 1;
  return (t) => {
    const index = Math.max(0, Math.min(last - 1, Math.floor(t * last)));
    const f = t * last - index;
    const [b, c] = [values[index], values[index + 1]];
    const [a, d] = [values[index - 1] ?? 2 * b - c, values[index + 2] ?? 2 * c - b];
    return b + f * (c - a + f * (2 * a - 5 * b + 4 * c - d + f * (3 * (b - c) + d - a))) / 2;
  };
}

/** A smooth path through points. */
export function spline(...points: Vec3[]): (t: number) => Vec3 {
  const [x, y, z] = repeat(3, (axis) => curve(...points.map((point) => point[axis])));
  return (t) => [x(t), y(t), z(t)];
}

/** A number from -1 to 1 that looks random but depends only on its seeds. */
export function jitter(...seeds: number[]): number {
  let hash = 0x2f6b3a1d;
  for (const seed of seeds) {
    hash = Math.imul(hash ^ Math.round(seed * 1000), 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    hash ^= hash >>> 13;
  }
  return hash / 2 ** 31;
}
