// An oil rig. Boats pass under it along Z, between legs 50 m apart.

import {
  atHeight,
  chamfered,
  circle,
  DOWN,
  join,
  lathe,
  type Level,
  lights,
  type Mesh,
  type Model,
  polygon,
  steps,
  stripe,
  tube,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, masonry, steel } from "../palette.ts";
import { block, bracing, girder, lattice, walls } from "../parts/building.ts";
import { patch } from "../parts/carpentry.ts";
import { FLOODLIGHT, lantern, WARNING_LIGHT } from "../parts/lamps.ts";
import { crowd } from "../parts/people.ts";
import { box20 } from "./freighter.ts";

const LEG = { x: 25, z: 17, radius: 3.8 };
const DECK = { width: 62, depth: 46, underY: 21, topY: 25 };
const DERRICK_METRES = 40;
const FLARE: Vec3 = [50, 47, 16];
const UNDER_LAMPS = [-13, 13].flatMap((x) => [-LEG.z, 0, LEG.z].map((z): Vec3 => [x, 16.5, z]));

function leg(level: Level): Mesh {
  const heights = level < 2 ? [-8, 3, 5, 6.5, 8, DECK.underY] : [-8, DECK.underY];
  const coats = level < 2
    ? [steel.rust, steel.yellow, steel.dark, steel.white, steel.yellow]
    : [steel.yellow];
  return lathe(heights.map((y): Vec2 => [LEG.radius, y]), [10, 8, 5][level], (row) => coats[row])
    .move(LEG.x, 0, LEG.z);
}

function underside(level: Level): Mesh {
  const { width, depth, underY } = DECK;
  const across = (y: number, z: number): [Vec3, Vec3] => [[-LEG.x, y, z], [LEG.x, y, z]];
  const along = (y: number): [Vec3, Vec3] => [[LEG.x, y, -LEG.z], [LEG.x, y, LEG.z]];
  return join(
    polygon(atHeight(chamfered(width, depth, 0), underY), steel.grey, DOWN),
    level < 2 && [
      (level === 0 ? [-LEG.z, 0, LEG.z] : [-LEG.z, LEG.z]).map((z) => [
        girder(...across(17.2, z), 0.55, steel.orange),
        bracing(across(underY, z), across(17.2, z), 10, 0.35, steel.orange),
      ]),
      join(
        bracing(along(5), along(underY), 2, 0.8, steel.white),
        girder(...along(5), 0.8, steel.white),
      ).mirrored(),
      UNDER_LAMPS.map((at) => lantern(1).scale(1.8).move(...at)),
    ],
  );
}

function quarters(level: Level): Mesh {
  const rows = [2.2, 5.4, 8.6];
  const windows = (width: number, proud: number) =>
    join(
      rows.map((y) =>
        steps(Math.round(width / 3.5), -width / 2, width / 2).map((x) =>
          patch(1.8, 1.2, proud, masonry.window).move(x, y, 0)
        )
      ),
    );
  return join(
    block(18, 30, 0, 11, steel.white),
    level < 2 && [windows(14, 15.15).around(2), walls(18.4, 30.4, [10, 11.2], [steel.orange])],
    level === 0 && windows(24, 9.15).turnY(-90),
    lathe([[2, 11], [10, 14], [10, 14.8]], 8, steel.grey).move(-7, 0, 0),
    polygon(atHeight(circle(8, 10), 14.8), steel.teal, UP).move(-7, 0, 0),
  );
}

/** A covered lifeboat, slung along X. */
function lifeboat(): Mesh {
  return tube(
    [-3.6, -2.6, 2.2, 3.6].map((x): Vec3 => [x, 0, 0]),
    [0.3, 1.4, 1.4, 0.2],
    6,
    steel.orange,
  );
}

function topsides(level: Level): Mesh {
  const half = DERRICK_METRES / 2;
  return join(
    quarters(level).move(-20, 0, 0),
    block(13, 13, 0, 7, steel.blue).move(3, 0, 0),
    lattice(10, 6.5, half, [6, 4, 2][level], steel.red).move(3, 7, 0),
    lattice(6.5, 3, half, [6, 4, 2][level], steel.white).move(3, 7 + half, 0),
    block(4.4, 4.4, 0, 2.5, steel.red).move(3, 7 + DERRICK_METRES, 0),
    level < 2 && [
      [-14, -5].map((z) =>
        lathe(
          [[3.6, 0], [3.6, 6], [3.6, 7], [3.6, 8], [0, 9.4]],
          8,
          (row) => row === 1 ? steel.red : steel.white,
        ).move(24, 0, z)
      ),
      block(2.6, 2.6, 0, 12, steel.yellow).move(14, 0, -18),
      lattice(1.8, 0.5, 26, [8, 3][level], steel.yellow).turnX(-52).turnY(-25).move(14, 11, -18),
      [steel.teal, steel.red].map((paint, index) =>
        box20(paint, level).turnY(90).move(10 + 3 * index, 2.8 * index, 18)
      ),
      [-22, -12].map((x) => lifeboat().move(x, -1.5, DECK.depth / 2 + 1.4).backed()),
      crowd(9, 1.7, 2).scale(1.2).move(0, 0, DECK.depth / 2 - 1.2).around(2),
    ],
  ).move(0, DECK.topY, 0);
}

export const oilRig: Model = {
  budgets: [2100, 1500, 340],
  shadeReachMetres: 0,
  sockets: [
    ...lights(FLOODLIGHT, [
      ...UNDER_LAMPS.map(([x, y, z]): Vec3 => [x, y - 0.8, z]),
      [-10, 37, 16],
      [-10, 37, -16],
      [3, 52, 0],
    ]),
    ...lights(WARNING_LIGHT, [[3, 76, 0]]),
    ...lights({ colour: "#ff8a30", metres: 55, always: true }, [FLARE]),
    { name: "fire", position: FLARE, scale: 4 },
  ],
  build(level) {
    const { width, depth, underY, topY } = DECK;
    const boom = (y: number): [Vec3, Vec3] => [[width / 2 - 2, y, FLARE[2]], FLARE];
    const warning = steps(15, -width / 2 + 2, width / 2 - 2).map((x, index) =>
      patch(width / 16, 1.1, depth / 2 + 0.15, stripe(index, bright.yellow, bright.ink))
        .move(x, underY + 0.6, 0)
    );
    return join(
      leg(level).mirrored().backed(),
      underside(level),
      block(width, depth, underY, topY, steel.red, steel.grey),
      topsides(level),
      girder(...boom(underY), 0.6, steel.grey),
      level < 2 &&
        [
          join(warning).backed(),
          girder(...boom(topY + 4), 0.4, steel.grey),
          bracing(boom(underY), boom(topY + 4), 7, 0.25, steel.grey),
        ],
    );
  },
};
