// What cannot be gone into: sheds and houses, a crane, a statue and the street's lamps.

import {
  ball,
  type Coat,
  coat,
  extrude,
  join,
  lathe,
  lights,
  type Mesh,
  panel,
  tube,
  type Vec3,
} from "../kit/mod.ts";
import { arcade, bright, masonry, timber } from "../palette.ts";
import { archway, walls } from "../parts/building.ts";
import { door, lifebuoy, patch, shutteredWindow } from "../parts/carpentry.ts";
import { lantern } from "../parts/lamps.ts";
import { crate } from "./cargo.ts";
import { harbour, prop, slab } from "./style.ts";
import { chimney, dormer, pitchedRoof } from "./walls.ts";

const LAMP_Y = 3.1;

function casement(size: number, shutters: Coat): Mesh {
  const bars = [patch(size, 0.1, 0.1, timber.dark), patch(0.1, size, 0.1, timber.dark)];
  return join(shutteredWindow(size, shutters, 0), bars);
}

function loadingDoor(width: number, height: number, paint: Coat): Mesh {
  return join(
    archway(width + 0.5, height + 0.25, harbour.coping, 0).move(0, 0, 0.04),
    archway(width, height, paint, 0).move(0, 0, 0.08),
    patch(0.07, height, 0.1, masonry.iron).move(0, height / 2, 0),
  );
}

const GLAZED = coat("#48a898", "tiles");
const BRICK = coat("#d8704c", "cobbles");

export const warehouse = prop(560, () => {
  const loft = (x: number) => casement(0.9, harbour.teal).move(x, 3.4, 0);
  const bay = join(
    pitchedRoof(8, 6, 2.1, harbour.slate, BRICK).turnY(90).move(0, 4.3, 0),
    join(
      loadingDoor(2.2, 2.5, harbour.teal),
      loft(1.6).mirrored(),
      lathe(
        [[0.5, 0.03], [0.36, 0.05], [0, 0.05]],
        8,
        (row) => row ? masonry.window : harbour.coping,
      ).turnX(90).move(0, 5, 0),
      tube([[0, 4.2, 0], [0, 4.2, 0.9]], 0.13, 4, timber.beam, { caps: timber.plank }),
      tube([[0, 4.1, 0.75], [0, 3.1, 0.75]], 0.035, 3, harbour.rope),
    ).move(0, 0, 4).backed(),
  );
  return [
    walls(12, 8, [0, 1, 2.7, 2.85, 4.3], [
      harbour.wall,
      BRICK,
      harbour.coping,
      BRICK,
    ]),
    bay.move(3, 0, 0).mirrored(),
    loft(2).mirrored().move(0, 0, 6).turnY(90).mirrored(),
  ];
});

export const cottage = prop(420, () => {
  const bloom = (x: number) => ball(0.17, 4, 2, x ? bright.pink : bright.yellow).move(x, 1.3, 0.2);
  const window = join(
    casement(1, harbour.white).move(0, 1.9, 0),
    slab(1.2, 0.3, 1, 1.25, harbour.white).move(0, 0, 0.15),
    [-0.38, 0, 0.38].map(bloom),
  );
  return [
    walls(8, 6, [0, 0.7, 3.1], [harbour.wall, harbour.colourwash]),
    pitchedRoof(8, 6, 2, GLAZED, harbour.colourwash).move(0, 3.1, 0),
    chimney(4, 5.7).turnY(90).move(3.2, 0, 0),
    join(
      join(door(harbour.teal, 0), window.move(2.4, 0, 0).mirrored()).move(0, 0, 3),
      dormer(GLAZED).move(0, 3.5, 2.4),
    ).backed(),
  ];
});

