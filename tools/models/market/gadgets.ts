// Smash's power-ups, and the marks of its teams.

import {
  ASTERN,
  atDepth,
  blend,
  circle,
  coat,
  extrude,
  jitter,
  join,
  lathe,
  lights,
  loft,
  type Model,
  polygon,
  repeat,
  steps,
  stripe,
  tube,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { arcade, bright, livery, steel } from "../palette.ts";
import { block } from "../parts/building.ts";
import { cask } from "../parts/carpentry.ts";
import { lantern } from "../parts/lamps.ts";

/** A plough 2.5 m wide. Its origin is on the ground under a car's nose. */
export const ram: Model = {
  budgets: [260, 80],
  shadeReachMetres: 0,
  build(level) {
    const section: Vec2[] = [[-0.3, 0.12], [-0.05, 0.45], [0, 0.85], [-0.18, 1.2]];
    const rows = section.map(([z, y]) =>
      steps(level === 0 ? 4 : 1, 0, 1.25).map((x): Vec3 => [x, y + 0.1 * x * y, z - 0.95 + 0.7 * x])
    );
    const blade = loft(
      rows,
      (row, column) => row === 0 ? livery.chrome : stripe(column, steel.yellow, arcade.iron),
      { open: true, facing: [0, 0, -1] },
    );
    const horn: Vec3[] = [rows[3].at(-1)!, [1.5, 1.5, -0.35], [1.45, 1.8, -0.8]];
    return join(
      blade.twoSided(),
      tube(horn, [0.16, 0.12, 0], level === 0 ? 5 : 3, livery.white),
      level === 0 && [
        tube(rows[3], 0.07, 4, arcade.red),
        tube([[0.5, 0.6, -0.55], [0.5, 0.5, 0.3]], 0.1, 4, steel.dark),
      ],
    ).mirrored();
  },
};

const OIL = coat("#14101e", "gloss");
const SHEENS = ["#7a2cc8", "#18a8b8", "#c8388c"].map((hex) => coat(hex, "gloss"));

export const oilSlick: Model = {
  budgets: [260, 70],
  shadeReachMetres: 0,
  build(level) {
    const outline = circle(level === 0 ? 22 : 11).map(([x, z]): Vec2 => {
      const angle = Math.atan2(z, x);
      const out = 2.75 + 0.3 * Math.sin(5 * angle) + 0.15 * Math.sin(3 * angle + 1);
      return [x * out, z * out];
    });
    const shares = level === 0 ? [1, 0.8, 0.66, 0.5, 0] : [1, 0.66, 0];
    const rings = shares.map((share) =>
      outline.map(([x, z]): Vec3 => [x * share, 0.07, z * share])
    );
    const sheen = new Set(rings[shares.indexOf(0.66)]);
    return join(
      loft(rings, OIL, { facing: UP }).recolour(({ position }) =>
        sheen.has(position) ? blend(OIL, stripe(Math.round(9 + position[0]), ...SHEENS), 0.55) : OIL
      ),
      level === 0 &&
        repeat(
          5,
          (drop) =>
            polygon(
              circle(6, 0.22).map(([x, z]): Vec3 => [x + 3.3 + 0.2 * jitter(drop), 0.07, z]),
              OIL,
              UP,
            )
              .turnY(72 * drop + 20),
        ),
      cask(level === 0 ? 6 : 4, false).recolour(() => arcade.red).scale(0.7).turnZ(90).move(
        0.4,
        0.3,
        0,
      ),
    );
  },
};

const BARRIER_METRES = 6;
const KERB: Vec2[] = [[-0.45, -0.3], [0.45, -0.3], [0.45, 0.2], [0.2, 0.5], [-0.2, 0.5], [
  -0.45,
  0.2,
]];

/** It lies along X. */
export const barrier: Model = {
  budgets: [220, 90],
  shadeReachMetres: 0,
  grounded: true,
  sockets: lights({ colour: "#ffa020", metres: 8 }, [[0, 1.9, 0]]),
  build(level) {
    const half = BARRIER_METRES / 2;
    const rows = [[0.55, 0], [1.4, 0.5]].map(([y, lean]) =>
      steps(10, -half - 0.5, half).map((
        x,
      ): Vec3 => [Math.max(-half, Math.min(half, x + lean)), y, 0.16])
    );
    return join(
      loft(rows, (_, column) => stripe(column, bright.red, bright.white), {
        open: true,
        facing: ASTERN,
      })
        .softened(0.4).backed(),
      block(BARRIER_METRES, 0.3, 0.4, 1.42, bright.white),
      extrude(KERB, BARRIER_METRES, steel.yellow).turnY(90),
      lantern(level, coat("#ffa020", "glow")).scale(0.55).move(half - 0.4, 1.62, 0).mirrored(),
    );
  },
};

const TEAM = coat("#ffffff", "paint");

/** About a metre tall, round the origin. */
export const teamDiamond: Model = {
  budgets: [24],
  shadeReachMetres: 0,
  build: () =>
    join(
      lathe([[0, -0.6], [0.46, -0.04], [0.46, 0.04], [0, 0.6]], 4, (row) =>
        row === 1 ? bright.white : TEAM, {
        crease: 0,
      }),
    ).softened(0.4),
};

/** It stands upright and faces along Z. */
export const teamRing: Model = {
  budgets: [120, 60],
  shadeReachMetres: 0,
  build(level) {
    const hoop = atDepth(circle(level === 0 ? 12 : 8, 0.42), 0);
    return join(
      tube([...hoop, hoop[0]], 0.16, level === 0 ? 5 : 3, TEAM).softened(0.4),
    );
  },
};
