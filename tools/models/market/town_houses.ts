// The houses of a hill town: shutters, window boxes and tiled roofs.

import {
  type Coat,
  coat,
  extrude,
  join,
  type Level,
  type Mesh,
  panel,
  repeat,
  shade,
  tube,
  type Vec2,
} from "../kit/mod.ts";
import { bright, masonry, timber } from "../palette.ts";
import { archedWindow, block, gabledRoof } from "../parts/building.ts";
import { patch } from "../parts/carpentry.ts";
import { crowd } from "../parts/people.ts";
import {
  balcony,
  bracket,
  canopy,
  casement,
  doorway,
  flowers,
  pane,
  shopFront,
  signboard,
  TRIM,
} from "./fronts.ts";
import { dropShadow, house, jut, PLASTER, SHOP_METRES, storeyY, WIDTH } from "./house.ts";
import { eavesRoof, gableRoof } from "./roofs.ts";

const [GREEN, BLUE, WINE] = ["#1f8a62", "#2468c4", "#b8283c"].map((hex) => coat(hex));
const SLATE = coat("#5a6c9c", "tiles");
const OAK = coat("#5e3422", "wood");

function windows(xs: number[], storeys: number[], shutters: Coat | undefined, level: Level): Mesh {
  return join(
    storeys.map((storey) =>
      xs.map((x, bay) =>
        casement(shutters, 5 * storey + bay + xs.length, level).move(x, storeyY(storey), 0)
      )
    ),
  );
}

const stringCourse = (y: number, level: Level) =>
  level === 0 && jut(WIDTH, y - 0.12, y + 0.12, 0.14, TRIM);

const drainpipe = (eaves: number, level: Level) =>
  level === 0 && tube([[4.4, -0.5, 0.1], [4.4, eaves, 0.1]], 0.11, 3, masonry.copper);

export const houseShop = house(10.6, (level) => [
  canopy(6.2, 1.5, [bright.red, bright.white], level).move(-1.1, 4.15, 0.12),
  shopFront(5.8, GREEN, [bright.orange, bright.yellow, bright.red], level).move(-1.1, 0, 0),
  doorway(GREEN, level).move(3.2, 0, 0),
  windows([-2.9, 0, 2.9], [0, 1], GREEN, level),
  drainpipe(10.6, level),
  eavesRoof(10.6, 3, masonry.tiles, level),
]);

const BELL_GABLE: Vec2[] = [[4.5, 0], [4.5, 0.9], [3.3, 1.2], [2.4, 2.3], [2, 3.9], [1.1, 4.9]];

export const houseGable = house(10.6, (level) => {
  const right = BELL_GABLE.filter((_, index) => level < 2 || index % 5 === 0);
  const outline: Vec2[] = [
    [0, 0],
    ...right,
    [0, 5.3],
    ...right.map(([x, y]): Vec2 => [-x, y]).reverse(),
  ];
  return [
    canopy(3.2, 1.2, [bright.blue, bright.white], level).move(2.7, 4, 0.12).mirrored(),
    shopFront(3, BLUE, [bright.pink, timber.thatch], level).move(2.7, 0, 0).mirrored(),
    doorway(BLUE, level),
    windows([-3.1, -1.05, 1.05, 3.1], [0, 1], undefined, level),
    level < 2 && archedWindow(1.1, 1.9, level).move(0, 11.9, 0),
    stringCourse(SHOP_METRES + 0.1, level),
    stringCourse(10.6, level),
    level === 0 && tube(outline.slice(2, -1).map(([x, y]) => [x, y + 10.6, -0.1]), 0.3, 4, TRIM),
    (level === 0 ? extrude(outline, 0.4, PLASTER, TRIM) : panel(outline, PLASTER)).move(
      0,
      10.6,
      -0.2,
    ),
    gableRoof(10.6, 3.6, 0.5, level),
  ];
});

