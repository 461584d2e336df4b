// What marks a land course's gates: a banner on each side, and the gantry over the start line.

import {
  ASTERN,
  type Coat,
  join,
  lathe,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  repeat,
  steps,
  stripe,
  tube,
  type Vec3,
} from "../kit/mod.ts";
import { bright, steel } from "../palette.ts";
import { block, bracing, girder, lattice } from "../parts/building.ts";
import { bunting, FESTIVE, flagpole } from "../parts/flags.ts";
import { FLOODLIGHT, lantern } from "../parts/lamps.ts";
import { chevron } from "../parts/lettering.ts";
import { startBanner } from "../sea/start_arch.ts";

/** A tall sail that flies to +X, with arrows that point the other way, into the gate. */
function sail(cloth: Coat, level: Level): Mesh {
  const outline = level === 0
    ? [[1.7, 1.5], [2.6, 1.9], [4.6, 2.1], [6.4, 2], [7.5, 1.4], [8, 0]]
    : [[1.7, 1.6], [6.6, 2.1], [8, 0]];
  const rows = outline.map(([y, fly]): Vec3[] => [[0, y, 0], [fly, y, 0]]);
  const arrows = repeat(
    level < 2 ? 3 : 0,
    (index) => chevron(bright.white).scale(-1.6, 1.15, 1).move(1, 3.1 + 1.4 * index, 0.06),
  );
  return join(loft(rows, cloth, { open: true, facing: ASTERN }), arrows)
    .swaying(([x]) => 0.07 * x).backed().softened(0.6);
}

/** `side` is -1 on the left of the gate and 1 on its right. */
function checkpoint(side: number, cloth: Coat, glow: string): Model {
  return {
    budgets: [150, 60, 16],
    shadeReachMetres: 0,
    grounded: true,
    sockets: lights({ colour: glow, metres: 14 }, [[0, 8.5, 0]]),
    build: (level) =>
      join(
        sail(cloth, level).scale(side, 1, 1),
        tube([[0, -1, 0], [0, 8.2, 0]], [0.2, 0.1], 3, bright.white),
        level < 2 && lantern(level).move(0, 8.5, 0),
        level === 0 && lathe(
          [[0.85, -1], [0.75, 0.4], [0.62, 0.8], [0.5, 1.2], [0, 1.35]],
          7,
          (row) => stripe(row, cloth, bright.white),
        ),
      ),
  };
}

export const leftCheckpoint = checkpoint(-1, bright.red, "#ff6a50");
export const rightCheckpoint = checkpoint(1, bright.green, "#60ff90");

const TOWER = { x: 19.6, footMetres: 2.6, heightMetres: 12.6 };

function tower(level: Level): Mesh {
  const { footMetres, heightMetres } = TOWER;
  return join(
    level === 0
      ? lattice(footMetres, 1.5, heightMetres, 6, steel.orange)
      : lathe([[1.3, -3], [0.7, heightMetres]], 4, steel.orange),
    level < 2 && [
      steps(2, 0, 1.6).map((y, band) =>
        block(3.2, 3.2, band ? y : -3, y + 0.8, stripe(band, bright.blue, bright.white))
      ),
      block(2.4, 2.4, heightMetres, heightMetres + 0.4, bright.white),
      flagpole(3.2, 3, bright.pink, level).move(0, heightMetres, 0),
    ],
  );
}

/** Five lamps on a bar, facing +Z. */
function startLights(): Mesh {
  const lamp = lathe([[0.42, 0], [0, 0.2]], 6, bright.lamp).turnX(90);
  return join(
    block(6.4, 0.5, 6.7, 7.9, steel.dark),
    join(steps(4, -2.4, 2.4).map((x) => lamp.move(x, 7.3, 0.26))).backed(),
  );
}

export const startGantry: Model = {
  budgets: [1400, 420, 120],
  shadeReachMetres: 0.5,
  grounded: true,
  sockets: lights(FLOODLIGHT, [[-16, 13, -2], [16, 13, 2]]),
  build: (level) =>
    join(
      [-TOWER.x, TOWER.x].map((x) => tower(level).move(x, 0, 0)),
      startBanner(level),
      level === 0 && [
        girder([-19, 12.4, 0], [19, 12.4, 0], 0.2, steel.orange),
        bracing([[-19, 11, 0], [19, 11, 0]], [[-19, 12.4, 0], [19, 12.4, 0]], 20, 0.1, steel.white),
        startLights(),
        bunting([18.6, 7.7, 0], [3.4, 7.7, 0], 0.9, 12).mirrored(),
        [-15, -11, -7, 6, 10, 14].map((x, index) =>
          flagpole(2.4, 1.9, stripe(index, ...FESTIVE), level).move(x, 12.4, 0)
        ),
      ],
    ),
};
