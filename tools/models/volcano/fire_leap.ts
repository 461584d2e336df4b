// The temple's great jump: a stone ramp, and a hoop of fire to fly through.

import {
  jitter,
  join,
  lights,
  loft,
  type Model,
  radians,
  type Socket,
  steps,
  stripe,
  tube,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { arcade } from "../palette.ts";
import { block } from "../parts/building.ts";
import { Deck } from "../parts/decks.ts";
import { brazier, fire, FIRELIGHT, heat } from "./fire.ts";
import { tuff } from "./temple.ts";

const RAMP = new Deck(6, -1.3, 3.5);

export const templeRamp: Model = {
  shadeReachMetres: 0,
  grounded: true,
  budgets: [300, 120, 50],
  sockets: lights({ ...FIRELIGHT, metres: 16 }, [[-5.7, 5.3, -6.4], [5.7, 5.3, -6.4]]),
  build(level) {
    const { halfWidth, halfLength } = RAMP;
    const rows = steps(level < 2 ? 9 : 1, halfLength, -halfLength).map((
      z,
    ) => [RAMP.at(0, z), RAMP.at(halfWidth, z)]);
    const rim = [
      RAMP.at(halfWidth, halfLength),
      RAMP.at(halfWidth, -halfLength),
      RAMP.at(0, -halfLength),
    ];
    const kerb = [halfLength, -halfLength].map((z) => RAMP.at(halfWidth - 0.3, z, 0.15));
    return join(
      loft(rows, (row) => stripe(row, tuff.warm, tuff.dark), { open: true, facing: UP }),
      loft([rim, rim.map(([x, , z]): Vec3 => [x, -4, z])], tuff.dark, { open: true, crease: 20 }),
      RAMP.arrows(arcade.goldLight),
      level < 2 &&
        [
          tube(kerb, 0.5, 4, tuff.jade, { crease: 20 }),
          brazier(tuff.pale, level).scale(0.6).move(...RAMP.at(halfWidth - 0.3, -6.4, 0.4)),
        ],
    ).mirrored();
  },
};

const HOOP = { radius: 13, middleY: 9 };

/** It stands where a boat is highest after the temple's ramp. */
export const fireHoop: Model = {
  shadeReachMetres: 0,
  grounded: true,
  budgets: [450, 300, 120],
  sockets: [
    ...lights({ ...FIRELIGHT, metres: 32 }, [[0, 24, 0]]),
    ...[-1, 1].map((side): Socket => ({
      name: `fire ${side}`,
      position: [14 * side, 11, 0],
      scale: 2.4,
    })),
  ],
  build(level) {
    const onHoop = (degrees: number, out = 0): Vec3 => [
      (HOOP.radius + out) * Math.sin(radians(degrees)),
      HOOP.middleY + (HOOP.radius + out) * Math.cos(radians(degrees)),
      0,
    ];
    const angles = steps([20, 12, 8][level], -128, 128);
    return join(
      tube(
        angles.map((angle) => onHoop(angle)),
        1.5,
        level === 0 ? 4 : 3,
        (row) => stripe(row, tuff.warm, tuff.pale, tuff.warm, tuff.jade),
        { crease: 10 },
      ),
      level < 2 && tube(angles.map((angle) => onHoop(angle, -1.2)), 0.4, 3, heat.flame),
      steps(level === 0 ? 14 : 12, -105, 105).map((angle) =>
        fire(6 + 1.5 * jitter(angle), level === 2 ? 2 : 1).turnY(7 * angle).turnZ(-0.3 * angle)
          .move(...onHoop(angle, 0.7))
      ),
      block(4.4, 5, -4, 2, tuff.dark, tuff.pale).move(11, 0, 0).mirrored(),
    );
  },
};
