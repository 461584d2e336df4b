// Coconut palms: a bent, ringed trunk under a crown of notched fronds.

import {
  add,
  ball,
  between,
  blend,
  jitter,
  join,
  length,
  type Level,
  type Mesh,
  type Model,
  polygon,
  progress,
  repeat,
  spline,
  steps,
  stripe,
  subtract,
  tube,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { nature } from "../palette.ts";

const CROWN_SWAY_METRES = 0.12;

/** A frond along -Z. `lift` is 1 for a young upright one and 0 for an old drooping one. */
function frond(reach: number, lift: number, level: Level): Mesh {
  const rib = spline([0, 0, 0], [0, 0.17 + 0.24 * lift, -0.36], [0, 0.06 + 0.44 * lift, -0.74], [
    0,
    -0.34 + 0.62 * lift,
    -1,
  ]);
  const leaflets = level === 2
    ? [
      polygon(
        [rib(0), add(rib(0.5), [0.2, 0, 0]), rib(1), add(rib(0.5), [-0.2, 0, 0])],
        nature.leaf,
        UP,
      ),
    ]
    : repeat([6, 3][level], (index) => {
      const count = [6, 3][level];
      const [start, end] = [index / count, (index + 1) / count];
      const width = 0.25 * Math.sin(Math.PI * (0.16 + 0.74 * (start + end) / 2));
      // Each leaflet starts behind its neighbour's end, so that only the edge is notched.
      const root = rib(Math.max(0, start - (level === 0 ? 0.14 : 0.1)));
      const tip = add(rib(Math.min(1, start + 0.7 / count)), [width, -width * 0.6, 0]);
      return polygon([root, tip, rib(end)], nature.leaf, [0.6, 1, -0.3]).mirrored();
    });
  return join(leaflets)
    .recolour(({ position }) =>
      blend(
        nature.leafDeep,
        blend(nature.leaf, nature.leafSunlit, 0.25 + lift * 0.75),
        progress(0, 0.7, length(position)),
      )
    )
    .swaying((position) => 0.4 * length(position) ** 2)
    .scale(reach)
    .twoSided()
    .softened(() => UP, 0.6);
}

function crown(reach: number, level: Level): Mesh {
  const count = [10, 7, 6][level];
  const fronds = repeat(count, (index) => {
    const lift = [0.05, 0.95, 0.4][index % 3] + 0.1 * jitter(index, reach);
    return frond(reach * (1 - 0.15 * lift), lift, level).turnY(
      360 * index / count + 8 * jitter(index),
    );
  });
  const coconuts = ball(0.27, 4, 2, nature.coconut).move(0.3, -0.25, 0).around(3);
  return join(fronds, level === 0 && coconuts);
}

function palm(reach: number, ...spine: Vec3[]): Model {
  const path = spline(...spine);
  const top = path(1);
  return {
    budgets: [340, 110, 36],
    shadeReachMetres: 0.5,
    grounded: true,
    build(level) {
      const knots = steps([9, 3, 2][level]);
      const radii = knots.map((t) => 0.2 + 0.12 * (1 - t) + 0.26 * (1 - t) ** 5);
      const bark = level === 0
        ? (ring: number) => stripe(ring, nature.bark, nature.barkPale)
        : blend(nature.bark, nature.barkPale, 0.5);
      const trunk = tube(knots.map(path), radii, [4, 4, 3][level], bark);
      return join(trunk, crown(reach, level).move(...between(top, path(0.9), 0.02)))
        .swaying((position) =>
          CROWN_SWAY_METRES * progress(0, top[1] * 0.8, subtract(position, [0, 1, 0])[1]) ** 2
        );
    },
  };
}

export const palmUpright = palm(4, [0, -1.1, 0.1], [0.35, 2, -0.35], [0.9, 5, -0.5], [
  0.9,
  7.6,
  -0.1,
]);
export const palmLeaning = palm(3.6, [0, -1.2, 0.7], [0, 1.4, -1], [0.1, 3.3, -3.1], [
  0.2,
  5.7,
  -4.3,
]);
export const palmTall = palm(4.2, [0, -1.1, 0], [-0.5, 3.2, 0.1], [-0.4, 7.5, -0.3], [
  0.6,
  11.5,
  -0.9,
]);
