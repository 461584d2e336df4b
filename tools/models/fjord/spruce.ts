// A spruce with snow on its boughs.

import {
  areaOf,
  circle,
  type Coat,
  coat,
  join,
  lathe,
  lerp,
  type Level,
  loft,
  type Mesh,
  type Model,
  repeat,
  unit,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { timber } from "../palette.ts";
import { frost } from "./frost.ts";

const NEEDLES = { deep: coat("#105644"), pale: coat("#14634e") };
const TREE = { heightMetres: 12, radiusMetres: 3.3, clearMetres: 1.2 };

/** Snowfall whitens what faces up, so needles that must stay green face outwards. */
function sheltered(needles: Mesh): Mesh {
  return needles.edit((_, face) => {
    const [x, , z] = unit(areaOf(face));
    return { normal: unit([x, 0.2, z]) };
  });
}

/** A whorl of drooping boughs: snow lies on each, and green shows between them and at the hem. */
function whorl(radius: number, foot: number, head: number, level: Level): Mesh {
  const ring = (reach: number, y: number, droop: number) =>
    circle([10, 4][level]).map(([x, z], index): Vec3 => {
      const bough = level === 0 ? 1 - index % 2 : 0.6;
      const out = radius * reach * (0.7 + 0.35 * bough);
      return [x * out, y - droop * bough, z * out];
    });
  const [hem, tip] = [ring(1, foot + 0.4, 0.7), ring(0, head, 0)];
  if (level > 0) {
    const cone = (coat: Coat) => loft([hem, tip], coat, { crease: 180 });
    return join(
      sheltered(cone(NEEDLES.pale)),
      cone(frost.snow).warp(([x, y, z]) => [0.72 * x, lerp(y, head, 0.36) + 0.1, 0.72 * z]),
    );
  }
  const snowLine = ring(0.68, lerp(foot, head, 0.4), 0.75);
  return join(
    sheltered(loft([hem, snowLine], NEEDLES.pale, { facing: UP })),
    loft([snowLine, tip], frost.snow, { crease: 180 }),
  );
}

export const spruce: Model = {
  budgets: [130, 28, 8],
  shadeReachMetres: 0,
  grounded: true,
  build(level) {
    const { heightMetres, radiusMetres, clearMetres } = TREE;
    if (level === 2) {
      const needles = sheltered(lathe([[radiusMetres, -0.5], [0, heightMetres]], 4, NEEDLES.deep));
      const cap = lathe(
        [[0.52 * radiusMetres, 0.6 * heightMetres], [0, heightMetres + 0.3]],
        4,
        frost.snow,
      );
      return join(needles, cap.turnY(45).softened(0.5));
    }
    const count = 4 - level;
    const height = (share: number) => lerp(clearMetres, heightMetres, Math.min(1, share));
    const whorls = repeat(
      count,
      (index) =>
        whorl(
          radiusMetres * (1 - 0.8 * index / count),
          height(0.9 * index / count),
          height((0.9 * index + 1.6) / count),
          level,
        )
          .turnY(50 * index),
    );
    return join(
      lathe([[0.5, -2], [0, 5]], 3, timber.dark),
      join(whorls).swaying(([, y]) => 0.012 * y),
    );
  },
};
