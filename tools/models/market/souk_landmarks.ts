// What a driver steers by in a desert city, and drives under.

import {
  circle,
  coat,
  join,
  lathe,
  type Level,
  type Mesh,
  panel,
  shade,
  turned,
  type Vec2,
} from "../kit/mod.ts";
import { arcade, masonry } from "../palette.ts";
import { block } from "../parts/building.ts";
import { LAMPLIGHT } from "../parts/lamps.ts";
import { archedWall, ceiling, ends, FOOT_Y, landmark, lined } from "./arches.ts";
import {
  dyed,
  frieze,
  glazed,
  merlons,
  niche,
  onionDome,
  pointedHead,
  slit,
} from "./souk_parts.ts";

const { cobalt, turquoise, white } = glazed;
const ADOBE = coat("#ffd48c", "plaster");

/** A pointed arch's head, squashed to suit a wide way. */
function wideHead(width: number, spring: number, squash: number, level: Level): Vec2[] {
  const head = pointedHead(width, 0, level === 0 ? 0 : 1);
  return head.map(([x, y]) => [x, spring + (y - head[0][1]) * squash]);
}

export const soukGate = landmark(
  (level) =>
    join(
      join(
        merlons(18.2, ADOBE, level === 0 ? 1 : 2).move(0, 14, 0),
        frieze(18.2, 1.4, level).move(0, 12.9, 0),
        level === 0 && panel(circle(8, 1), turquoise).move(5.6, 10.4, 0.06).mirrored(),
        archedWall(wideHead(12, 4, 0.75, level), [18.2, 14, 2.5], [ADOBE, cobalt, turquoise]),
      ).move(0, 0, 2.5).backed(),
      ends(18.2, 5, 14, ADOBE),
      block(18.2, 5, 13.9, 14, ADOBE),
      onionDome(level === 0 ? 8 : 4, [arcade.gold], level).scale(1.7).move(7.2, 14, 0).mirrored(),
    ),
  [[0, 7, 0]],
  LAMPLIGHT,
);

function spire(level: Level): Mesh {
  const { cream } = dyed;
  return join(
    turned(
      [
        [1.6, 0, cream, 2],
        [1.45, 6, cobalt, 1],
        [1.42, 7.2, cream, 1],
        [1.3, 11, turquoise, 2],
        [2.2, 12.4, cream, 1],
        [2.2, 13.2, cream, 0],
        [1.1, 13.2, cream, 2],
        [1.1, 16, cream, 2],
      ],
      level === 0 ? 8 : 4,
      level,
    ),
    onionDome(level === 0 ? 8 : 4, [arcade.gold], 2).scale(1.5).move(0, 16, 0),
  );
}

export const greatDome = landmark((level) =>
  join(
    join(
      merlons(12, ADOBE, level === 0 ? 1 : 2).scale(2, 1.5, 1).move(0, 16, 12),
      frieze(24, 1.8, level).move(0, 14.7, 12),
      level === 0 &&
        [1.5, 7.5].map((y) => niche([2, 4], cobalt, white, 1).move(10, y, 12).mirrored()),
      lined(
        archedWall(wideHead(14, 5, 0.65, level), [24, 16, 5], [ADOBE, turquoise, white]),
        5,
        level,
      ).move(0, 0, 12),
      spire(2).move(10.2, 16, 10.2),
    ).around(4),
    ceiling(14.2, 13, cobalt),
    block(24, 24, 15.9, 16, ADOBE),
    lathe([[8.6, 16], [8.6, 21]], 12, dyed.cream),
    level === 0 &&
      niche([1.8, 3.2], masonry.window, cobalt, 2).move(0, 17.4, 8.3).turnY(90).around(12),
    onionDome(level === 0 ? 16 : 8, [turquoise, shade(turquoise, 0.62)], level)
      .scale(10).move(0, 21, 0),
  ), [[0, 9, 0], [0, 20, 13], [0, 20, -13], [13, 20, 0], [-13, 20, 0]]);

export const soukSpire = landmark((level) =>
  join(
    join(
      frieze(7, 1.4, level).move(0, 32.6, 0),
      merlons(7, ADOBE, level === 0 ? 1 : 2).move(0, 34, 0),
      [20, 27].map((y) => slit(turquoise, level === 0 ? 1 : level).scale(1.8).move(0, y, 0)),
    ).move(0, 0, 3.5).around(4),
    block(7, 7, FOOT_Y, 34, coat("#e8905c", "plaster")),
    spire(level).scale(1.3, 0.75, 1.3).move(0, 34, 0),
  ), [[0, 38, 4], [0, 38, -4]]);
