// Parts that several boats share: number plates, fins and engine covers.

import {
  add,
  atDepth,
  circle,
  type Coat,
  crossAxes,
  extrude,
  join,
  lerp,
  type Level,
  loft,
  type Mesh,
  panel,
  radians,
  type Socket,
  steps,
  sum,
  times,
  unit,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { livery } from "../palette.ts";

export const BOAT = { budgets: [1600, 420, 90], shadeReachMetres: 0.6 } as const;

/** A white roundel that carries the racer's number. */
export interface Roundel {
  readonly position: Vec3;
  readonly facing: Vec3;
  readonly diameter: number;
}

const ROUNDEL_THICKNESS = 0.09;

export function withMirrorImage({ position: [x, y, z], facing, diameter }: Roundel): Roundel[] {
  return [1, -1].map((side) => ({
    position: [x * side, y, z],
    facing: [facing[0] * side, facing[1], facing[2]],
    diameter,
  }));
}

export function roundels(plates: readonly Roundel[], level: Level): Mesh {
  if (level === 2) return join();
  return join(plates.map(({ position, facing, diameter }) => {
    const outline = circle(level === 0 ? 16 : 8, diameter / 2);
    const face = panel(outline, livery.white).move(0, 0, ROUNDEL_THICKNESS / 2);
    const border = loft(
      [
        atDepth(outline, ROUNDEL_THICKNESS / 2),
        atDepth(circle(outline.length, diameter * 0.6), -ROUNDEL_THICKNESS / 2),
      ],
      livery.navy,
    );
    return join(face, level === 0 && border).aim(facing).move(...position);
  }));
}

export function boatSockets(
  hips: Vec3,
  motors: readonly Vec3[],
  plates: readonly Roundel[],
): Socket[] {
  return [
    { name: "pilot", position: hips },
    ...motors.map((position) => ({ name: "motor", position })),
    ...plates.map(({ position, facing, diameter }) => ({
      name: "number",
      position: add(position, times(unit(facing), ROUNDEL_THICKNESS / 2 + 0.012)),
      facing,
      scale: diameter * 0.94,
    })),
  ];
}

/** An upright plate along the boat, from an outline of [z, y] pairs. */
export function fin(
  outline: readonly Vec2[],
  thickness: number,
  face: Coat,
  edge: Coat,
  level: Level,
): Mesh {
  return (level === 0 ? extrude(outline, thickness, face, edge) : panel(outline, face).twoSided())
    .turnY(-90);
}

/** An engine cover, `reach` metres long, whose sloping tail carries a roundel. */
export function hump({ position, facing, diameter }: Roundel, reach: number, level: Level): Mesh {
  const radius = diameter * 0.68;
  const outline: Vec2[] = [
    [radius * 1.2, -radius * 1.3],
    ...steps(level === 0 ? 8 : 2, 10, 170).map(radians).map((
      angle,
    ): Vec2 => [Math.cos(angle) * radius, Math.sin(angle) * radius]),
    [-radius * 1.2, -radius * 1.3],
  ];
  const [right, up] = crossAxes(unit(facing));
  const tail = outline.map(([x, y]) =>
    sum([position, times(right, x), times(up, y), times(facing, -0.02)])
  );
  const shoulder = tail.map((
    [x, y, z],
  ): Vec3 => [x * 1.08, y + 0.01, lerp(z, position[2] - reach, 0.45)]);
  const nose = tail.map(([x, y]): Vec3 => [x * 0.9, lerp(y, 0.5, 0.5), position[2] - reach]);
  return loft(level === 0 ? [tail, shoulder, nose] : [tail, nose], livery.paint, {
    caps: livery.paint,
    crease: 50,
  });
}
