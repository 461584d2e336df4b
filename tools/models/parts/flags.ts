// Pennants and bunting that flutter.

import {
  add,
  ASTERN,
  between,
  type Coat,
  join,
  length,
  type Level,
  loft,
  type Mesh,
  polygon,
  repeat,
  spline,
  steps,
  stripe,
  subtract,
  tube,
  type Vec3,
} from "../kit/mod.ts";
import { bright } from "../palette.ts";

export const FESTIVE = [bright.red, bright.yellow, bright.turquoise, bright.pink, bright.white];

/** A pointed flag that hangs from the origin and flies to +X. */
export function pennant(fly: number, hoist: number, cloth: Coat, level: Level): Mesh {
  const rows = steps(level === 0 ? 2 : 1).map((t): Vec3[] =>
    [t / 2, 1 - t / 2].map((drop) => [fly * t, -hoist * drop, 0.14 * fly * Math.sin(Math.PI * t)])
  );
  return loft(rows, cloth, { open: true, facing: ASTERN })
    .swaying(([x]) => 0.16 * x)
    .twoSided()
    .softened(0.6);
}

/** A pennant on a pole that stands at the origin. */
export function flagpole(height: number, fly: number, cloth: Coat, level: Level): Mesh {
  return join(
    tube([[0, 0, 0], [0, height * 1.1, 0]], [0.035 * height, 0], 3, bright.white),
    pennant(fly, fly * 0.6, cloth, level).move(0, height, 0),
  );
}

/** A sagging string of triangular flags. */
export function bunting(from: Vec3, to: Vec3, sag: number, count: number): Mesh {
  const line = spline(from, add(between(from, to, 0.5), [0, -sag, 0]), to);
  const drop = length(subtract(to, from)) / count;
  return join(repeat(count, (index) => {
    const tip = add(line((index + 0.5) / count), [0, -drop, 0]);
    return polygon([line(index / count), line((index + 1) / count), tip], stripe(index, ...FESTIVE))
      .swaying((position) => position === tip ? 0.25 * drop : 0);
  })).twoSided().softened(0.6);
}
