// The houses of a desert city: flat roofs, thick walls and open shops.

import {
  atHeight,
  chamfered,
  type Coat,
  coat,
  join,
  lathe,
  type Level,
  loft,
  type Mesh,
  polygon,
  repeat,
  shade,
  steps,
  stripe,
  tube,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { arcade, bright, masonry } from "../palette.ts";
import { block, hippedRoof } from "../parts/building.ts";
import { patch, post } from "../parts/carpentry.ts";
import { crowd } from "../parts/people.ts";
import { balcony, bracket, canopy, flowers } from "./fronts.ts";
import { DEPTH, dropShadow, house, jut, PLASTER, WIDTH } from "./house.ts";
import {
  carpet,
  CEDAR,
  dyed,
  frieze,
  glazed,
  lozenge,
  merlons,
  niche,
  onionDome,
  slit,
} from "./souk_parts.ts";

const { crimson, saffron, indigo, teal, magenta, cream } = dyed;
const GLOOM = coat("#4a2a30", "window");
const DOOR = coat("#1c68c8");

/** A flat roof behind a parapet, on beams whose ends stand out of the wall. */
function flatRoof(eaves: number, hasMerlons: boolean, level: Level): Mesh {
  const beam = tube([[0, 0, 0], [0, 0, 0.6]], 0.14, 4, CEDAR, { caps: shade(CEDAR, 1.6) });
  return join(
    hasMerlons && merlons(WIDTH, cream, level).move(0, 0.2, 0.1),
    level < 2 && jut(WIDTH, 0.01, 0.3, 0.2, cream).move(0, -0.1, 0),
    level === 0 && [
      steps(7, -3.9, 3.9).map((x) => beam.move(x, -0.75, 0)),
      dropShadow(WIDTH, 0.5).move(0, -0.1, 0),
    ],
    polygon(atHeight(chamfered(WIDTH + 0.2, DEPTH, 0), 0), shade(PLASTER, 0.85), UP)
      .move(0, 0, -DEPTH / 2),
  ).move(0, eaves, 0);
}

function studdedDoor(paint: Coat, level: Level): Mesh {
  return join(
    level === 0 && [
      repeat(
        8,
        (stud) =>
          lozenge(0.14, 0.14, arcade.gold).move(
            stud % 2 ? 0.4 : -0.4,
            1 + 0.55 * (stud >> 1),
            0.11,
          ),
      ),
      patch(0.05, 3.6, 0.11, shade(paint, 0.3)).move(0, 1.8, 0),
      patch(2.8, 4.4, 0.025, glazed.turquoise).move(0, 2.2, 0),
    ],
    niche([1.7, 3.7], paint, cream, level),
  ).move(0, -0.5, 0);
}

/** A shop open to the street, with shelves of wares. */
function booth(wares: Coat[], level: Level): Mesh {
  const cone = (paint: Coat) => lathe([[0.3, 0], [0, 0.55]], 4, paint, { crease: 180 });
  return join(
    level === 0 && [
      repeat(4, (index) => cone(stripe(index, ...wares)).move(0.62 * index - 0.93, 1.5, 0.2)),
      repeat(
        5,
        (index) =>
          lozenge(0.4, 0.55, stripe(index + 1, ...wares)).move(0.48 * index - 0.96, 2.7, 0.12),
      ),
      jut(2.6, 0, 1.5, 0.35, CEDAR),
    ],
    niche([2.7, 4.1], GLOOM, cream, level),
  ).move(0, -0.5, 0);
}

/** A latticed wooden bay, standing on y = 0. */
function oriel(width: number, wood: Coat, level: Level): Mesh {
  const columns = Math.round(width / 0.55);
  return join(
    level === 0
      ? repeat(3 * columns, (hole) =>
        lozenge(0.42, 0.5, masonry.window)
          .move(
            (hole % columns + 0.5 - columns / 2) * 0.5,
            1.2 + 0.55 * Math.floor(hole / columns),
            0.93,
          ))
      : patch(width - 0.5, 1.4, 0.93, masonry.window).move(0, 1.75, 0),
    level < 2 && jut(width, 0.01, 2.8, 0.9, wood),
    level === 0 && [
      patch(0.5, 1.4, width / 2 + 0.02, masonry.window).turnY(90).move(0, 1.75, 0.45).mirrored(),
      frieze(width, 0.5, 0).move(0, 0.45, 0.9),
      jut(width + 0.5, 2.8, 2.95, 1.25, shade(wood, 1.5)),
      bracket(0.85, wood).move(width / 2 - 0.3, 0, 0).mirrored(),
      dropShadow(width, 1.1),
    ],
  );
}

function hangingLantern(glass: Coat): Mesh {
  return join(
    lathe([[0, -0.45], [0.24, -0.1], [0.2, 0.15], [0, 0.4]], 4, { ...glass, finish: "glow" })
      .move(0, -0.45, 0.7),
    tube([[0, 0, 0], [0, 0, 0.75]], 0.04, 3, masonry.iron),
  );
}

const slits = (xs: number[], y: number, frame: Coat, level: Level) =>
  xs.map((x) => slit(frame, level).move(x, y, 0));

export const soukShop = house(8.4, (level) => [
  canopy(8.4, 1.6, [crimson, saffron], level).move(0, 4.4, 0.1),
  booth([saffron, crimson, bright.green], level).move(-2.3, 0, 0),
  carpet(1.7, 2.8, [crimson, indigo, saffron], level).move(0.9, 3.3, 0),
  carpet(1.7, 2.8, [teal, saffron, cream], level).move(3, 3.3, 0),
  slits([-2.8, 0, 2.8], 5.2, glazed.turquoise, level),
  flatRoof(8.4, true, level),
]);

export const soukDome = house(8.4, (level) => [
  studdedDoor(DOOR, level),
  slits([-3, 3], 1.2, cream, level),
  level === 0 && hangingLantern(saffron).move(1.9, 3.6, 0).mirrored(),
  frieze(WIDTH, 0.7, level).move(0, 4.5, 0),
  slits([-3.1, -0.7, 0.7, 3.1], 5.3, cream, level),
  join(
    onionDome(
      [10, 8, 4][level],
      [glazed.turquoise, shade(glazed.turquoise, 0.7)],
      level === 0 ? 0 : 2,
    )
      .scale(3).move(0, 1.1, 0),
    level < 2 && lathe([[2.9, 0], [2.9, 1.2]], 8, cream),
  ).move(0, 8.4, -3.6),
  flatRoof(8.4, false, level),
]);

export const soukOriel = house(11.6, (level) => [
  oriel(3.8, CEDAR, level).move(-1.9, 4.8, 0),
  canopy(3.6, 1.3, [teal, cream], level).move(-2.2, 4, 0.1),
  booth([glazed.cobalt, glazed.white, arcade.gold], level).move(-2.2, 0, 0),
  studdedDoor(CEDAR, level).move(2.4, 0, 0),
  slits([2.4], 5.3, glazed.cobalt, level),
  slits([-2.8, 0, 2.8], 8.4, cream, level),
  level === 0 && flowers(1.5, magenta).move(2.4, 5, 0.25),
  flatRoof(11.6, true, level),
]);

function pergola(level: Level): Mesh {
  const rows = [0, -2, -4].map((z) =>
    steps([7, 3, 1][level], -3.6, 3.6).map((x): Vec3 => [x, z === -2 ? 2.7 : 3.1, z])
  );
  return join(
    loft(rows, (_, column) => stripe(column, magenta, cream), { open: true, facing: UP })
      .swaying(([, y]) => 0.4 * (3.1 - y)).twoSided().softened(0.6),
    level < 2 && [0, -4].map((z) => post(3.6, z, 0, 3.2, 0.1, 3, CEDAR).mirrored()),
  );
}

export const soukTerrace = house(8.4, (level) => [
  level < 2 && crowd(3, 1.9, level === 0 ? 0 : 2, 9).scale(0.85).move(0, 8.2, -0.8),
  pergola(level).move(0, 8.4, -0.3),
  carpet(2, 3, [indigo, saffron, crimson], level).move(0, 7.4, 0.1),
  slits([-2.9, 2.9], 5.2, cream, level),
  [-2.2, 2.2].map((x) => booth([bright.orange, magenta, saffron], level).move(x, 0, 0)),
  level === 0 && hangingLantern(magenta).move(0, 3.7, 0),
  flatRoof(8.4, false, level),
]);

function windTower(level: Level): Mesh {
  return join(
    level < 2 &&
      join([-0.9, 0, 0.9].map((x) => patch(0.5, 2, 1.53, GLOOM).move(x, 2.6, 0))).around(4),
    block(3, 3, 0, 4, PLASTER),
    level < 2 && hippedRoof(3.8, 3.8, 1.2, 0, coat("#1c9c6c", "tiles")).move(0, 4, 0),
  );
}

export const soukTower = house(11.6, (level) => [
  balcony(6, DOOR, level).move(0, 4.9, 0),
  level === 0 && [
    flowers(2, magenta).move(-1.9, 5.9, 1.1),
    carpet(1.5, 1.5, [saffron, crimson, teal], 0).move(1.6, 6, 0.92),
  ],
  [-1.7, 0, 1.7].map((x) => niche([1.1, 2.5], masonry.window, cream, level).move(x, 5, 0)),
  slits([-2.6, 2.6], 8.4, DOOR, level),
  studdedDoor(teal, level).move(-2.4, 0, 0),
  booth([arcade.gold, arcade.deepGold], level).move(2, 0, 0),
  windTower(level).move(2.4, 11.6, -2.2),
  flatRoof(11.6, true, level),
]);
