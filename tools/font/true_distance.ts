// A multi-channel field keeps corners sharp at every distance, which would put spikes on an
// outline. So alpha holds the plain distance to the shape, whose outlines are round.

// @ts-types="@types/opentype.js"
import type { Path } from "opentype.js";

type Point = [x: number, y: number];

const STEPS_PER_CURVE = 12;

/** Returns a function that gives any point's distance from the path, in the path's units. */
export function distanceFrom(path: Path): (x: number, y: number) => number {
  const edges = flatten(path).flatMap((ring) => ring.map((end, i) => [ring.at(i - 1)!, end]));
  return (x, y) =>
    Math.sqrt(edges.reduce((least, [[fromX, fromY], [toX, toY]]) => {
      const runX = toX - fromX, runY = toY - fromY;
      const share = ((x - fromX) * runX + (y - fromY) * runY) / (runX ** 2 + runY ** 2 || 1);
      const along = Math.max(0, Math.min(1, share));
      return Math.min(least, (x - fromX - runX * along) ** 2 + (y - fromY - runY * along) ** 2);
    }, Infinity));
}

function flatten({ commands }: Path): Point[][] {
  const rings: Point[][] = [];
  for (const command of commands) {
    if (command.type === "Z") continue;
    if (command.type === "M") rings.push([]);
    const ring = rings.at(-1)!;
    if (command.type === "Q" || command.type === "C") {
      const controls: Point[] = [ring.at(-1)!, [command.x1, command.y1]];
      if (command.type === "C") controls.push([command.x2, command.y2]);
      controls.push([command.x, command.y]);
      for (let step = 1; step < STEPS_PER_CURVE; step++) {
        ring.push(bezier(controls, step / STEPS_PER_CURVE));
      }
    }
    ring.push([command.x, command.y]);
  }
  return rings;
}

/** De Casteljau's construction. */
function bezier(controls: Point[], t: number): Point {
  if (controls.length === 1) return controls[0];
  const between = controls.slice(1).map(([x, y], i): Point => [
    controls[i][0] * (1 - t) + x * t,
    controls[i][1] * (1 - t) + y * t,
  ]);
  return bezier(between, t);
}
