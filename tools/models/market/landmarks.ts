// What a driver steers by, and drives under.

import {
  ASTERN,
  circle,
  type Coat,
  coat,
  DOWN,
  join,
  lathe,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  panel,
  polygon,
  repeat,
  shade,
  steps,
  stripe,
  turned,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { arcade, bright, masonry } from "../palette.ts";
import { archway, block, hippedRoof, walls } from "../parts/building.ts";
import { patch, post } from "../parts/carpentry.ts";
import { FESTIVE, flagpole } from "../parts/flags.ts";
import { LAMPLIGHT } from "../parts/lamps.ts";
import { clock } from "../town/church.ts";
import { fixture } from "./fixture.ts";
import { casement, TRIM } from "./fronts.ts";
import {
  dyed,
  frieze,
  glazed,
  merlons,
  niche,
  onionDome,
  pointedHead,
  slit,
} from "./souk_parts.ts";
import { tiledRoof } from "./town_houses.ts";

const { limestone, sandstone, brick } = masonry;
const PLUM = coat("#8a3a9c", "tiles");
const ADOBE = coat("#ffd48c", "plaster");
const ROSE = coat("#ffcf96", "stone");
const PLUM_STONE = coat("#a04cb0", "stone");
const UPLIGHT = { colour: "#ffc880", metres: 24 };
const FOOT_Y = -1.5;

/** From the right springing to the left. */
const roundHead = (width: number, spring: number, rise: number, level: Level): Vec2[] =>
  steps(level === 0 ? 9 : 5, 0, Math.PI).map((
    a,
  ) => [width / 2 * Math.cos(a), spring + rise * Math.sin(a)]);

/** A wall facing +Z that is pierced by an arch, with the vault that runs back from it. */
function archedWall(
  head: Vec2[],
  [width, height, depth]: Vec3,
  [wall, ...voussoirs]: Coat[],
): Mesh {
  const [half, spring] = head[0];
  const opening: Vec2[] = [[half, FOOT_Y], ...head, [-half, FOOT_Y]];
  const rim = head.map(([x, y]): Vec3 => [x * (1 + 1 / half), y + (y - spring) * 0.3, 0.08]);
  const at = (z: number) => ([x, y]: Vec2): Vec3 => [x, y, z];
  const front = { open: true, facing: ASTERN };
  return join(
    loft([head.map(at(0.08)), rim], (_, stone) => stripe(stone, ...voussoirs), front),
    loft([head.map(at(0)), head.map(([x]): Vec3 => [x, height, 0])], wall, front),
    panel([[half, FOOT_Y], [width / 2, FOOT_Y], [width / 2, height], [half, height]], wall)
      .mirrored(),
    loft([opening.map(at(0.08)), opening.map(at(-depth))], wall, { open: true, facing: DOWN })
      .softened(0.3).shaded(({ position }) => position[2] < 0 ? 0.5 : 0.75),
  ).shaded(({ position }) => position[1] < 0 ? 0.75 : 1).softened(0.2);
}

/** It is so large that it keeps its finest level far off, and has no use for a middle one. */
function landmark(build: (level: Level) => Mesh, lamps: Vec3[], light = UPLIGHT): Model {
  return {
    ...fixture([1400, 600], (level) => build(level === 0 ? 0 : 2)),
    sockets: lights(light, lamps),
  };
}

const ends = (width: number, depth: number, height: number, wall: Coat) =>
  walls(width, depth, [FOOT_Y, height], [wall]).without([0, 0, 1]).without([0, 0, -1]);

export const townGate = landmark(
  (level) =>
    join(
      join(
        [-4.5, 0, 4.5].map((x, bay) =>
          casement(coat("#b8283c"), bay, level === 0 ? 1 : 2).move(x, 9.7, 0)
        ),
        archedWall(roundHead(12, 4, 3.4, level), [18.2, 11.4, 2.5], [ROSE, brick, TRIM]),
      ).move(0, 0, 2.5).backed(),
      ends(18.2, 5, 11.4, limestone),
      tiledRoof(18.2, 5, 2.8, PLUM, level === 0 ? 0 : 2).finished("tiles").move(0, 11.4, 0),
      level === 0 && flagpole(4, 2.6, bright.yellow, level).move(0, 14, 0),
    ),
  [[0, 6, 0]],
  LAMPLIGHT,
);

export const soukGate = landmark(
  (level) =>
    join(
      join(
        merlons(18.2, ADOBE, level === 0 ? 1 : 2).move(0, 14, 0),
        frieze(18.2, 1.4, level).move(0, 12.9, 0),
        level === 0 && panel(circle(8, 1), glazed.turquoise).move(5.6, 10.4, 0.06).mirrored(),
        archedWall(
          pointedHead(12, 11, level === 0 ? 0 : 1).map(([x, y]) => [x, 4 + (y - 2.9) * 0.75]),
          [
            18.2,
            14,
            2.5,
          ],
          [ADOBE, glazed.cobalt, glazed.turquoise],
        ),
      ).move(0, 0, 2.5).backed(),
      ends(18.2, 5, 14, ADOBE),
      block(18.2, 5, 13.9, 14, ADOBE),
      onionDome(level === 0 ? 8 : 4, [arcade.gold], level).scale(1.7).move(7.2, 14, 0).mirrored(),
    ),
  [[0, 7, 0]],
  LAMPLIGHT,
);

const ceiling = (side: number, y: number, paint: Coat) =>
  polygon(circle(4, side * Math.SQRT1_2).map(([x, z]): Vec3 => [x, y, z]), shade(paint, 0.6), DOWN);

/** The back of a pierced wall, as seen from under the crossing. */
const lined = (wall: Mesh, depth: number, level: Level) =>
  join(
    wall,
    level === 0 && wall.keep(({ vertices }) => vertices.every(({ position }) => position[2] === 0))
      .scale(1, 1, -1).shaded(() => 0.55).move(0, 0, -depth),
  );

export const clockTower = landmark((level) =>
  join(
    join(
      lined(
        archedWall(roundHead(9, 4.6, 3.6, level), [15, 11, 3], [ROSE, PLUM_STONE, TRIM]),
        3,
        level,
      )
        .move(0, 0, 7.5),
      level === 0 && flagpole(4, 2.6, FESTIVE[1], level).move(7.2, 12, 7.2),
      join(
        clock(1).scale(1.15).move(0, 24.5, 0),
        level === 0 && [-4, 4].map((x) => patch(1, 17, 0.1, limestone).move(x, 20.5, 0)),
        level === 0 && casement(coat("#1f8a62"), 1, 1).scale(1.3).move(0, 17.5, 0),
        [-2.4, 0, 2.4].map((x) => archway(1.6, 4, masonry.window, 1).move(x, 30.6, -0.4)),
      ).move(0, 0, 4.5),
    ).around(4),
    ceiling(9.2, 9, limestone),
    block(16, 16, 11, 12, sandstone).twoSided(),
    hippedRoof(15, 15, 5, 0, PLUM).move(0, 12, 0),
    walls(9, 9, [12, 29], [coat("#ff9a78", "plaster")]),
    block(10.4, 10.4, 29, 29.9, TRIM).twoSided(),
    walls(8, 8, [29.9, 35.6], [limestone]),
    ceiling(10.4, 35.6, sandstone),
    lathe([[7.4, 35.6], [4, 38.5], [1.6, 44], [0, 51]], 4, PLUM, { crease: 30 }),
    lathe([[0, 50], [0.8, 51.2], [0, 52.4]], 4, arcade.gold),
  ), [[0, 7, 0], [0, 19, 9], [0, 19, -9], [9, 19, 0], [-9, 19, 0]]);

function spire(level: Level): Mesh {
  const { cream } = dyed;
  return join(
    turned(
      [
        [1.6, 0, cream, 2],
        [1.45, 6, glazed.cobalt, 1],
        [1.42, 7.2, cream, 1],
        [1.3, 11, glazed.turquoise, 2],
        [2.2, 12.4, cream, 1],
        [2.2, 13.2, cream, 0],
        [1.1, 13.2, cream, 2],
        [1.1, 16, cream, 2],
      ],
      level === 0 ? 8 : 5,
      level,
    ),
    onionDome(level === 0 ? 8 : 5, [arcade.gold], 2).scale(1.5).move(0, 16, 0),
  );
}

export const greatDome = landmark((level) =>
  join(
    join(
      merlons(12, ADOBE, level === 0 ? 1 : 2).scale(2, 1.5, 1).move(0, 16, 12),
      frieze(24, 1.8, level).move(0, 14.7, 12),
      level === 0 &&
        [1.5, 7.5].map((y) =>
          niche([2, 4], glazed.cobalt, glazed.white, 1).move(10, y, 12).mirrored()
        ),
      lined(
        archedWall(
          pointedHead(14, 12.4, level === 2 ? 1 : 0).map(([x, y]) => [x, 5 + (y - 2.95) * 0.65]),
          [
            24,
            16,
            5,
          ],
          [ADOBE, glazed.turquoise, glazed.white],
        ),
        5,
        level,
      ).move(0, 0, 12),
      spire(2).move(10.2, 16, 10.2),
    ).around(4),
    ceiling(14.2, 13, glazed.cobalt),
    block(24, 24, 15.9, 16, ADOBE),
    lathe([[8.6, 16], [8.6, 21]], 12, dyed.cream),
    level === 0 &&
      niche([1.8, 3.2], masonry.window, glazed.cobalt, 2).move(0, 17.4, 8.3).turnY(90).around(12),
    onionDome(level === 0 ? 16 : 8, [glazed.turquoise, shade(glazed.turquoise, 0.62)], level)
      .scale(10).move(0, 21, 0),
  ), [[0, 9, 0], [0, 20, 13], [0, 20, -13], [13, 20, 0], [-13, 20, 0]]);

export const soukSpire = landmark((level) =>
  join(
    join(
      frieze(7, 1.4, level).move(0, 32.6, 0),
      merlons(7, ADOBE, level === 0 ? 1 : 2).move(0, 34, 0),
      [20, 27].map((y) => slit(glazed.turquoise, level === 0 ? 1 : level).scale(1.8).move(0, y, 0)),
    ).move(0, 0, 3.5).around(4),
    block(7, 7, FOOT_Y, 34, coat("#e8905c", "plaster")),
    spire(level).scale(1.3, 0.75, 1.3).move(0, 34, 0),
  ), [[0, 38, 4], [0, 38, -4]]);

const WATER = coat("#38c8e8", "gloss");
const FOAM = coat("#e4f8ff", "gloss");

export const fountain = landmark(
  (level) => {
    const sides = level === 0 ? 12 : 8;
    const jet = loft(
      [[2.1, 3.5, 0.1], [2.6, 3.2, 0.16], [2.95, 2.3, 0.2], [3.1, 0.9, 0.3]].map((
        [z, y, x],
      ): Vec3[] => [[-x, y, z], [x, y, z]]),
      (row) => row === 1 ? WATER : FOAM,
      { open: true },
    ).twoSided().softened(0.7).swaying(([, y]) => 0.04 * (3.5 - y));
    return join(
      turned(
        [
          [4.3, -0.6, sandstone, 2],
          [4.1, 1, limestone, 1],
          [4.4, 1.3, limestone, 2],
          [3.8, 1.3, sandstone, 1],
          [3.7, 1, WATER, 2],
          [0.9, 1, limestone, 2],
          [0.5, 2.6, limestone, 1],
          [2.2, 3.5, WATER, 2],
          [0.45, 3.45, limestone, 2],
          [0.3, 4.7, limestone, 0],
          [1.2, 5.2, WATER, 1],
          [0.2, 5.2, FOAM, 1],
          [0.45, 6.6, FOAM, 0],
          [0, 7.1, FOAM, 2],
        ],
        sides,
        level,
      ),
      jet.around(level === 0 ? 8 : 4),
      level === 0 &&
        repeat(4, (side) => post(0, 4.1, 1.2, 1.8, 0.3, 4, arcade.gold).turnY(45 + 90 * side)),
    );
  },
  [[0, 3, 3.6], [0, 3, -3.6]],
  { colour: "#9ce0ff", metres: 13 },
);
