// A container ship broken in two. Each half has its torn end at z = 0, and the bow points to -Z.

import {
  ASTERN,
  type Coat,
  curve,
  jitter,
  join,
  lathe,
  lerp,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  polygon,
  reflected,
  repeat,
  shade,
  steps,
  stripe,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { bright, masonry, steel } from "../palette.ts";
import { block, bracing, girder, walls } from "../parts/building.ts";
import { patch } from "../parts/carpentry.ts";
import { FLOODLIGHT, WARNING_LIGHT } from "../parts/lamps.ts";

const HALF_BEAM = 10;
const DECK_Y = 11;
const BOX = { width: 2.8, height: 2.8, length: 8 };
const CARGO = [
  steel.orange,
  steel.teal,
  steel.yellow,
  steel.blue,
  steel.white,
  steel.red,
  steel.teal,
];

/** Up the ship's side: the share of the beam, the height, and the paint from there on. */
const STRAKES: readonly (readonly [beam: number, y: number, paint: Coat])[] = [
  [0.55, -12, steel.red],
  [0.95, -2, steel.red],
  [1, 3.6, steel.white],
  [1, 4.3, steel.blue],
  [1, DECK_Y - 1, steel.white],
  [1, DECK_Y, steel.white],
];

/** A ribbed shipping container that lies along Z on the origin. */
export function box20(paint: Coat, level: Level): Mesh {
  const { width, height, length } = BOX;
  return join(
    block(width, length, 0, height, paint),
    level === 0 &&
      steps(3, -2.9, 2.9).map((z) =>
        patch(0.6, height - 0.5, width / 2 + 0.06, shade(paint, 0.6)).move(z, height / 2, 0).turnY(
          90,
        ).mirrored()
      ),
  );
}

/** `length` is negative for the bow, whose stem rakes forward. */
function hull(length: number, fullness: (t: number) => number, level: Level): Mesh {
  const stations = steps([9, 6, 3][level]);
  const rows = stations.map((t) =>
    STRAKES.map(([beam, y]): Vec3 => [
      HALF_BEAM * beam * fullness(t),
      y + (y > 5 && length < 0 ? 3 * t ** 3 : 0),
      t === 0 ? 1.8 * jitter(y, length) : length * t * lerp(1, 1 + y / 70, t ** 3),
    ])
  );
  const plating = loft(rows, (_, strake) => STRAKES[strake][2], {
    open: true,
    facing: [1, 0, 0],
    crease: 35,
  })
    .edit(({ position: [, y, z], colour }) => ({
      colour: jitter(y, z) > 0.55 || Math.abs(z) < 2 ? steel.rust.colour : colour,
    }));
  const transom = rows.at(-1)!;
  return join(
    plating.mirrored(),
    loft(rows.map((row) => [row.at(-1)!, reflected(row.at(-1)!)]), shade(steel.rust, 0.8), {
      open: true,
      facing: UP,
    }),
    loft([transom, transom.map(reflected)], (_, strake) => STRAKES[strake][2], {
      open: true,
      facing: ASTERN,
    }),
    tornEnd(level).turnY(length < 0 ? 0 : 180),
  );
}

/** The hold, laid open towards +Z: a bulkhead, broken decks and frames, and cargo about to go. */
function tornEnd(level: Level): Mesh {
  const side = (x: number) =>
    polygon([[x, -6, 1], [x, DECK_Y, 1], [x, DECK_Y, -4], [x, -6, -4]], shade(steel.rust, 0.5), [
      -x,
      0,
      0,
    ]);
  return join(
    patch(2 * HALF_BEAM, DECK_Y + 8, -4, shade(steel.rust, 0.3)).move(0, (DECK_Y - 8) / 2, 0),
    level < 2 && [
      side(HALF_BEAM - 0.2).mirrored(),
      [3, 7, DECK_Y - 0.3].map((y) =>
        join(repeat(6, (plate) => {
          const x = (plate / 3 - 1) * HALF_BEAM;
          return polygon([[x, y, -4], [x + HALF_BEAM / 3, y, -4], [x + 3, y - 0.5, 0], [
            x + 1,
            y - 1 + jitter(x, y),
            1.5 + jitter(y, x),
          ]], steel.rust);
        })).twoSided()
      ),
      steps(5, -8.5, 8.5).map((x) =>
        girder(
          [x, -3, -1],
          [x + 2.5 * jitter(x), 8 + 6 * jitter(x, 1), 1 + jitter(x, 2)],
          0.3,
          shade(steel.rust, 1.3),
        )
      ),
      [-4.5, 3].map((x, index) =>
        box20(CARGO[2 * index], level).turnX(14).turnY(4 * x).move(x, 3.4 + 4 * index, -2.6)
      ),
    ],
  );
}

/** Stacks across the deck at each of `bays`, some of them gone overboard. */
function cargo(bays: readonly number[], level: Level): Mesh {
  return join(
    bays.map((z) =>
      level === 2
        ? block(17, BOX.length, DECK_Y, DECK_Y + 5, stripe(Math.abs(z), ...CARGO)).move(0, 0, z)
        : steps(5, -7.5, 7.5).map((x, row) =>
          repeat(
            Math.round(2 + 1.4 * jitter(x, z)),
            (tier) =>
              box20(stripe(row * 3 + tier * 2 + Math.abs(z), ...CARGO), row % 5 === 0 ? level : 1)
                .turnY(3 * tier * jitter(tier, x, z)).move(x, DECK_Y + tier * BOX.height, z),
          )
        )
    ),
  );
}

function accommodation(level: Level): Mesh {
  const portholes = (count: number, proud: number) =>
    join(
      [2.5, 5.7, 8.9].map((y) =>
        repeat(count, (index) =>
          patch(1.2, 1.1, proud, masonry.window).move((index - (count - 1) / 2) * 2.7, y, 0))
      ),
    );
  return join(
    block(16, 11, 0, 11, steel.white),
    block(22, 7, 11, 14.4, steel.white),
    walls(22.2, 7.2, [12.3, 13.6], [masonry.window]),
    lathe(
      [[2.8, 0], [2.6, 13], [2.5, 15.5], [2.4, 17.5]],
      [10, 6, 4][level],
      (row) => [steel.orange, steel.white, steel.dark][row],
      { caps: steel.dark },
    ).move(0, 0, 8.5),
    level < 2 && [
      portholes(5, 5.65).around(2),
      portholes(3, 8.15).turnY(90).around(2),
      girder([0, 14, 0], [0, 22, 0], 0.3, steel.white),
      girder([-3, 19.5, 0], [3, 19.5, 0], 0.2, steel.white),
    ],
  );
}

/** A derrick that has swung out over the break, 22 m above the water. */
function fallenDerrick(level: Level): Mesh {
  const tip: Vec3 = [1, 27, -30];
  const chord = (x: number): [Vec3, Vec3] => [[x, 19, 6], tip];
  return join(
    block(3, 3, DECK_Y, 23, steel.yellow).move(0, 0, 7),
    girder(...chord(1.6), 0.5, steel.yellow),
    level < 2 && [
      girder([-1, 22.5, 6], tip, 0.5, steel.yellow),
      bracing(chord(1.6), [[-1, 22.5, 6], tip], 11, 0.25, steel.yellow),
      join(
        girder([1, 26, -18], [1, 20, -18], 0.12, steel.dark),
        box20(bright.red, level).twoSided().turnX(24).move(1, 17.5, -19),
      ).swaying(([, y]) => 0.08 * Math.max(0, 26 - y)),
    ],
  );
}

const WRECK = { shadeReachMetres: 0, grounded: true } as const;

export const freighterBow: Model = {
  ...WRECK,
  budgets: [1100, 800, 130],
  sockets: [...lights(FLOODLIGHT, [[0, 13, 3]]), ...lights(WARNING_LIGHT, [[3, 32, -34.5]])],
  build: (level) =>
    join(
      hull(-46, curve(1, 1, 0.97, 0.7, 0), level),
      cargo([-10, -19], level),
      level < 2 && [
        girder([0, DECK_Y, -40], [0, DECK_Y + 14, -40], 0.4, steel.white),
        girder([-3, DECK_Y + 10, -40], [3, DECK_Y + 10, -40], 0.25, steel.white),
        block(9, 4, DECK_Y, DECK_Y + 3.5, steel.white).move(0, 0, -31),
      ],
    ).turnZ(-7).turnX(11),
};

export const freighterStern: Model = {
  ...WRECK,
  budgets: [1500, 1200, 190],
  sockets: [
    ...lights(FLOODLIGHT, [[-2, 21, -9], [8, 28, 30], [-15, 25, 30]]),
    { name: "smoke", position: [-4, 31, 42], scale: 4 },
  ],
  build: (level) =>
    join(
      hull(50, curve(1, 1, 1, 0.95, 0.72), level),
      cargo([14, 23], level),
      accommodation(level).move(0, DECK_Y, 36),
      fallenDerrick(level),
    ).turnZ(8).turnX(-4),
};

export const container: Model = {
  budgets: [30, 10],
  shadeReachMetres: 0,
  build: (level) => box20(steel.orange, level).move(0, -1.7, 0).turnZ(16).turnX(7).scale(0.8),
};