export const houseBalcony = house(13.8, (level) => [
  balcony(7.4, masonry.iron, level).move(0, SHOP_METRES + 0.4, 0),
  level < 2 &&
  crowd(3, 2.1, level === 0 ? 0 : 2, 4).scale(0.8, 0.8, 0.6).move(0, SHOP_METRES + 0.55, 0.4),
  level === 0 && flowers(1, bright.pink).move(3, SHOP_METRES + 1.4, 1.1).mirrored(),
  level < 2 && archedWindow(1.7, 2.4, level).move(2.8, 0.9, 0).mirrored(),
  level === 0 && join(
    patch(0.08, 2.4, 0.16, TRIM).move(0, 2.1, 0),
    [1.7, 2.5].map((y) => patch(1.7, 0.08, 0.16, TRIM).move(0, y, 0)),
  ).move(2.8, 0, 0).mirrored(),
  doorway(WINE, level),
  [-2.3, 2.3].map((x) => pane(1.3, 2.3, 0.08).move(x, storeyY(0), 0)),
  level < 2 && patch(2.6, 2.4, 0.04, BLUE).move(2.3, storeyY(0), 0).mirrored(),
  windows([-2.3, 2.3], [1, 2], BLUE, level),
  drainpipe(13.8, level),
  eavesRoof(13.8, 2.6, shade(masonry.tiles, 1.15), level),
]);

/** The upper storeys stand out over the street. */
const JETTY_METRES = 0.6;

function framing(level: Level): Mesh {
  const beam = ([ax, ay]: Vec2, [bx, by]: Vec2) =>
    patch(0.26, Math.hypot(bx - ax, by - ay), ax === bx ? 0.035 : 0.025, OAK)
      .turnZ(Math.atan2(ax - bx, by - ay) * 180 / Math.PI).move((ax + bx) / 2, (ay + by) / 2, 0);
  return join(
    [4.35, 7.4, 10.5].map((y) => patch(WIDTH, 0.3, 0.045, OAK).move(0, y, 0)),
    join(
      [1.2, 3, 4.37].map((x) => beam([x, 4.2], [x, 10.6])),
      [4.2, 7.4].map((y) => [
        beam([3, y], [4.37, y + 3.2]),
        beam([0, y], [1.2, y + 3.2]),
        level === 0 && beam([1.2, y], [0, y + 3.2]),
      ]),
      beam([4.3, 10.6], [0, 14.8]),
      beam([1.2, 10.6], [1.2, 13.6]),
    ).mirrored(),
  );
}

export const houseTimber = house(10.6, (level) => [
  join(
    windows([-2.1, 2.1], [0, 1], undefined, level).move(0, 0, 0.02),
    pane(1, 1.2, 0.08).move(0, 11.9, 0),
    level < 2 && framing(level),
    panel([[-4.5, 10.6], [4.5, 10.6], [0, 15]], TRIM).move(0, 0, 0.01),
  ).move(0, 0, JETTY_METRES),
  jut(WIDTH - 0.02, SHOP_METRES, 10.6, JETTY_METRES, TRIM).finished("plaster"),
  level === 0 && repeat(4, (index) => bracket(JETTY_METRES, OAK).move(2.8 * index - 4.2, 4.2, 0)),
  signboard("INN", WINE, level).move(1.3, 3.55, 0),
  shopFront(5, OAK, [], level).scale(1, 0.88, 1).move(1.3, 0, 0),
  doorway(OAK, level).move(-2.8, 0, 0),
  level === 0 && dropShadow(WIDTH, 1).move(0, SHOP_METRES, 0),
  gableRoof(10.75, 4.6, -0.9, level).scale(1.05, 1, 1),
]);

function dormer(level: Level): Mesh {
  return join(
    pane(0.9, 1, 0.85).move(0, 0.8, 0),
    block(1.4, 1.6, 0, 1.5, TRIM),
    level === 0 && gabledRoof(1.5, 1.4, 0.7, SLATE, TRIM).move(0, 1.5, 0),
  );
}

export const houseCafe = house(7.6, (level) => [
  canopy(8.4, 1.7, [bright.yellow, bright.white], level).move(0, 4.1, 0.12),
  signboard("TEA", WINE, level).scale(1.25).move(0, 5.6, 0),
  shopFront(8.2, WINE, [], level),
  windows([-3, 3], [0], coat("#28b0b8"), level),
  level === 0 && flowers(2.5, bright.red).move(0, 4.65, 0.25),
  level < 2 && dormer(level).move(2, 7.9, -0.9).mirrored(),
  eavesRoof(7.6, 4.4, SLATE, level),
]);
