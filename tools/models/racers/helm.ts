// What surrounds the pilot: seat, wheel, dials and windscreen.

import {
  atDepth,
  blend,
  box,
  circle,
  DOWN,
  extrude,
  join,
  type Level,
  loft,
  type Mesh,
  panel,
  progress,
  repeat,
  steps,
  tube,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, livery } from "../palette.ts";
import { chromeTube } from "./brightwork.ts";

/** The middle of the steering wheel, from the pilot's hips. */
export const WHEEL: Vec3 = [0, 0.4, -0.52];
export const WHEEL_RADIUS = 0.2;

function wheel(): Mesh {
  const rim = atDepth(circle(12, WHEEL_RADIUS), 0);
  const spoke = panel([[-0.035, 0], [0.035, 0], [0.015, -0.19], [-0.015, -0.19]], livery.chrome);
  return join(
    tube([...rim, rim[0]], 0.028, 3, livery.navy, { crease: 180 }),
    repeat(3, (index) => spoke.turnZ(120 * index)),
    panel(circle(6, 0.055), livery.paint).move(0, 0, 0.01),
    tube([[0, 0, 0], [0, 0, -0.3]], 0.035, 3, livery.steel),
  );
}

function dashboard(): Mesh {
  const right: Vec2[] = [[0.45, -0.2], [0.43, 0.03], [0.3, 0.11]];
  const outline = [...right, ...right.map(([x, y]): Vec2 => [-x, y]).reverse()];
  const dial = join(
    panel(circle(10, 0.07), bright.lamp),
    panel([[-0.012, -0.01], [0.012, -0.01], [0, 0.06]], bright.red).turnZ(-40).move(0, 0, 0.006),
  );
  return join(
    extrude(outline, 0.12, livery.mahogany, livery.paint).without(DOWN),
    [-0.33, 0.33].map((x) => dial.move(x, -0.02, 0.07)),
  );
}

/** All but the screen, round a pilot's hips. The seat is low, to show the pilot from behind. */
export function helm(hips: Vec3, level: Level): Mesh {
  if (level > 0) return join();
  return join(
    wheel().turnX(-25).move(...WHEEL),
    dashboard().turnX(-25).move(0, 0.22, -0.73),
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
  const pane = loft([lower, upper], livery.glass, { open: true })
    .recolour(({ position }) =>
      blend(livery.glass, livery.glassGlint, progress(base, base + height * 1.3, position[1]))
    ).twoSided();
  // Clear glass takes a draw call of its own, which a distant boat is not worth.
  if (level > 0) return pane;
  return join(pane.finished("glass"), chromeTube([lower[0], ...upper, lower.at(-1)!], 0.026));
}
