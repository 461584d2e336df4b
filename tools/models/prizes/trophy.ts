import { join, type Model, spline, steps, tube, turned } from "../kit/mod.ts";
import { arcade, livery } from "../palette.ts";
import { star } from "../parts/stars.ts";

const { gold, deepGold, whiteLight } = arcade;
const handle = spline([0.5, 1.8, 0], [0.95, 1.85, 0], [0.92, 1.35, 0], [0.3, 1.05, 0]);

/** A two-handled cup that stands on its origin. */
export const trophy: Model = {
  budgets: [380, 110, 28],
  shadeReachMetres: 0,
  build: (level) =>
    join(
      turned(
        [
          [0.56, 0, livery.navy, 2],
          [0.5, 0.3, livery.navy, 1],
          [0.38, 0.3, gold, 0],
          [0.11, 0.52, deepGold, 2],
          [0.2, 0.7, gold, 0],
          [0.11, 0.85, deepGold, 1],
          [0.46, 1.15, gold, 1],
          [0.58, 1.55, gold, 0],
          [0.58, 1.88, gold, 0],
          [0.68, 2, deepGold, 2],
          [0, 1.6, deepGold, 2],
        ],
        [12, 6, 4][level],
        level,
      ),
      level < 2 && tube(steps([7, 3][level]).map(handle), 0.08, [4, 3][level], gold).mirrored(),
      level === 0 && star(0.27, whiteLight).move(0, 1.58, 0.59).backed(),
    ).softened(0.35),
};
