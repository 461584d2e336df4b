// What stands, grows and flies on a young volcano.

import type { Point } from "../../../scene/mod.ts";
import type { Scatter } from "../dresser.ts";
import { within } from "../maths.ts";
import type { Site } from "../site.ts";

const onBank = (s: Site) => within(s.height, 0.5, 2.4) && s.slope < 0.35 && s.routeMetres < 40;

export const ONLOOKERS: Scatter = {
  models: ["spectators", "torch", "spectators", "flagpole"],
  count: 8,
  room: 3,
  scale: [1.1, 1.3],
  facesRoute: true,
  suits: onBank,
};

/** Nothing flowers where `isScorched`. */
export function volcanic(isScorched: (at: Point) => boolean): Scatter[] {
  const isFertile = (s: Site) => !isScorched(s.at) && s.slope < 0.7 && s.routeMetres < 110;
  return [
    {
      models: ["steam-vent"],
      count: 12,
      room: 5,
      scale: [0.9, 1.5],
      suits: (s) => within(s.height, -0.6, 3) && within(s.routeMetres, 25, 50) && s.lushness < 0,
    },
    {
      models: ["basalt-steps", "basalt-organ", "basalt-steps"],
      count: 150,
      room: 3.6,
      scale: [0.85, 1.25],
      facesRoute: true,
      suits: (s) =>
        within(s.height, -1.4, 1.6) && within(s.routeMetres, 24, 50) && s.lushness < 0.35,
    },
    {
      models: ["basalt-organ", "basalt-organ", "basalt-steps"],
      count: 18,
      room: 8,
      scale: [1.3, 2.4],
      facesRoute: true,
      suits: (s) => s.height < -4 && within(s.routeMetres, 38, 80) && s.at[0] > 150,
    },
    { models: ["torch"], count: 26, room: 4, scale: [1.5, 1.7], suits: onBank },
    {
      models: ["flame-tree", "blossom-tree"],
      count: 130,
      room: 4.4,
      scale: [0.9, 1.5],
      suits: (s) => within(s.height, 1.6, 30) && isFertile(s) && s.lushness > -0.1,
    },
    {
      models: ["palm-tall", "palm-leaning"],
      count: 44,
      room: 2.2,
      scale: [1, 1.35],
      facesDownhill: true,
      suits: (s) => within(s.height, 1, 4) && isFertile(s),
    },
    {
      models: ["charred-tree"],
      count: 130,
      room: 3,
      scale: [0.8, 1.5],
      suits: (s) =>
        within(s.height, 1, 60) && s.slope < 0.8 && s.routeMetres < 100 &&
        (isScorched(s.at) || s.lushness < -0.4),
    },
    {
      models: ["macaw"],
      count: 20,
      room: 0,
      scale: [1.8, 2.3],
      suits: (s) => s.routeMetres < 24 && !isScorched(s.at),
    },
  ];
}
