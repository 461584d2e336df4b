// The signs of Smash.

import { circle, type Corner, curve, mirrored, polar, rosette } from "./drawing.ts";
import type { Outline } from "./outline.ts";
import { hole, moved, sign } from "./sign.ts";

const SCALLOPS = [-375, -125, 125, 375];
const AWNING_EDGE = SCALLOPS.flatMap((x): Corner[] => [
  [x - 125, 150],
  [x - 80, 60],
  [x, 35],
  [x + 80, 60],
]);
const STRIPE: Corner[] = [[-110, -50], [-10, -50], [110, 230], [10, 230]];

export const SMASH_SIGNS: Record<string, Outline> = {
  stand: sign(
    [[...AWNING_EDGE, [500, 150], [370, 450], [-370, 450]], 14],
    [mirrored([[430, -470], [430, -200], [400, -200], [400, -30], [330, -30], [330, -200]]), 10],
    [circle(85, -190, -90)],
    [circle(85, 0, -90)],
    [circle(85, 190, -90)],
  ),
  burst: sign([
    rosette(9, (turns) => [polar(540, turns + 0.02), polar(310, turns + 0.02 + 1 / 18)]),
    12,
  ]),
  ring: sign([circle(480)], hole(circle(235))),
  plough: sign([
    mirrored([
      [150, -490],
      [210, -330],
      [320, 20],
      [500, 150],
      [520, 330],
      [420, 490],
      [380, 290],
      [220, 200],
    ]),
    20,
  ]),
  drop: sign([
    curve(mirrored([[170, -500], [380, -300], [340, -10], [110, 300], [0, 620]])),
  ]),
  trestle: sign([
    mirrored([[230, -110], [270, -420], [420, -420], [380, -110], [510, -110], [510, 290]]),
    24,
  ]),
  stripes: sign(...[-300, 0, 300].map((x): [Corner[]] => [moved(STRIPE, x, 0)])),
};
