// The pens that icons are drawn with. Lengths are font units, with +Y up.

// @ts-types="@types/opentype.js"
import opentype from "opentype.js";
import type { Detail, Outline } from "./outline.ts";

export type Corner = [x: number, y: number];

const ICON: Detail = { texelsPerEm: 40, rangeTexels: 16 };
/** How far along its tangents a cubic's handles lie, to follow a quarter of a circle. */
const QUARTER_CIRCLE = 0.5523;
const STEPS_PER_TURN = 48;
const SMOOTHING_PASSES = 3;

/** Corners run anticlockwise round ink and clockwise round holes, and are eased by `rounding`. */
export function polygon(corners: Corner[], rounding: number): opentype.Path {
  const path = new opentype.Path();
  corners.forEach((corner, i) => {
    const [before, after] = [corners.at(i - 1)!, corners[(i + 1) % corners.length]];
    const handle = rounding * (1 - QUARTER_CIRCLE);
    path[i === 0 ? "moveTo" : "lineTo"](...towards(corner, before, rounding));
    if (rounding === 0) return;
    path.curveTo(
      ...towards(corner, before, handle),
      ...towards(corner, after, handle),
      ...towards(corner, after, rounding),
    );
  });
  path.close();
  return path;
}

function towards([x, y]: Corner, [toX, toY]: Corner, distance: number): Corner {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

export function box(left: number, bottom: number, right: number, top: number): Corner[] {
  return [[left, bottom], [right, bottom], [right, top], [left, top]];
}

/** Completes a shape from its right half, listed from the bottom up. */
export function mirrored(half: Corner[]): Corner[] {
  return [...half, ...half.filter(([x]) => x > 0).map(([x, y]): Corner => [-x, y]).reverse()];
}

export function shape(...contours: opentype.Path[]): opentype.Path {
  const path = new opentype.Path();
  for (const contour of contours) path.extend(contour);
  return path;
}

export function icon(...contours: opentype.Path[]): Outline {
  return { path: shape(...contours), detail: ICON };
}

/** At an angle of `turns`, anticlockwise from the right. */
export function polar(radius: number, turns: number): Corner {
  return [radius * Math.cos(turns * 2 * Math.PI), radius * Math.sin(turns * 2 * Math.PI)];
}

/** Round the origin, with a radius that may change along the way. */
export function arc(
  radius: number,
  fromTurns: number,
  toTurns: number,
  endRadius = radius,
): Corner[] {
  const steps = Math.ceil(Math.abs(toTurns - fromTurns) * STEPS_PER_TURN);
  return Array.from(
    { length: steps + 1 },
    (_, step) =>
      polar(
        radius + (endRadius - radius) * step / steps,
        fromTurns + (toTurns - fromTurns) * step / steps,
      ),
  );
}

export function circle(radius: number, x = 0, y = 0): Corner[] {
  return arc(radius, 0, 1).slice(1).map(([right, up]) => [x + right, y + up]);
}

/** Repeats a motif evenly round the origin. */
export function rosette(count: number, motif: (turns: number) => Corner[]): Corner[] {
  return Array.from({ length: count }, (_, i) => motif(i / count)).flat();
}

/** A smooth line from the first corner to the last, by Chaikin's cutting of those between. */
export function curve(corners: Corner[], passes = SMOOTHING_PASSES): Corner[] {
  if (passes === 0) return corners;
  const cut = corners.slice(1, -1).flatMap(([x, y], i) =>
    [corners[i], corners[i + 2]].map(([toX, toY]): Corner => [x + (toX - x) / 4, y + (toY - y) / 4])
  );
  return curve([corners[0], ...cut, corners.at(-1)!], passes - 1);
}
