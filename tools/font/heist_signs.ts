// The signs of a heist.

import { box, circle, type Corner, curve, mirrored, polar, rosette } from "./drawing.ts";
import type { Outline } from "./outline.ts";
import { hole, moved, sign } from "./sign.ts";

/** Pointed at both ends, and the same way round as `circle`. */
function almond(halfWidth: number, halfHeight: number): Corner[] {
  return circle(1).map(([x, y]) => [x * halfWidth, Math.sign(y) * halfHeight * (1 - x * x)]);
}

/** Half of a snowflake's arm, from its root to its tip, as a radius and turns from its middle. */
const HALF_ARM = [[270, 0.035], [410, 0.08], [450, 0.05], [370, 0.024], [510, 0.017]];
const ARM = [
  [120, -1 / 12],
  ...HALF_ARM.map(([radius, turn]) => [radius, -turn]),
  ...HALF_ARM.toReversed(),
];

export const HEIST_SIGNS: Record<string, Outline> = {
  eye: sign([almond(520, 320), 20], hole(circle(215)), [circle(120)]),
  mask: sign(
    [curve(
      mirrored([[0, -40], [150, -270], [420, -280], [540, 40], [540, 290], [250, 250], [0, 170]]),
    )],
    hole(moved(almond(140, 85), -250, 10)),
    hole(moved(almond(140, 85), 250, 10)),
  ),
  chest: sign(
    [box(-470, -420, 470, 20), 50],
    [mirrored([[470, 80], [470, 260], [330, 420]]), 60],
  ),
  bottle: sign([
    mirrored([[210, -500], [210, 90], [80, 240], [80, 400], [115, 400], [115, 500]]),
    45,
  ]),
  lantern: sign(
    [
      mirrored([[260, -500], [260, -410], [200, -380], [310, 170], [350, 200], [90, 400], [
        90,
        500,
      ]]),
      25,
    ],
    hole(mirrored([[125, -330], [215, 140]]), 30),
  ),
  snowflake: sign([
    rosette(6, (turns) => ARM.map(([radius, turn]) => polar(radius, turns + turn))),
    12,
  ]),
};
