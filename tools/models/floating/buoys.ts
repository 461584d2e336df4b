// Gate buoys and lane markers. Left and right differ in shape as well as in colour.

import {
  type Coat,
  join,
  lathe,
  type Level,
  type Mesh,
  type Model,
  panel,
  turned,
  type Turning,
  type Vec2,
} from "../kit/mod.ts";
import { bright } from "../palette.ts";
import { chevron } from "../parts/lettering.ts";

/** A board that points to +X. */
function arrowBoard(colour: Coat, level: Level): Mesh {
  const outline: Vec2[] = level === 2
    ? [[0, -0.8], [2.2, 0], [0, 0.8]]
    : [[0, -0.62], [1.7, -0.62], [2.3, 0], [1.7, 0.62], [0, 0.62]];
  const face = join(panel(outline, colour), level < 2 && chevron(bright.white).move(1.6, 0, 0.06));
  return face.backed().softened(0.6);
}

function gateBuoy(
  profile: readonly Turning[],
  colour: Coat,
  inward: 1 | -1,
  boardY: number,
): Model {
  return {
    budgets: [170, 54, 18],
    shadeReachMetres: 0.3,
    build: (level) =>
      join(
        turned(profile, [9, 5, 4][level], level),
        arrowBoard(colour, level).scale(inward, 1, 1).move(0, boardY, 0),
      ),
  };
}

const { red, green, white, orange, lamp } = bright;

/** A straight drum under a round head. */
export const buoyLeft = gateBuoy(
  [
    [1, -0.7, red, 2],
    [1.35, 0.3, white, 0],
    [0.88, 0.6, red, 0],
    [0.88, 1.3, white, 1],
    [0.88, 2.05, red, 1],
    [0.88, 2.7, red, 0],
    [0.2, 3.05, red, 0],
    [0.72, 3.5, red, 0],
    [0.76, 4.15, red, 2],
    [0, 4.55, red, 2],
  ],
  red,
  1,
  2.9,
);

/** A spire with a pointed cap. */
export const buoyRight = gateBuoy(
  [
    [1.2, -0.7, green, 2],
    [1.35, 0.35, white, 0],
    [1, 0.65, green, 0],
    [0.76, 1.5, white, 1],
    [0.55, 2.3, green, 1],
    [0.25, 3.4, green, 0],
    [0.72, 3.45, green, 0],
    [0.16, 4.3, lamp, 0],
    [0, 4.6, green, 2],
  ],
  green,
  -1,
  2.9,
);

/** A round float that narrows to a mooring spike. */
const MARKERS: readonly (readonly Vec2[])[] = [
  [[0, -0.3], [0.44, 0.05], [0.37, 0.38], [0.09, 0.56], [0, 0.9]],
  [[0.45, -0.2], [0.4, 0.36], [0, 0.7]],
];

export const marker: Model = {
  budgets: [40, 12],
  shadeReachMetres: 0,
  build: (level) =>
    lathe(MARKERS[level], [6, 4][level], (row) => row === [2, 1][level] ? white : orange, {
      crease: 180,
    }),
};
