// What is walked on, in squares of 4 m, and what lies on it.

import {
  atHeight,
  chamfered,
  circle,
  type Coat,
  coat,
  jitter,
  join,
  lathe,
  loft,
  type Mesh,
  type Pattern,
  polygon,
  repeat,
  shade,
  steps,
  stripe,
  tube,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { arcade, masonry, timber } from "../palette.ts";
import { post } from "../parts/carpentry.ts";
import { walls } from "../parts/building.ts";
import { harbour, prop, slab, unshaded } from "./style.ts";

/** Clear of the land under it. */
const FLOOR_Y = 0.02;
const LYING_Y = 0.035;

function square(cells: number, pattern: Pattern): Mesh {
  const lines = steps(cells, -2, 2);
  const rows = lines.map((z) => lines.map((x): Vec3 => [x, FLOOR_Y, z]));
  return loft(rows, pattern, { open: true, facing: UP });
}

export const paving = unshaded(8, () => square(2, harbour.setts));

export const floorboards = unshaded(8, () => square(2, coat("#a07c7c", "wood")));

export const marbleFloor = unshaded(32, () =>
  square(
    4,
    (row, column) => stripe(row + column, coat("#9c9cb4", "plaster"), coat("#66609c", "plaster")),
  ));

export const boardwalk = unshaded(60, () => [
  square(2, coat("#a88c7c", "wood")),
  walls(4, 4, [-0.35, FLOOR_Y], [timber.dark]),
  post(1.85, 1.85, -3, 0, 0.22, 5, timber.dark).around(4),
]);

export const quayEdge = prop(130, () => [
  walls(4, 0.9, [-3, -1.2, -0.6, 0], [masonry.weed, shade(harbour.wall, 0.8), harbour.wall]),
  repeat(3, (index) => {
    const stone = shade(harbour.coping, 1.2 + 0.2 * jitter(index));
    return capstone(1.31, 1, -0.1, 0.3, stone).move((index - 1) * 4 / 3, 0, 0);
  }),
  tube([[1, -3, 0.6], [1, 0.4, 0.6]], 0.15, 5, timber.beam, { caps: timber.plank }),
]);

/** A block whose top edges are worn off. */
export function capstone(width: number, depth: number, foot: number, head: number, paint: Coat) {
  const ring = (inset: number, y: number) =>
    atHeight(chamfered(width - inset, depth - inset, 0), y);
  return loft([ring(0, foot), ring(0, head - 0.08), ring(0.16, head)], paint, {
    caps: paint,
    crease: 20,
  });
}

export const puddle = unshaded(110, () => {
  const pool = (size: number, seed: number) => {
    const shore = circle(20).map(([x, z], index): Vec2 => {
      const reach = size *
        (1 + 0.16 * Math.sin(0.94 * index + seed) + 0.07 * Math.sin(1.57 * index));
      return [1.3 * x * reach, 0.8 * z * reach];
    });
    return polygon(atHeight([[0, 0], ...shore, shore[0]], LYING_Y), coat("#6488c8", "glass"), UP);
  };
  const ripple = (radius: number) =>
    lathe([[radius, 0.045], [radius - 0.04, 0.045]], 12, coat("#d8f0ff", "glass"), { facing: UP });
  return [
    pool(1, 0),
    pool(0.3, 2).move(1.7, 0, 0.6),
    join(ripple(0.2), ripple(0.4)).move(-0.4, 0, 0.05),
  ];
});

export const rug = unshaded(60, () => {
  const trim = coat("#e8b850"), navy = coat("#303c78");
  const rings = [0, 0.2, 0.6, 0.72].map((inset) =>
    atHeight(chamfered(4 - inset, 3 - inset, 0), LYING_Y)
  );
  const lozenge = (size: number, y: number, paint: Coat) =>
    polygon([[1.4 * size, y, 0], [0, y, size], [-1.4 * size, y, 0], [0, y, -size]], paint, UP);
  return [
    loft(rings, (row) => stripe(row, trim, navy), { facing: UP }),
    polygon(rings[3], coat("#7c4c9c"), UP),
    [trim, navy, trim].map((paint, at) => lozenge([0.9, 0.78, 0.3][at], 0.04 + 0.004 * at, paint)),
  ];
});

export const ropeCoil = unshaded(260, () => {
  const coil = steps(26).map((share): Vec3 => {
    const angle = share * 6.2 * Math.PI, radius = 0.12 + 0.42 * share;
    return [radius * Math.cos(angle), 0.1, radius * Math.sin(angle)];
  });
  const path: Vec3[] = [...coil, [0.2, 0.08, 0.7], [-0.2, 0.08, 0.75], [-0.6, 0.08, 1]];
  return tube(path, 0.075, 4, (row) => shade(harbour.rope, row % 2 ? 1 : 0.8)).turnY(20)
    .without([0, -1, 0]);
});

export const bollard = prop(110, () => [
  lathe(
    [[0.27, 0], [0.17, 0.14], [0.15, 0.4], [0.26, 0.48], [0.2, 0.58], [0, 0.62]],
    7,
    (row) => row < 2 ? arcade.iron : harbour.white,
  ),
  lathe([[0.16, 0.16], [0.25, 0.23], [0.16, 0.32]], 7, harbour.rope),
]);

export const railings = prop(200, () => [
  slab(4, 0.24, 0, 0.22, harbour.coping),
  [0.4, 1].map((y) => tube([[-2, y, 0], [2, y, 0]], 0.04, 3, masonry.iron)),
  join(
    steps(7, -1.75, 1.75).map((x) =>
      lathe(
        [[0.04, 0.2], [0.04, 1.1], [0.08, 1.18], [0, 1.36]],
        3,
        (row) => row === 0 ? masonry.iron : arcade.gold,
      ).move(x, 0, 0)
    ),
  ),
]);
