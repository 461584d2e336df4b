// A pontoon with a step for each of the first three boats. It is seen from +Z.

import {
  add,
  AHEAD,
  atHeight,
  between,
  box,
  chamfered,
  circle,
  coat,
  DOWN,
  join,
  type Level,
  type Mesh,
  type Model,
  panel,
  steps,
  stripe,
  tube,
  type Vec3,
} from "../kit/mod.ts";
import { arcade, bright } from "../palette.ts";
import { decking } from "../parts/carpentry.ts";
import { bunting, FESTIVE, flagpole } from "../parts/flags.ts";
import { lettering } from "../parts/lettering.ts";
import { star } from "../parts/stars.ts";

const DECK = { width: 16, depth: 8.4, y: 0.55 };
const STEP = { width: 4.4, depth: 6 };
const KEEL_METRES = 0.3;
const POLE_METRES = 7;

const PLACES = [
  { name: "first", x: 0, top: 3, side: bright.red, medal: arcade.goldLight },
  { name: "second", x: -4.5, top: 2.3, side: bright.blue, medal: coat("#c8d2e0", "glow") },
  { name: "third", x: 4.5, top: 1.8, side: bright.green, medal: coat("#dc8440", "glow") },
];

function step(index: number, level: Level): Mesh {
  const { x, top, side, medal } = PLACES[index];
  const height = top - DECK.y;
  const badge = join(
    panel(circle([14, 8, 5][level], 0.4), medal),
    level < 2 && lettering(`${index + 1}`, bright.ink).scale(0.56).move(0, 0, 0.02),
  ).scale(height).move(0, DECK.y + height / 2 - 0.1, STEP.depth / 2 + 0.03);
  const spangle = star(0.17 * height, arcade.whiteLight)
    .move(1.55, DECK.y + height / 2 - 0.1, STEP.depth / 2 + 0.03);
  return join(
    box(STEP.width, height - 0.02, STEP.depth, side).without(DOWN).softened(0.4)
      .move(0, DECK.y + height / 2, 0),
    level < 2 &&
      box(STEP.width + 0.2, 0.2, STEP.depth + 0.2, bright.white, level === 0 ? 0.06 : 0)
        .move(0, top - 0.1, 0),
    badge,
    level === 0 && spangle.mirrored(),
  ).move(x, 0, 0);
}

/** A striped rubber ring round the deck. */
function fender(level: Level): Mesh {
  const corners = atHeight(chamfered(DECK.width + 0.5, DECK.depth + 0.5, 0.8), 0.15);
  const path = corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const count = level === 0 && index % 2 ? 5 : 1;
    return steps(count).slice(0, -1).map((t) => between(from, to, t));
  });
  const cloth = (row: number) => stripe(row, bright.white, bright.pink);
  return tube([...path, path[0]], 0.55, [5, 3][level], cloth);
}

function flags(level: Level): Mesh {
  const [x, z] = [DECK.width / 2 - 0.5, DECK.depth / 2 - 0.5];
  const feet: Vec3[] = [[-x, 0, z], [-x, 0, -z], [0, 0, -z], [x, 0, -z], [x, 0, z]];
  const heights = [0.65, 1, 1.25, 1, 0.65].map((share) => share * POLE_METRES);
  const tie = (index: number): Vec3 => add(feet[index], [0, heights[index] - 1.2, 0]);
  return join(feet.map((foot, index) => [
    flagpole(heights[index], 2, stripe(index, ...FESTIVE.slice(0, 4)), level).move(...foot),
    index > 0 && bunting(tie(index - 1), tie(index), 0.6, [10, 5][level]),
  ])).move(0, DECK.y, 0);
}

export const podium: Model = {
  budgets: [1200, 400, 80],
  shadeReachMetres: 0,
  sockets: PLACES.map(({ name, x, top }) => ({
    name,
    position: [x, top + KEEL_METRES, 0],
    facing: AHEAD,
  })),
  build: (level) =>
    join(
      decking(DECK.width, DECK.depth, [14, 6, 1][level]).move(0, DECK.y, 0),
      PLACES.map((_, index) => step(index, level)),
      level < 2 && [fender(level), flags(level)],
    ),
};
