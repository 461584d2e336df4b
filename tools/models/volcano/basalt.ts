// Lava that has cooled into six-sided columns, which step down towards -Z.

import {
  areaOf,
  atHeight,
  circle,
  coat,
  jitter,
  join,
  loft,
  type Mesh,
  type Model,
  polygon,
  progress,
  steps,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { nature } from "../palette.ts";

const REACH_METRES = 5.4;
const ASH = coat("#a89cac", "stone");
const MOSS = coat("#6c9a38");

function column(radius: number, height: number, sides: number, isMossy: boolean): Mesh {
  const outline = circle(sides, radius);
  const cap = outline.map(([x, z]): Vec3 => [x, height + 0.3 * z + 0.16 * x * jitter(height), z]);
  const shaft = loft([atHeight(outline, -3), cap], nature.stone, { crease: 20 })
    .shaded(({ position }, face) =>
      (position[1] > 0 ? 1.25 : 0.25) * (0.8 + 0.25 * jitter(areaOf(face)[0], height))
    );
  return join(shaft, polygon(cap, isMossy ? MOSS : ASH, UP));
}

const cluster = (tallest: number): Model => ({
  budgets: [310, 96, 30],
  shadeReachMetres: 0,
  grounded: true,
  build(level) {
    const rings = [2, 1, 1][level], spacing = REACH_METRES / (rings + 0.3);
    const cells = steps(2 * rings, -rings, rings).flatMap((row) =>
      steps(2 * rings - Math.abs(row)).map((_, index): Vec2 => [
        spacing * (index - rings + Math.abs(row) / 2),
        spacing * row * Math.sqrt(0.75),
      ])
    );
    const heightAt = (x: number, z: number) =>
      1 +
      tallest * progress(-1.2, 1, (z - 0.4 * Math.abs(x)) / REACH_METRES) *
        (0.8 + 0.3 * jitter(x, z));
    if (level === 2) {
      return join(
        circle(3, 2.6).map(([x, z]) => column(2.7, heightAt(x, z), 4, false).move(x, 0, z)),
      );
    }
    return join(
      cells.map(([x, z]) =>
        column(
          spacing * (level === 0 ? 0.52 : 0.48),
          heightAt(x, z),
          6 - level,
          z > 0 && jitter(z, x) > 0.2,
        ).move(x, 0, z)
      ),
    );
  },
});

export const basaltSteps = cluster(5.5);
export const basaltOrgan = cluster(16);
