// Floating signs that cheer the racers on, or warn of a turn.

import {
  atDepth,
  chamfered,
  circle,
  type Coat,
  join,
  lathe,
  type Level,
  loft,
  type Mesh,
  type Model,
  panel,
  stripe,
  type Vec2,
} from "../kit/mod.ts";
import { bright } from "../palette.ts";
import { post } from "../parts/carpentry.ts";
import { chevron, lettering } from "../parts/lettering.ts";

const HALF_THICKNESS = 0.14;

function float(radius: number, colour: Coat, sides: number, level: Level): Mesh {
  const profile: Vec2[] = level === 0
    ? [[0.8, -0.5], [1, 0.15], [0.72, 0.55], [0, 0.7]]
    : [[1, -0.4], [0.8, 0.45], [0, 0.7]];
  return lathe(profile, sides, (_, column) => stripe(column, colour, bright.white)).scale(
    radius,
    1,
    radius,
  );
}

/** Corners that alternate between an ellipse and a smaller one, as in a comic's exclamation. */
function burst(points: number): Vec2[] {
  return circle(2 * points).map(([x, y], index) =>
    index % 2 ? [x * 2.5, y * 1.42] : [x * 3.05, y * 1.9]
  );
}

function cheer(text: string, size: Vec2, outline: readonly Vec2[], ground: Coat, ink: Coat): Model {
  const fan = (scale: number, paint: Coat) =>
    panel([[0, 0], ...outline, outline[0]], paint).scale(scale);
  return {
    budgets: [380, 220],
    shadeReachMetres: 0,
    build(level) {
      const board = level === 0
        ? join(fan(1, bright.white), fan(0.9, ground).move(0, 0, 0.05))
        : fan(1, ground);
      const words = lettering(text, ink).scale(...size, 1).turnZ(4).move(
        0,
        0,
        HALF_THICKNESS + 0.11,
      );
      const faces = join(board.move(0, 0, HALF_THICKNESS).backed(), words.around(2)).softened(0.6);
      const rim = loft(
        [atDepth(outline, -HALF_THICKNESS), atDepth(outline, HALF_THICKNESS)],
        bright.white,
      );
      return join(
        join(faces, rim).move(0, 4.5, 0),
        post(0, 0, 0.5, 3.6, 0.14, [6, 3][level], bright.white),
        float(1.3, ground, [10, 6][level], level),
      );
    },
  };
}

export const signGo = cheer(
  "GO!",
  [2, 1.9],
  circle(14).map(([x, y]) => [x * 2.6, y * 1.65]),
  bright.green,
  bright.white,
);
export const signWow = cheer("WOW!", [1.45, 1.45], burst(8), bright.pink, bright.white);
export const signFaster = cheer(
  "FASTER!",
  [1.08, 1.5],
  chamfered(6, 2.7, 0.55),
  bright.yellow,
  bright.ink,
);

export const signTurn: Model = {
  budgets: [90, 30],
  shadeReachMetres: 0,
  build(level) {
    const face = join(
      panel(chamfered(6, 2.4, level === 0 ? 0.3 : 0), bright.yellow),
      (level === 0 ? [-1.9, 0, 1.9] : [-1.3, 1.3]).map((x) =>
        chevron(bright.ink).scale(2).move(x, 0, 0.06)
      ),
    ).move(0, 2.5, 0.1).softened(0.6);
    const leg = level === 0
      ? join(
        post(0, 0, 0.2, 3.5, 0.1, 3, bright.white),
        lathe([[0.6, -0.5], [0.8, 0.25], [0, 0.65]], 6, bright.red),
      )
      : lathe([[0.7, -0.5], [0, 1.6]], 3, bright.red);
    return join(face.backed(), leg.move(2.1, 0, 0).mirrored());
  },
};
