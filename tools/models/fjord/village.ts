// A fishing village of painted timber under snow. Each building's front is towards -Z.

import {
  type Coat,
  coat,
  extrude,
  jitter,
  join,
  type Level,
  lights,
  type Mesh,
  type Model,
  panel,
  steps,
  tube,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, timber } from "../palette.ts";
import { block, gabledRoof, girder, hippedRoof, walls } from "../parts/building.ts";
import { board, door, patch, pile } from "../parts/carpentry.ts";
import { LAMPLIGHT, lantern } from "../parts/lamps.ts";
import { frost, icicle } from "./frost.ts";

const PAINT = {
  red: coat("#c9281e", "wood"),
  ochre: coat("#f0a81e", "wood"),
  tar: coat("#5a3424", "wood"),
};
/** The days are dark enough for the lamps never to go out. */
const LIT_PANE = coat("#ffc25a", "glow");
const STOCKFISH = coat("#d8c090");
const HOUSE = { width: 6.4, depth: 8, eaves: 4.2, rise: 3.2 };
const BUILDING = { shadeReachMetres: 0, grounded: true } as const;

function litWindow(level: Level): Mesh {
  if (level > 0) return patch(1.2, 1.4, 0.12, LIT_PANE);
  return join(
    patch(1.6, 1.8, 0.06, bright.white),
    patch(1.2, 1.4, 0.1, LIT_PANE),
    patch(0.12, 1.4, 0.14, bright.white),
    patch(1.2, 0.12, 0.14, bright.white),
  );
}

/** A thick quilt that overhangs a gable's slopes. */
function snowyRoof(width: number, depth: number, rise: number, wall: Coat, level: Level): Mesh {
  const [x, z] = [width * 0.58, depth / 2 + 0.55];
  const section: Vec2[] = [[x, -0.16 * rise], [x + 0.1, 0.5 - 0.16 * rise], [0, rise + 0.65], [
    0,
    rise,
  ]];
  if (level === 2) return gabledRoof(width, depth, rise, frost.snow, wall);
  return join(
    extrude(section, 2 * z, frost.snow).mirrored().softened(0.4),
    panel([[-width / 2, 0], [width / 2, 0], [0, rise]], wall).move(0, 0, depth / 2).backed(),
  );
}

function house(paint: Coat, foot: number, level: Level): Mesh {
  const { width, depth, eaves, rise } = HOUSE;
  const heights = steps(level === 0 ? 6 : 1, foot, eaves);
  const pane = litWindow(level);
  return join(
    walls(width, depth, heights, level === 0 ? [board(paint, 0), board(paint, 1)] : [paint]),
    snowyRoof(width, depth, rise, paint, level).move(0, eaves, 0),
    join(
      pane.move(-1.4, 2.3, 0),
      level < 2 &&
        [pane.scale(0.8).move(0, 5, 0), door(bright.white, 1).scale(1.3).move(1.4, 0, 0)],
    )
      .move(0, 0, depth / 2).backed(),
    join((level < 2 ? [-1.9, 1.9] : [0]).map((z) => pane.move(z, 2.3, width / 2))).turnY(90)
      .mirrored(),
    level < 2 &&
      block(0.9, 0.9, eaves, eaves + rise + 1.3, timber.dark, frost.snow).move(1.3, 0, 1),
    level === 0 && join(
      walls(0.4, 0.4, [foot, eaves], [bright.white]).move(width / 2 - 0.1, 0, depth / 2 - 0.1),
      [0.6, 2.2, 3.8].map((z) => icicle([width * 0.57, eaves - 0.4, z], 1 + 0.4 * jitter(z))),
    ).mirrored().backed(),
  );
}

const cabin = (paint: Coat): Model => ({
  ...BUILDING,
  budgets: [300, 80, 32],
  sockets: [{ name: "smoke", position: [1.3, HOUSE.eaves + HOUSE.rise + 1.3, 1], scale: 0.6 }],
  build: (level) => house(paint, -3, level),
});

