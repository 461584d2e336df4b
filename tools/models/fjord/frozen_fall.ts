// A waterfall that the cold has stopped.

import { jitter, join, lathe, type Model, steps, tube } from "../kit/mod.ts";
import { steppedCliff, streamPath } from "../parts/falls.ts";
import { frost, iceOf, icicle } from "./frost.ts";

export const frozenFall: Model = {
  budgets: [640, 340, 150],
  shadeReachMetres: 0,
  grounded: true,
  build(level) {
    const count = [6, 4, 1][level];
    const streams = steps(count, -6, 6).map((x, index) => {
      const path = streamPath(level === 2 ? x / 2 : x);
      const radii = path.map(([, y]) => 8.5 / (count + 1.5) * (1.15 + 0.3 * jitter(x, y)));
      return tube(path, radii, level === 0 ? 4 : 3, frost.ice).finished("gloss")
        .recolour(({ position: [, y] }) =>
          iceOf(0.36 + 0.3 * (index % 2) + 0.3 * Math.cos(y * 0.36))
        );
    });
    const fringe = (y: number, z: number) =>
      steps(9, -11, 11).map((x) => icicle([x, y, z], 6 + 3 * jitter(x, y)));
    const mound = (x: number) =>
      lathe([[4, -1], [2.6, 2], [0, 3.4 + jitter(x)]], 5, frost.snow).move(x, 0, -3);
    return join(
      steppedCliff(frost.snow, level),
      streams,
      level === 0 && [fringe(34, 4.6), fringe(16.5, -2)],
      level < 2 && [-7, -1, 6].map(mound),
    );
  },
};
