// A tall rock lighthouse, flared at the foot to break the seas.

import {
  coat,
  join,
  lathe,
  lerp,
  lights,
  type Model,
  progress,
  steps,
  stripe,
  turned,
  type Vec2,
} from "../kit/mod.ts";
import { bright, masonry, steel } from "../palette.ts";
import { archedWindow, archway } from "../parts/building.ts";
import { post } from "../parts/carpentry.ts";
import { beam, FLOODLIGHT } from "../parts/lamps.ts";
import { columns } from "./basalt.ts";

const FOOT_Y = 3;
const GALLERY_Y = 42;
const BANDS = [coat("#fffaf0", "plaster"), coat("#e8352a", "plaster")];

const radiusAt = (y: number) => 3.1 + 4.6 * (1 - progress(FOOT_Y, GALLERY_Y, y)) ** 2.4;

export const rockLight: Model = {
  budgets: [1000, 460, 190],
  shadeReachMetres: 0,
  grounded: true,
  sockets: [
    ...beam([0, GALLERY_Y + 4, 0]),
    ...lights(FLOODLIGHT, [[0, 16, -12], [11, 16, 6], [-11, 16, 6]]),
    { name: "mist 1", position: [-11, 1, -5], scale: 9 },
    { name: "mist 2", position: [6, 1, -11], scale: 9 },
  ],
  build(level) {
    const sides = [16, 10, 6][level];
    const shaft = steps(7, FOOT_Y, GALLERY_Y - 1.5).map((y): Vec2 => [radiusAt(y), y]);
    return join(
      columns(13.5, [18, 10, 5][level], (outward) => lerp(7.5, 2.5, outward ** 2), level),
      lathe(shaft, sides, (row) => row === 0 ? masonry.granite : stripe(row + 1, ...BANDS)),
      turned(
        [
          [3.1, -1.6, masonry.granite, 2],
          [4.8, 0, steel.dark, 1],
          [4.8, 1.2, steel.dark, 1],
          [2.7, 0.6, steel.red, 0],
          [2.7, 2, bright.lamp, 2],
          [2.7, 6, steel.red, 2],
          [3.5, 6, steel.red, 1],
          [2.2, 7.8, steel.red, 0],
          [0.4, 8.8, steel.dark, 0],
          [0, 11.5, steel.dark, 2],
        ],
        sides,
        level,
      ).move(0, GALLERY_Y, 0),
      level < 2 &&
        [17, 23, 28.5, 34].map((y, index) =>
          archedWindow(1, 2, level).turnX(-3).move(0, y, radiusAt(y)).around(2).turnY(90 * index)
        ),
      level === 0 && [
        post(2.8, 0, GALLERY_Y + 2, GALLERY_Y + 6, 0.16, 3, steel.dark).around(8),
        archway(1.8, 3.2, masonry.copper, level).turnX(-11).move(0, 9, radiusAt(9) + 0.1),
      ],
    );
  },
};
