// Coconut palms: a bent, ringed trunk under a crown of notched fronds.

import {
  add,
  ball,
  blend,
  centreOf,
  curve,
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
  tube,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { nature } from "../palette.ts";

const CROWN_SWAY_METRES = 0.12;
const LEAFLETS = 6;

const leafletWidth = curve(0.08, 0.19, 0.21, 0.17, 0.04);

/** Notched leaflets up close, then a plain folded leaf, then an arched diamond. */
function blade(rib: (t: number) => Vec3, level: Level): Mesh {
  const edge = (t: number, width: number) => add(rib(t), [width, -width * 0.6, 0]);
  const half = (...corners: Vec3[]) => polygon(corners, nature.leaf, [0.6, 1, -0.3]);
  if (level === 2) {
    const [left, right] = [add(rib(0.5), [-0.2, 0.09, 0]), add(rib(0.5), [0.2, -0.13, 0])];
    return polygon([left, rib(0), right, rib(1)], nature.leaf, UP);
  }
  if (level === 1) {
    return half(edge(0.55, 0.2), rib(0), add(rib(0.5), [0, 0.03, 0]), rib(1)).mirrored();
  }
  return join(repeat(LEAFLETS, (index) => {
    const [start, end] = [index / LEAFLETS, (index + 1) / LEAFLETS];
    // Each leaflet starts well behind its neighbour's end, so that only the edge is notched.
    const root = rib(Math.max(0, start - 0.2));
    return half(root, edge(Math.min(0.9, end + 0.03), leafletWidth((start + end) / 2)), rib(end));
  })).mirrored();
}

/** A frond along -Z. `lift` is 1 for a young upright one and 0 for an old drooping one. */
function frond(reach: number, lift: number, level: Level): Mesh {
  const rib = spline([0, 0, 0], [0, 0.12 + 0.28 * lift, -0.36], [0, -0.02 + 0.52 * lift, -0.72], [
    0,
    -0.42 + 0.7 * lift,
    -0.96,
  ]);
  return blade(rib, level)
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
    .softened(0.6);
}

function crown(reach: number, level: Level): Mesh {
  const count = [10, 10, 6][level];
  const fronds = repeat(count, (index) => {
    const lift = [0, 0.9, 0.3, 0.65][index % 4] + 0.1 * jitter(index, reach);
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
      const trunk = tube(knots.map(path), radii, [4, 4, 3][level], nature.bark)
        // Each ring pales upwards from the scar of the last; from afar they merge.
        .recolour(({ position }, face) =>
          blend(
            nature.bark,
            nature.barkPale,
            level > 0 ? 0.5 : Number(position[1] > centreOf(face)[1]),
          )
        );
      return join(trunk, crown(reach, level).move(...top))
        .swaying((position) => CROWN_SWAY_METRES * progress(1, top[1] * 0.8, position[1]) ** 2);
    },
  };
}

export const palmUpright = palm(4.4, [0, -1.1, 0.1], [0.35, 2, -0.35], [0.9, 5, -0.5], [
  0.9,
  7.4,
  -0.1,
]);
export const palmLeaning = palm(4, [0, -1.2, 0.7], [0, 1.4, -1], [0.1, 3.3, -3.1], [
  0.2,
  5.5,
  -4.3,
]);
export const palmTall = palm(4.7, [0, -1.1, 0], [-0.5, 3.2, 0.1], [-0.4, 7.5, -0.3], [
  0.6,
  11.3,
  -0.9,
]);
