// Where the volcano breaks out: its summit, falls and flows of lava, and vents of steam.

import {
  blend,
  coat,
  jitter,
  join,
  lathe,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  progress,
  repeat,
  type Socket,
  steps,
  times,
  tube,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { steppedCliff, streamPath } from "../parts/falls.ts";
import { cragRings } from "../sea/rocks.ts";
import { heat, LAVA_LIGHT, molten } from "./fire.ts";

const SELF_LIT = { shadeReachMetres: 0, grounded: true } as const;
const SULPHUR = coat("#e8cc38", "stone");

/** A skin of cooling plates with fire between them, as wide as it is long. */
function crustedPool(radius: number, level: Level): Mesh {
  const plates = repeat([16, 7, 0][level], (index) => {
    const size = radius * (level === 0 ? 0.2 : 0.28) * (1 + 0.2 * jitter(index));
    const reach = 0.9 * radius * Math.sqrt((index + 0.5) / (level === 0 ? 16 : 7));
    return lathe([[size * 1.15, 0], [size * 0.8, 1.25], [0, 1.4]], 5 - level, heat.crust, {
      crease: 20,
    })
      .recolour(({ position }) => position[1] === 0 ? heat.lava : heat.crust)
      .move(reach, 0, 0).turnY(137.5 * index);
  });
  const pool = lathe([[1.15 * radius, -0.6], [radius, 0.8], [0, 1]], 8 - level, heat.lava)
    .recolour(({ position }) => molten(0.3 + 0.6 * position[1]));
  return join(pool, plates);
}

export const lavaFall: Model = {
  ...SELF_LIT,
  budgets: [560, 270, 160],
  sockets: [...lights(LAVA_LIGHT, [[0, 6, -7]]), {
    name: "steam",
    position: [6, 0, -6],
    scale: 3.2,
  }],
  build(level) {
    const count = [4, 3, 1][level];
    const streams = steps(count, -4.5, 4.5).map((x, index) => {
      const path = streamPath(level === 2 ? x / 2 : x);
      const radii = path.map(([, y]) => 6 / (count + 1.5) * (1.15 + 0.4 * jitter(x, y)));
      return tube(path, radii, level === 0 ? 4 : 3, heat.lava)
        .recolour(({ position, normal }) =>
          molten(0.3 + 0.25 * (index % 2) - 0.32 * normal[2] + 0.25 * jitter(...position))
        )
        .swaying(() => 0.25);
    });
    const isLitBy = ([x, y]: Vec3) => progress(13, 4, Math.abs(x)) * progress(50, 0, y);
    return join(
      steppedCliff(heat.crust, level).recolour(({ position, colour }) =>
        blend({ ...heat.crust, colour: times(colour, 0.5) }, heat.lava, isLitBy(position))
      ),
      streams,
      crustedPool(8, level === 0 ? 1 : 2).scale(1.6, 1.2, 0.7).move(0, 0, -3),
    );
  },
};

/** It lies along X, over a bar that has to be jumped. */
export const lavaFlow: Model = {
  ...SELF_LIT,
  budgets: [560, 240, 50],
  sockets: [
    ...lights({ ...LAVA_LIGHT, metres: 24 }, [[-9, 1.5, 0], [9, 1.5, 0]]),
    ...[-14, 14].map((x): Socket => ({ name: `steam ${x}`, position: [x, 0.5, 0], scale: 2 })),
  ],
  build: (level) =>
    join(
      [-1, 1].map((side) =>
        crustedPool(5, level).turnY(60 * side).scale(1.9, 0.85, 0.95).move(8 * side, 0, 0)
      ),
    ),
};

/** A fountain of lava under a plume, at a fifth of the size that suits a summit. */
export const eruption: Model = {
  ...SELF_LIT,
  budgets: [170],
  sockets: [{ name: "smoke", position: [0, 4, 0], scale: 7 }, {
    name: "fire",
    position: [0, 2.5, 0],
    scale: 4,
  }],
  build() {
    const jets = repeat(11, (index) => {
      const [reach, rise] = [0.9 + 0.42 * index, 8.5 - 0.45 * index + jitter(index)];
      const path = steps(3, 0, 0.72).map((
        t,
      ): Vec3 => [0.5 + reach * t * 1.3, 4 * rise * t * (1 - t), 0]);
      return tube(path, [0.8, 0.42, 0.24, 0], 3, heat.lava).turnY(137.5 * index)
        .recolour(({ position }) => molten(1.1 - position[1] / 14));
    });
    return join(jets).swaying(([, y]) => Math.max(0, 0.1 * y));
  },
};

export const steamVent: Model = {
  ...SELF_LIT,
  budgets: [50, 24, 16],
  sockets: [{ name: "steam", position: [0, 2.4, 0], scale: 2 }],
  build(level) {
    const profile: Vec2[] = level === 0
      ? [[4, -2], [2.4, 0.8], [1.3, 2.1], [1, 2.9], [0, 2.2]]
      : [[3.8, -2], [1.5, 1.5], [1, 2.8]];
    return loft(cragRings(profile, [7, 6, 4][level], 3), heat.crust, { crease: 25 })
      .recolour(({ position }) =>
        blend(heat.crust, SULPHUR, 0.7 * progress(1.9, 2.9, position[1]))
      );
  },
};
