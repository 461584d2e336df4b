// What a boat wears while a power-up lasts. Each shares its origin with the boat.

import {
  centreOf,
  jitter,
  join,
  lathe,
  length,
  type Model,
  panel,
  polygon,
  repeat,
  steps,
  subtract,
  sum,
  times,
  tube,
  turned,
  unit,
  type Vec3,
} from "../kit/mod.ts";
import { arcade, livery } from "../palette.ts";

const SHIELD_RADIUS = 3.2;

/** Puts a pentagon on top, and none between the chase camera and the boat. */
const CORNER_UP_DEGREES = -58.3;

/** The twenty faces of an icosahedron whose edges are two long. */
function icosahedron(): Vec3[][] {
  const golden = (1 + Math.sqrt(5)) / 2;
  const corners = [-1, 1].flatMap((a) =>
    [-golden, golden].flatMap((b): Vec3[] => [[0, a, b], [a, b, 0], [b, 0, a]])
  );
  const after = (from: Vec3) =>
    corners.slice(corners.indexOf(from) + 1).filter((to) => length(subtract(to, from)) < 2.1);
  return corners.flatMap((a) =>
    after(a).flatMap((b) => after(b).filter((c) => after(a).includes(c)).map((c) => [a, b, c]))
  );
}

/** A geodesic bubble with a lit pentagon at each of its twelve corners. */
export const shield: Model = {
  budgets: [320, 180, 20],
  shadeReachMetres: 0,
  build(level) {
    const cuts = [4, 3, 1][level];
    const facets = icosahedron().map(([a, b, c]) => {
      const at = (i: number, j: number) =>
        unit(sum([times(a, cuts - i - j), times(b, i), times(c, j)]));
      return repeat(cuts, (i) =>
        repeat(cuts - i, (j) => {
          const upright = [at(i, j), at(i + 1, j), at(i, j + 1)];
          const inverted = [at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)];
          const isLit = cuts > 1 && [i, j, cuts - 1 - i - j].includes(cuts - 1);
          return [
            polygon(upright, isLit ? arcade.whiteLight : livery.paint, at(i, j)),
            i + j < cuts - 1 && polygon(inverted, livery.paint, at(i, j)),
          ];
        }));
    });
    return join(facets)
      .edit(({ position }) => ({ normal: position }))
      .shaded((_, face) => face.finish === "glow" ? 1 : 0.7 + 0.3 * jitter(...centreOf(face)))
      .turnX(CORNER_UP_DEGREES)
      .turnY(180)
      .scale(SHIELD_RADIUS);
  },
};

/** A coil below the keel, on a red foot. */
export const spring: Model = {
  budgets: [260, 80, 28],
  shadeReachMetres: 0,
  build(level) {
    const turns = [3, 2, 1][level];
    const coil = steps(turns * [8, 5, 3][level]).map((t): Vec3 => {
      const angle = 2 * Math.PI * turns * t;
      return [0.65 * Math.cos(angle), -0.2 - 1.5 * t, 0.65 * Math.sin(angle)];
    });
    return join(
      tube(coil, 0.15, [4, 3, 3][level], arcade.goldLight)
        .shaded(({ normal: [, y] }) => 0.7 + 0.4 * y),
      lathe([[0, -1.95], [1, -1.9], [0, -1.55]], [12, 6, 4][level], arcade.red),
    );
  },
};

/** Two rockets on a yoke, either side of the pilot so that the chase camera still sees past. */
export const booster: Model = {
  budgets: [280, 80, 28],
  shadeReachMetres: 0,
  build(level) {
    const { red, gold, iron, whiteLight } = arcade;
    const pod = turned(
      [
        [0, -1.35, whiteLight, 1],
        [0.17, -0.95, livery.afterburn, 0],
        [0.22, -0.7, iron, 2],
        [0.3, -0.7, iron, 0],
        [0.2, -0.5, red, 1],
        [0.3, -0.35, livery.white, 0],
        [0.3, 0, red, 0],
        [0.3, 0.45, gold, 2],
        [0, 0.95, gold, 2],
      ],
      [7, 4, 3][level],
      level,
    );
    const fin = panel([[0.25, -0.45], [0.7, -0.7], [0.25, 0.2]], gold).twoSided().turnY(-45);
    return join(
      join(pod, level < 2 && fin).turnX(-86).move(0.85, 1.15, 1.6).mirrored(),
      level < 2 &&
        tube(
          [[-0.85, 1.1, 1.6], [-0.5, 0.6, 1.6], [0.5, 0.6, 1.6], [0.85, 1.1, 1.6]],
          0.1,
          3,
          iron,
        ),
    );
  },
};
