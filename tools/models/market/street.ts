// What stands in a street or hangs over it.

import {
  ball,
  type Coat,
  coat,
  jitter,
  join,
  lathe,
  lights,
  loft,
  type Model,
  polygon,
  shade,
  steps,
  stripe,
  tube,
  turned,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { bright, masonry, nature, timber } from "../palette.ts";
import { board, post } from "../parts/carpentry.ts";
import { bunting } from "../parts/flags.ts";
import { billow } from "../parts/foliage.ts";
import { LAMPLIGHT, lantern, streetLamp } from "../parts/lamps.ts";
import { chevron } from "../parts/lettering.ts";
import { fixture } from "./fixture.ts";
import { dyed, glazed } from "./souk_parts.ts";

/** What hangs over a street reaches into the walls on both sides. */
const REACH_METRES = 6.6;
const LAMP_METRES = 4.9;

export const streetLight: Model = {
  ...fixture([70, 24], (level) =>
    level > 0 ? streetLamp(LAMP_METRES, 1).scale(0.7, 1, 0.7) : join(
      lathe([[0.22, -0.4], [0.17, 0.9], [0.08, 1.2], [0.06, LAMP_METRES - 0.2]], 4, masonry.iron),
      tube([[-0.45, LAMP_METRES - 0.6, 0], [0.45, LAMP_METRES - 0.6, 0]], 0.04, 3, masonry.iron),
      lantern(0).scale(0.85).move(0, LAMP_METRES, 0),
    )),
  sockets: lights({ ...LAMPLIGHT, metres: 19 }, [[0, LAMP_METRES, -0.3]]),
};

export const streetBunting = fixture(
  [160, 70],
  (level) =>
    join(
      [-2.5, 2.5].map((z) =>
        bunting([-REACH_METRES, 7.4, z], [REACH_METRES, 7.4, -0.2 * z], 1, level === 0 ? 17 : 12)
      ),
    ),
);

const sag = (x: number, metres: number) => metres * ((x / REACH_METRES) ** 2 - 1);

export const soukSails = fixture(
  [110, 50],
  (level) =>
    join([dyed.crimson, dyed.saffron, dyed.teal, dyed.cream].map((cloth, index) => {
      const rows = steps(level === 0 ? 6 : 3, -REACH_METRES, REACH_METRES).map((x): Vec3[] =>
        [-0.8, 0.8].map((
          z,
        ) => [x, 7.6 + sag(x, 1.1 + 0.3 * jitter(index)) + 0.2 * z, z + 2 * index - 3])
      );
      return loft(rows, cloth, { open: true, facing: UP });
    })).swaying(([x]) => -sag(x, 0.16)).twoSided().softened(0.75),
);

export const soukLanterns: Model = {
  ...fixture([200, 70], (level) => {
    const line = steps(8, -REACH_METRES, REACH_METRES).map((x): Vec3 => [x, 7.4 + sag(x, 1.1), 0]);
    const glasses = [dyed.saffron, dyed.magenta, bright.turquoise, bright.orange];
    return join(
      level === 0 && tube(line, 0.03, 3, masonry.iron),
      line.slice(1, -1).map(([x, y], index) =>
        lathe(
          level === 0
            ? [[0, -1.05], [0.36, -0.65], [0.28, -0.3], [0, 0]]
            : [[0, -1], [0.4, -0.5], [0, 0]],
          level === 0 ? 4 : 3,
          { ...stripe(index, ...glasses), finish: "glow" },
        ).shaded(({ position }) => 1 - Math.abs(position[1] + 0.55)).swaying(([, y]) => -0.1 * y)
          .move(x, y, 0)
      ),
    );
  }),
  sockets: lights({ colour: "#ff9c60", metres: 15 }, [[0, 5.4, 0]]),
};

const BOUGHS: Vec3[] = [[2.3, 5.4, 0.4], [-1.4, 5.6, 2], [-1.2, 5.2, -2.1], [0, 7.2, 0]];

export const plumTree = fixture([280, 90, 30], (level) =>
  join(
    join(
      BOUGHS.slice(level === 2 ? 3 : 0).map((at, index) =>
        billow(level === 2 ? 4 : 2.7 + 0.2 * index, 3, [8, 5, 5][level], level === 0 ? 0 : 1)
          .move(at[0], at[1] - (level === 2 ? 1.5 : 0), at[2])
      ),
    ).finished("foliage").swaying(([, y]) => 0.03 * (y - 4)),
    lathe(
      [[0.6, -0.5], [0.36, 0.8], [0.32, level === 0 ? 3.6 : 6]],
      [6, 4, 3][level],
      nature.barkPale,
    ),
    level === 0 && [
      BOUGHS.map((at) => tube([[0, 3.3, 0], at], [0.26, 0.12], 3, nature.barkPale)),
      BOUGHS.slice(0, 3).map((at) =>
        ball(0.22, 4, 2, coat("#8a2c9c")).move(1.9, -0.35, 0).around(5).move(...at)
      ),
    ],
  ));

/** It goes round the foot of a tree that cannot be hit itself. */
export const planter = fixture([64, 20], (level) =>
  turned(
    [
      [0.75, -0.4, masonry.sandstone, 1],
      [0.8, 0.35, glazed.turquoise, 0],
      [0.9, 0.85, glazed.white, 0],
      [1, 1.1, timber.dark, 1],
      [0, 1, timber.dark, 1],
    ],
    level === 0 ? 8 : 6,
    level,
  ));

const RAMP = { halfWidth: 2.2, halfLength: 6.5, foot: -0.1, crest: 1.4 };

/** A hump of boards that throws a car whichever way it comes. */
export const streetRamp = fixture([160, 60], (level) => {
  const { halfWidth, halfLength, foot, crest } = RAMP;
  const along = (
    x: number,
    t: number,
  ): Vec3 => [x, foot + (crest - foot) * t, halfLength * (1 - t)];
  const edging = (row: number): Coat => stripe(row, bright.red, bright.white);
  const rows = steps(level === 0 ? 8 : 3, -0.25, 1).map((t) =>
    [-halfWidth, 0.35 - halfWidth, halfWidth - 0.35, halfWidth].map((x) => along(x, t))
  );
  const pitch = Math.atan2(crest - foot, halfLength) * 180 / Math.PI;
  return join(
    (level === 0 ? [0.25, 0.5, 0.75] : [0.5]).map((t) =>
      chevron(bright.yellow).scale(1.6, 2.8, 1).turnZ(90).turnX(pitch - 90).move(...along(0, t))
        .move(0, 0.03, 0)
    ),
    loft(rows, (row, column) => column === 1 ? board(timber.beam, row) : edging(row), {
      open: true,
      facing: UP,
    }),
    polygon(
      [along(halfWidth, -0.25), along(halfWidth, 1), [halfWidth, -0.5, 0]],
      shade(bright.red, 0.7),
      [1, 0, 0],
    )
      .mirrored(),
    level === 0 && post(halfWidth, 0.01, 0, crest, 0.1, 3, bright.white).mirrored(),
  ).backed();
});