export const netShed = prop(300, () => {
  const float = (x: number, index: number) =>
    ball(0.17, 5, 3, index % 2 ? bright.white : bright.orange).move(x, 1.5 + 0.2 * index, 2.12);
  return [
    walls(4, 4, [0, 0.5, 2.6], [harbour.wall, harbour.paintwork]),
    pitchedRoof(4, 4, 1.3, GLAZED, harbour.white).turnY(90).move(0, 2.6, 0),
    join(
      door(harbour.coral, 0).move(-0.7, 0, 2),
      panel([[0.3, 2.2], [0.5, 0.9], [1.1, 0.6], [1.7, 1], [1.8, 2.2]], harbour.net).move(
        0,
        0,
        2.05,
      ),
    ).backed(),
    [0.6, 1.5].map(float),
    lifebuoy(8, 4).scale(0.8).move(0, 3.05, 2.08),
  ];
});

export const dockCrane = prop(420, () => {
  const tip: Vec3 = [3.2, 5.4, 0], top: Vec3 = [0, 5, 0];
  const paint = coat("#ffc83a", "wood");
  return [
    lathe(
      [[1, 0], [1, 1.1], [0.9, 1.3], [0, 1.3]],
      10,
      (row) => row ? harbour.coping : harbour.wall,
    ),
    lathe(
      [[0.85, 1.3], [0.8, 2.6], [1.05, 2.55], [0.2, 3.3]],
      8,
      (row) => row ? harbour.slate : harbour.coral,
      { crease: 30 },
    ),
    tube([[0, 3, 0], top], 0.2, 4, paint, { caps: paint }),
    [-0.5, 0.5].map((z) => tube([[0.6, 1.9, z], tip], 0.13, 4, paint)),
    tube([[-0.9, 2.6, 0], top, tip, [3.2, 3.9, 0]], 0.04, 3, harbour.rope),
    lathe([[0.1, 0.12], [0.35, 0.1], [0.35, -0.1], [0.1, -0.12]], 7, masonry.iron).turnX(90)
      .move(...tip),
    crate(0.8, 0.8, 0.7, timber.plank).turnY(25).move(3.2, 3.2, 0).swaying(() => 0.05),
  ];
});

export const admiralStatue = prop(480, () => {
  const bronze = coat("#58cdb4", "gloss");
  const bicorne = extrude(
    [[0, 0], [-0.62, -0.06], [-0.3, 0.3], [0, 0.4], [0.3, 0.3], [0.62, -0.06]],
    0.24,
    bronze,
  );
  return [
    lathe(
      [[1, 0], [1, 1.2], [1.06, 1.3], [0.8, 1.45], [0.75, 1.9], [0, 1.9]],
      8,
      (row) => row % 3 ? harbour.coping : harbour.wall,
      { crease: 30 },
    ),
    join(
      tube([[0.18, 0, 0], [0.16, 0.6, 0]], 0.14, 5, bronze).mirrored(),
      lathe([[0.48, 0.45], [0.46, 0.9], [0.38, 1.35], [0.12, 1.5]], 8, bronze),
      ball(0.25, 7, 4, bronze).move(0, 1.66, 0),
      bicorne.move(0, 1.8, 0),
      ball(0.15, 5, 2, arcade.gold).move(0.38, 1.42, 0).mirrored(),
      tube([[-0.36, 1.3, 0], [-0.68, 1, 0.05], [-0.42, 0.85, -0.1]], 0.11, 5, bronze),
      tube([[0.36, 1.3, 0], [0.5, 1.35, -0.35], [0.16, 1.66, -0.5]], 0.11, 5, bronze),
      tube([[0.08, 1.68, -0.2], [0.14, 1.8, -1]], [0.05, 0.11], 5, arcade.gold, { caps: bronze }),
    ).scale(1.3).move(0, 1.9, 0),
  ];
});

export const harbourLamp = prop(120, () => [
  lathe([[0.22, 0], [0.2, 0.3], [0.08, 0.6], [0.06, LAMP_Y - 0.3]], 5, arcade.iron),
  tube([[-0.4, 2.5, 0], [0.4, 2.5, 0]], 0.04, 3, arcade.iron),
  lantern(0, harbour.gaslight).scale(0.85).warp(([x, y, z]) => [
    x * (y > 0.2 ? 0.75 : 1),
    y + LAMP_Y,
    z * (y > 0.2 ? 0.75 : 1),
  ]),
], lights({ colour: "#40e0e0", metres: 2.9 }, [[0, LAMP_Y, 0]]));
