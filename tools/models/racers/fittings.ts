// Parts that several boats share: seat, wheel, windscreen, lamps and number plates.

import {
  add,
  atDepth,
  blend,
  box,
  chamfered,
  circle,
  type Coat,
  crossAxes,
  extrude,
  join,
  lathe,
  lerp,
  type Level,
  loft,
  type Mesh,
  panel,
  progress,
  radians,
  type Socket,
  steps,
  sum,
  times,
  tube,
  unit,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, livery } from "../palette.ts";

export const BOAT = { budgets: [1600, 420, 90], shadeReachMetres: 0.6 } as const;

/** The middle of the steering wheel, from the pilot's hips. */
export const WHEEL: Vec3 = [0, 0.4, -0.52];
export const WHEEL_RADIUS = 0.2;

/** The seat and wheel round a pilot's hips. The seat is low, to show the pilot from behind. */
export function helm(hips: Vec3, level: Level): Mesh {
  if (level > 0) return join();
  const rim = atDepth(circle(8, WHEEL_RADIUS), 0);
  const wheel = join(
    tube([...rim, rim[0]], 0.03, 3, livery.navy),
    panel(chamfered(2 * WHEEL_RADIUS, 0.07, 0), livery.chrome),
    tube([[0, 0, 0], [0, 0, -0.45]], 0.04, 3, livery.steel),
  );
  return join(
    wheel.turnX(-25).move(...WHEEL),
    box(0.74, 0.5, 0.17, livery.leather, 0.06).turnX(10).move(0, 0, 0.33),
    box(0.62, 0.2, 0.55, livery.leather).move(0, -0.17, 0),
  ).move(...hips);
}

/** A wrap-round screen. `foot` gives its lower edge from -1 (left) to 1 (right). */
export function windscreen(foot: (across: number) => Vec3, height: number, level: Level): Mesh {
  const spans = steps([8, 4, 2][level], -1, 1);
  const lower = spans.map(foot);
  const upper = spans.map((across): Vec3 => {
    const [x, y, z] = foot(across);
    const rise = height * (1 - 0.55 * across ** 4);
    return [x * 0.88, y + rise, z + rise * (1 - 0.6 * across ** 2)];
  });
  const base = foot(0)[1];
  const glass = loft([lower, upper], livery.glass, { open: true })
    .recolour(({ position }) =>
      blend(livery.glass, livery.glassGlint, progress(base, base + height * 1.3, position[1]))
    );
  return join(
    glass.twoSided(),
    level === 0 && tube([lower[0], ...upper, lower.at(-1)!], 0.028, 3, livery.chrome),
  );
}

/** A round lamp or exhaust, facing +Z. */
export function porthole(radius: number, depth: number, lens: Coat, level: Level): Mesh {
  if (level > 0) return panel(circle(4, radius * 1.3), lens).move(0, 0, depth);
  const profile: Vec2[] = [[radius * 1.2, -0.02], [radius * 1.25, depth], [radius * 0.95, depth], [
    0,
    depth + 0.02,
  ]];
  return lathe(profile, 10, (row) => row < 2 ? livery.chrome : lens)
    .recolour(({ position, colour }, { finish }) =>
      position[0] === 0 && position[2] === 0 ? blend(lens, bright.lamp, 0.6) : { colour, finish }
    )
    .turnX(90);
}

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
    ...steps(level === 0 ? 6 : 2, 10, 170).map(radians).map((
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
