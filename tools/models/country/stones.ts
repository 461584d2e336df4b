// Boulders, the towers and arches that wind carves from sandstone, and the bones that it uncovers.

import {
  ball,
  blend,
  centreOf,
  coat,
  jitter,
  join,
  type Level,
  loft,
  type Mesh,
  type Model,
  progress,
  repeat,
  spline,
  steps,
  stripe,
  tube,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, nature } from "../palette.ts";
import { cragRings } from "../sea/rocks.ts";

const STRATA = ["#d8642c", "#f09a54", "#c04e26", "#f8c488", "#e07838"].map((hex) =>
  coat(hex, "stone")
);
const BONE = coat("#fff0d0", "plaster");
const FACETED = { crease: 22 };

function lump(radius: number, height: number, sides: number, level: Level): Mesh {
  const profile: Vec2[] = level === 0
    ? [[0.85, -0.7], [1, 0.25], [0.8, 0.72], [0.4, 0.97], [0, 1]]
    : [[1.1, -0.7], [0.78, 0.72], [0, 1]];
  const rings = cragRings(profile.map(([r, y]) => [r * radius, y * height]), sides, height);
  return loft(rings, nature.stone, FACETED).recolour(({ normal }, face) =>
    blend(
      nature.stoneWet,
      nature.stonePale,
      progress(-0.9, 1.2, normal[1] + 0.3 * jitter(...centreOf(face))),
    )
  );
}

export const boulder: Model = {
  budgets: [110, 32, 12],
  shadeReachMetres: 1,
  grounded: true,
  build: (level) =>
    join(
      lump(2.1, 3, [7, 5, 4][level], level),
      level < 2 && lump(1.2, 1.4, 5 - level, 1).move(1.7, 0, 0.9),
      level === 0 && lump(0.8, 0.8, 4, 1).move(-1.2, 0, 1.8),
    ),
};

/** A waisted tower with a hard cap balanced on it. */
export const hoodoo: Model = {
  budgets: [200, 70, 28],
  shadeReachMetres: 2,
  grounded: true,
  build(level) {
    const profile: Vec2[] = [
      [5.6, -4],
      [3.8, 1.6],
      [3, 4.5],
      [3.4, 6],
      [2.3, 8.4],
      [2.6, 11],
      [1.7, 13],
      [1.2, 15.6],
      [3.6, 16.4],
      [3.2, 18.2],
      [0, 19.2],
    ];
    const kept = [profile.keys().toArray(), [0, 2, 5, 7, 8, 9, 10], [0, 7, 8, 10]][level];
    const rings = cragRings(kept.map((row) => profile[row]), [8, 5, 4][level], 3);
    return loft(rings, (row) => stripe(kept[row], ...STRATA), FACETED);
  },
};

/** Its legs stand 19 m either side of the origin. */
export const sandstoneArch: Model = {
  budgets: [520, 200, 80],
  shadeReachMetres: 5,
  grounded: true,
  build(level) {
    const span = spline(
      [-20, -6, 0],
      [-19, 5, 0],
      [-15, 16, 1],
      [-4, 21, 0],
      [9, 20, -1],
      [17.5, 14, 0],
      [19, 4, 0],
      [20, -6, 0],
    );
    const shares = steps([26, 14, 8][level]);
    const radii = shares.map((t) => 2.9 + 17 * (t - 0.55) ** 2 + 0.55 * jitter(t));
    return tube(shares.map(span), radii, [9, 7, 5][level], STRATA[0])
      .warp((
        [x, y, z],
      ) => [x + 0.7 * jitter(x, y), y + 0.5 * jitter(y, z), 1.25 * z + 0.7 * jitter(z, x)])
      .smooth(20)
      .recolour((_, face) => stripe(Math.floor((centreOf(face)[1] + 12) / 3.2), ...STRATA));
  },
};

function skull(level: Level): Mesh {
  const sides = [7, 5, 4][level];
  const teeth = steps(4, -13, -7).map((z) =>
    tube(
      [[1.5 + 0.1 * (z + 13), 1.6, z], [1.7 + 0.1 * (z + 13), -0.4, z]],
      [0.45, 0],
      3,
      bright.white,
    )
  );
  return join(
    tube(
      [[0, 2.6, 1.5], [0, 3, -1], [0, 3.2, -5], [0, 2.8, -9], [0, 2.8, -13], [0, 2.5, -14.5]],
      [0, 3.6, 3.7, 2.4, 1.9, 0],
      sides,
      BONE,
    ),
    join(
      tube([[2, 5, -2], [4.6, 8, -1], [5, 11.5, -4]], [1.1, 0.75, 0], sides - 1, BONE),
      level < 2 && ball(1.35, 6, 3, bright.ink).move(2.4, 4.3, -5.6),
      level === 0 && teeth,
    ).mirrored(),
  );
}

/** The ribs of some vast beast, with a road through them along Z, and its skull on the right. */
export const ribcage: Model = {
  budgets: [1200, 620, 300],
  shadeReachMetres: 1.5,
  grounded: true,
  build(level) {
    const top = (z: number) => 15.5 - 0.009 * z * z;
    const ribs = steps(5, -17.5, 17.5).map((z) => {
      const rib = spline([0, top(z), z], [7, top(z) - 0.6, z + 0.4], [12.6, 0.55 * top(z), z + 1], [
        12.4,
        -2,
        z,
      ]);
      const shares = steps([6, 4, 3][level]);
      return tube(shares.map(rib), shares.map((t) => 0.95 - 0.4 * t), [5, 4, 3][level], BONE);
    });
    const spine = steps([24, 12, 4][level], -21, 21);
    const fins = repeat(level < 2 ? 6 : 0, (index) => {
      const z = 7 * index - 17.5;
      return tube([[0, top(z), z], [0, top(z) + 4.4, z + 1.4]], [1, 0], 4, BONE);
    });
    return join(
      join(ribs).mirrored(),
      tube(
        spine.map((z): Vec3 => [0, top(z), z]),
        spine.map((_, index) => level < 2 && index % 2 ? 0.9 : 1.5),
        [6, 4, 3][level],
        BONE,
        { caps: BONE },
      ),
      fins,
      skull(level).turnZ(10).turnY(-20).move(19, 0, -20),
    );
  },
};
