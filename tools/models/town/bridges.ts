// What spans a canal 26 m wide, along X: a stone bridge between two towers, and strings of lanterns.

import {
  ASTERN,
  coat,
  DOWN,
  jitter,
  join,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  shade,
  steps,
  stripe,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { arcade, bright, masonry } from "../palette.ts";
import { archedWindow, archway, girder, hippedRoof, walls } from "../parts/building.ts";
import { patch } from "../parts/carpentry.ts";
import { bunting, flagpole } from "../parts/flags.ts";
import { LAMPLIGHT, lantern, streetLamp } from "../parts/lamps.ts";
import { crowd } from "../parts/people.ts";

const ARCH = { halfSpan: 13.4, springY: 2.6, rise: 6.6, halfDepth: 3.2 };
const TOWER_X = 17;

const parapetY = (x: number) => 12.2 - 3.2 * (x / ARCH.halfSpan) ** 2;

function span(level: Level): Mesh {
  const { halfSpan, springY, rise, halfDepth } = ARCH;
  const angles = steps([13, 7, 4][level], 0, Math.PI);
  const ring = (grow: number, z: number) =>
    angles.map((
      a,
    ): Vec3 => [(halfSpan + grow) * Math.cos(a), springY + (rise + grow) * Math.sin(a), z]);
  const top = (drop: number, z: number) =>
    ring(0, z).map(([x]): Vec3 => [x, parapetY(x) - drop, z]);
  const facing = { open: true, facing: ASTERN };
  const voussoir = (_: number, column: number) =>
    shade(masonry.limestone, column % 2 ? 0.78 : 1.05);
  return join(
    loft(
      steps(level === 0 ? 5 : 1, -halfDepth, halfDepth).map((z) => ring(0, z)),
      (row, column) =>
        shade(stripe(row, masonry.limestone, masonry.brick), 0.85 + 0.15 * jitter(row, column)),
      {
        open: true,
        facing: DOWN,
      },
    ),
    join(
      loft([ring(0, halfDepth), top(0, halfDepth)], masonry.brick, facing),
      level < 2 && [
        loft([ring(0, halfDepth + 0.15), ring(1.1, halfDepth + 0.15)], voussoir, facing),
        loft([top(1, halfDepth + 0.25), top(-0.1, halfDepth + 0.25)], masonry.limestone, facing),
      ],
      level === 0 && [
        steps(14, -11, 11).map((x) =>
          patch(0.55, 0.6, halfDepth + 0.32, shade(masonry.sandstone, 0.35)).move(
            x,
            parapetY(x) - 0.5,
            0,
          )
        ),
        archway(1.5, 2, arcade.gold, 0).turnZ(180).move(0, 11.1, halfDepth + 0.4),
      ],
    ).backed(),
    level < 2 &&
      loft([top(0.9, -halfDepth), top(0.9, halfDepth)], masonry.paving, { open: true, facing: UP }),
  );
}

function tower(level: Level): Mesh {
  const { limestone, sandstone, tiles } = masonry;
  return join(
    level === 2 ? walls(7.4, 8, [0, 16], [sandstone]) : walls(7.4, 8, [0, 8.4, 9.1, 15.2, 16], [
      sandstone,
      limestone,
      coat("#ffd9a0", "plaster"),
      limestone,
    ]),
    hippedRoof(8.8, 9.4, 4.6, 0, tiles).move(0, 16, 0),
    level < 2 && join(
      archway(3.2, 4.6, shade(sandstone, 0.15), level).move(0, 1.6, 0.1),
      [-1.3, 1.3].map((x) => archedWindow(1.3, 3, level).move(x, 10.8, 0)),
    ).move(0, 0, 4).backed(),
    level === 0 && flagpole(3, 2.4, bright.red, level).move(0, 20.3, 0),
  ).move(TOWER_X, 0, 0);
}

const BRIDGE_LAMPS = [-7, 7].flatMap((x) => [-3.2, 3.2].map((z): Vec3 => [x, parapetY(x), z]));

export const bridge: Model = {
  budgets: [1000, 380, 60],
  shadeReachMetres: 0,
  sockets: lights(LAMPLIGHT, [...BRIDGE_LAMPS.map(([x, y, z]): Vec3 => [x, y + 2.4, z * 1.2]), [
    0,
    8.2,
    0,
  ]]),
  build: (level) =>
    join(
      span(level),
      tower(level).mirrored(),
      level < 2 && [
        BRIDGE_LAMPS.map((at) => streetLamp(2.4, level).move(...at)),
        crowd(6, 1.9, level === 0 ? 1 : 2).warp(([x, y, z]) => [x, y + parapetY(x) - 0.7, z + 2.2])
          .around(2),
        lantern(level).move(0, 8.5, 0),
      ],
    ),
};

const STRING = { halfSpan: 17.5, endY: 12, sag: 2.8 };
const stringAt = (
  x: number,
): Vec3 => [x, STRING.endY - STRING.sag * (1 - (x / STRING.halfSpan) ** 2), 0];
const PAPERS = ["#ff6a4a", "#ffd860", "#ff7ab8", "#6ae8d8"].map((hex) => coat(hex, "glow"));

export const festoon: Model = {
  budgets: [200, 70, 16],
  shadeReachMetres: 0,
  sockets: [
    ...lights({ colour: "#ff8a9c", metres: 16 }, [stringAt(-6)]),
    ...lights({ colour: "#ffd070", metres: 16 }, [stringAt(6)]),
  ],
  build(level) {
    const [from, to] = [stringAt(-STRING.halfSpan), stringAt(STRING.halfSpan)];
    return join(
      bunting(from, to, STRING.sag, [26, 14, 8][level]),
      level < 2 && girder([to[0], 1, 0], to, 0.14, bright.white).mirrored(),
      level < 2 &&
        steps(level === 0 ? 6 : 3, -12, 12).map((x, index) =>
          lantern(level, stripe(index, ...PAPERS)).scale(1.3).move(...stringAt(x)).move(0, -1.35, 0)
        ),
    );
  },
};
