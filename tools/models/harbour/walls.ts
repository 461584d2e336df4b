// Walls, out of doors and in, and the roofs that lift off rooms.

import {
  blend,
  type Coat,
  coat,
  jitter,
  join,
  lathe,
  type Mesh,
  panel,
  polygon,
  progress,
  repeat,
  shade,
  tube,
  UP,
} from "../kit/mod.ts";
import { arcade, masonry, timber } from "../palette.ts";
import { hippedRoof, walls } from "../parts/building.ts";
import { patch, shutteredWindow } from "../parts/carpentry.ts";
import { billow } from "../parts/foliage.ts";
import { capstone } from "./floors.ts";
import { harbour, prop, slab } from "./style.ts";

const ROOM_METRES = 2.8;
const ROOM_WALL_METRES = 0.4;
const BOX_LEAVES = coat("#1c7c5c", "foliage");
const BOX_SHOOTS = coat("#58b878", "foliage");
const WAINSCOT = coat("#2f9c9c", "wood");

function stoneWall(metres: number, height: number): Mesh {
  return join(
    walls(metres, 0.6, [0, 0.9, height - 0.2], [harbour.wall]),
    repeat(metres, (index) => {
      const stone = shade(harbour.coping, 0.88 + 0.12 * jitter(index, height));
      return capstone(0.98, 0.74, height - 0.22, height + 0.02 * jitter(index), stone)
        .move(index + 0.5 - metres / 2, 0, 0);
    }),
  );
}

export const harbourWall = prop(100, () => stoneWall(4, 2.6));
export const harbourWallShort = prop(60, () => stoneWall(2, 2.6));
export const lowWall = prop(100, () => stoneWall(4, 1.25));

export const wallPier = prop(70, () => [
  walls(0.9, 0.9, [0, 0.9, 2.75], [shade(harbour.wall, 1.2)]),
  slab(1.1, 1.1, 2.72, 2.92, harbour.coping),
  hippedRoof(0.96, 0.96, 0.4, 0, masonry.copper).move(0, 2.92, 0),
]);

/** Limewash between timbers, over a painted wainscot. */
function roomWall(metres: number): Mesh {
  const stud = slab(0.16, ROOM_WALL_METRES + 0.08, 0, ROOM_METRES - 0.1, timber.beam);
  return join(
    walls(metres, ROOM_WALL_METRES, [0, 0.9, 1, 2.6], [WAINSCOT, harbour.white, harbour.limewash]),
    slab(metres, ROOM_WALL_METRES + 0.12, 2.6, ROOM_METRES, harbour.coping),
    stud.move(metres / 2 - 0.08, 0, 0).mirrored(),
  );
}

const brace = () => patch(0.14, 1.95, 0.215, timber.beam).turnZ(34).move(1.35, 1.8, 0);

export const plainWall = prop(80, () => [roomWall(4), brace().mirrored().backed()]);
export const shortWall = prop(70, () => roomWall(2));

export const windowWall = prop(100, () => [
  roomWall(4),
  shutteredWindow(1, harbour.coral, 0).move(0, 1.8, 0.2)
    .keep(({ finish }) => finish !== "window").backed(),
  [-0.22, 0.22].map((x) => patch(0.4, 0.86, 0.28, coat("#5a8ad0", "ice")).move(x, 1.8, 0).backed()),
]);

export const doorway = prop(170, () => [
  roomWall(1).move(1.5, 0, 0).mirrored(),
  slab(2, 0.14, 2.45, ROOM_METRES - 0.1, timber.beam),
  slab(1.7, 1.3, 0, 0.05, coat("#e8d8c8", "plaster")),
]);

/** Its eaves are at y = 0, and its ridge runs along X between two gables with stone copings. */
export function pitchedRoof(width: number, depth: number, rise: number, tiles: Coat, gable: Coat) {
  const [x, z] = [width / 2, depth / 2], eave = [-0.3 * rise / z, z + 0.3] as const;
  const slope = polygon([[-x, ...eave], [x, ...eave], [x, rise, 0], [-x, rise, 0]], tiles, UP)
    .shaded(({ position: [, y] }) => y > 0 ? 1 : 0.7);
  const verge = tube([[x - 0.14, ...eave], [x - 0.14, rise + 0.04, 0]], 0.2, 4, harbour.coping);
  return join(
    join(slope, verge.mirrored()).backed(),
    tube([[-x, rise, 0], [x, rise, 0]], 0.17, 4, { ...shade(tiles, 1.3), finish: "plaster" }),
    panel([[-z, 0], [z, 0], [0, rise]], gable).turnY(90).move(x, 0, 0).mirrored(),
  );
}

export function chimney(foot: number, head: number): Mesh {
  const pot = lathe(
    [[0.16, head], [0.12, head + 0.4], [0, head + 0.3]],
    5,
    (row) => row === 0 ? masonry.tiles : masonry.iron,
  );
  return join(
    walls(1, 0.6, [foot, head], [masonry.brick]),
    slab(1.16, 0.76, head - 0.14, head, harbour.coping),
    pot.move(0.25, 0, 0).mirrored(),
  );
}

/** It faces +Z, and its sill is at the origin. */
export function dormer(tiles: Coat): Mesh {
  return join(
    walls(1.3, 2, [-0.3, 0.9], [harbour.white]).move(0, 0, -1),
    pitchedRoof(2.2, 1.3, 0.55, tiles, harbour.white).keep(({ finish }) => finish !== "plaster")
      .turnY(90).move(0, 0.9, -1.05),
    [-0.24, 0.24].map((x) => patch(0.4, 0.66, 0.03, masonry.window).move(x, 0.48, 0)),
  );
}

export const roomRoof = prop(200, () =>
  join(
    pitchedRoof(8, 8, 2.3, harbour.pantiles, harbour.limewash),
    dormer(harbour.pantiles).move(-1.2, 0.65, 2.9),
    chimney(1.4, 2.9).move(2.3, 0, -0.8),
  ).move(0, ROOM_METRES, 0));

export const smallRoof = prop(
  80,
  () => pitchedRoof(4, 4, 1.25, harbour.pantiles, harbour.limewash).move(0, ROOM_METRES, 0),
);

export const column = prop(130, () => [
  slab(0.9, 0.9, 0, 0.25, harbour.coping),
  lathe(
    [[0.43, 0.25], [0.38, 0.4], [0.33, 2.35], [0.46, 2.6]],
    10,
    (row, side) => row === 1 ? shade(harbour.limewash, side % 2 ? 1 : 0.8) : arcade.gold,
  ),
  capstone(0.95, 0.95, 2.58, ROOM_METRES, harbour.coping),
]);

export const hedge = prop(200, () => [
  slab(4, 1, 0, 0.3, harbour.wall),
  walls(3.85, 0.9, [0.3, 0.95], [BOX_LEAVES]),
  repeat(
    5,
    (index) =>
      billow(0.6, 0.45, 7, 1).turnY(50 * index).move(0.76 * (index - 2), 0.88, 0).finished(
        "foliage",
      ).recolour(({ position: [, y] }) => blend(BOX_LEAVES, BOX_SHOOTS, progress(0.85, 1.35, y))),
  ),
]);