export const redCabin = cabin(PAINT.red);
export const ochreCabin = cabin(PAINT.ochre);

const DECK_METRES = 2.6;
const PORCH_LAMP: Vec3 = [3.9, DECK_METRES + 3.2, -5.6];

export const boathouse: Model = {
  ...BUILDING,
  budgets: [440, 130, 46],
  sockets: lights(LAMPLIGHT, [PORCH_LAMP]),
  build: (level) =>
    join(
      house(PAINT.red, 0, level).move(0, DECK_METRES, 1),
      block(9, 12, level < 2 ? DECK_METRES - 0.5 : -1, DECK_METRES, timber.dark, frost.snow),
      level < 2 && [
        join([-5.4, 0, 5.4].map((z) => pile(4, z, DECK_METRES - 0.2, level))).mirrored(),
        girder([PORCH_LAMP[0], DECK_METRES, PORCH_LAMP[2]], PORCH_LAMP, 0.12, timber.dark),
        lantern(level).move(...PORCH_LAMP),
      ],
      level === 0 && [-1, 1].map((side) =>
        girder([4 * side, 0, -5.4], [-4 * side, DECK_METRES - 0.4, -5.4], 0.14, timber.beam)
      ),
    ),
};

/** Its roofs climb in tiers, and a carved dragon's neck springs from each gable. */
export const staveChurch: Model = {
  ...BUILDING,
  budgets: [420, 260, 110],
  sockets: lights(LAMPLIGHT, [[0, 4, -9]]),
  build(level) {
    const dragon = tube(
      [[0, 0, 0], [0, 0.7, 1.3], [0, 2, 1.7], [0, 2.2, 2.7]],
      [0.4, 0.3, 0.28, 0],
      3,
      PAINT.red,
    );
    const storey = (width: number, depth: number, foot: number, eaves: number) =>
      join(
        walls(width, depth, [foot, eaves], [PAINT.tar]),
        snowyRoof(width, depth, width * 0.7, PAINT.tar, level).move(0, eaves, 0),
        litWindow(level).move(0, eaves + 0.6, depth / 2).backed(),
        level < 2 && dragon.move(0, eaves + width * 0.7, depth / 2).backed(),
      );
    return join(
      walls(12, 15, [-4, 3.6], [PAINT.tar]),
      hippedRoof(14.4, 17.4, 6, 4, frost.snow).move(0, 3.4, 0),
      join([-3.6, 0, 3.6].map((x) => litWindow(1).move(x, 1.9, 0))).move(0, 0, 7.5).backed(),
      join([-4, 0, 4].map((x) => litWindow(1).move(x, 1.9, 6))).turnY(90).mirrored(),
      storey(7.5, 10.5, 4, 9),
      storey(4, 5, 11, 16),
      walls(1.8, 1.8, [17, 21], [PAINT.tar]),
      hippedRoof(3, 3, 7, 0, frost.snow).move(0, 20.8, 0),
    );
  },
};

/** Cod dry on it in the wind. */
export const fishRack: Model = {
  ...BUILDING,
  budgets: [170, 40],
  build(level) {
    const fish = (x: number, y: number) =>
      panel(
        [[x, y], [x - 0.24, y - 1], [x, y - 1.5], [x + 0.24, y - 1]],
        board(STOCKFISH, Math.round(3 * x + 30)),
      )
        .swaying(([, at]) => 0.1 * (y - at));
    const rail = (y: number, z: number) =>
      join(
        level === 0 && girder([-5, y, 0], [5, y, 0], 0.1, timber.beam),
        (level === 0
          ? join(steps(11, -4, 4).map((x) => fish(x, y)))
          : patch(8, 1.2, 0, STOCKFISH).move(0, y - 0.7, 0)).twoSided().softened(0.5),
      ).move(0, 0, z);
    return join(
      girder([4.5, -1, 2.4], [4.5, 6, -0.4], 0.16, timber.beam).mirrored().backed(),
      rail(5, 0),
      rail(3, -0.9),
    );
  },
};
