// How the thief moves. One hand keeps hold of the swag for as long as it can.

import type { Angles, Animation, Stance } from "../../kit/mod.ts";
import { type Gait, glance, hand, moving, standing, wave } from "./gaits.ts";

// deno-fmt-ignore
const GAITS = {
  sneak: { duty: 0.55, liftMetres: 0.15, trackMetres: 0.17, hips: [0.33, 0.39, 0.04], heel: [22, 50], splay: 8 },
  walk: { duty: 0.44, liftMetres: 0.17, trackMetres: 0.12, hips: [0.58, 0.67, 0.02], heel: [0, 48], splay: 6 },
  run: { duty: 0.25, liftMetres: 0.34, trackMetres: 0.1, hips: [0.55, 0.69, 0.11], heel: [8, 65], splay: 0 },
} satisfies Record<string, Gait>;

const ON_SWAG = hand(1, [0.2, 1.17, -0.16], [0.8, -1, -0.3]);

/** The scarf's end, lifted by `degrees` and waving `times` in a turn. */
function flutter(turn: number, degrees: number, times: number): Record<string, Angles> {
  return {
    "scarf": [degrees + 9 * wave(times * turn), -32 + 14 * wave(times * turn, 0.2), 0],
    "scarf-end": [degrees + 26 * wave(times * turn, 0.3), -32 + 30 * wave(times * turn, 0.5), 0],
  };
}

function handsUp(turn: number, shift: Stance["shift"], wag: number): Stance {
  return {
    shift,
    turns: { chest: [-8, 0, 0], bag: [-22, 0, 0] },
    holds: { head: [-24, 14 * wag, 0], ...flutter(turn, -40, 2) },
    reaches: {
      ...hand(-1, [0.46 + 0.06 * wag, 1.5, -0.08], [1, -0.6, 0]),
      ...hand(1, [0.46 - 0.06 * wag, 1.5, -0.08], [1, -0.6, 0]),
    },
  };
}

export const THIEF_CLIPS: Record<string, Animation> = {
  idle: standing(0.17, 0.08, (turn) => ({
    shift: [0.025 * wave(turn, 0.1), -0.06 + 0.018 * wave(2 * turn), 0],
    turns: { chest: [10, 12 * glance(turn, 0.06), 0], bag: [3 * wave(2 * turn, 0.2), 0, 0] },
    holds: { head: [-12, 38 * glance(turn), 0], ...flutter(turn, -35, 2) },
    reaches: { ...ON_SWAG, ...hand(-1, [0.33, 0.8, -0.2]) },
  })),
  crouch: standing(0.23, 0.1, (turn) => ({
    shift: [0, -0.42 + 0.012 * wave(2 * turn), 0.16],
    turns: { hips: [30, 0, 0], chest: [36, 6 * glance(turn, 0.06), 0], bag: [-38, 0, 0] },
    holds: { head: [-10, 32 * glance(turn), 0], ...flutter(turn, -5, 2) },
    reaches: { ...ON_SWAG, ...hand(-1, [0.32, 1.16, -0.42]) },
  })),
  sneak: moving("sneak", GAITS.sneak, (turn) => ({
    shift: [-0.04 * wave(turn, 0.25), 0, 0.1],
    turns: {
      hips: [34, -10 * wave(turn), 0],
      chest: [36 + 5 * wave(2 * turn, 0.2), 12 * wave(turn), 0],
      bag: [-36 + 7 * wave(2 * turn, 0.4), 0, 8 * wave(turn, 0.3)],
    },
    holds: { head: [-6, 14 * wave(turn, 0.2), 0], ...flutter(turn, 0, 2) },
    reaches: { ...ON_SWAG, ...hand(-1, [0.34, 1.3 - 0.16 * wave(turn), -0.3], [1, -0.3, 0.4]) },
  })),
  walk: moving("walk", GAITS.walk, (turn) => ({
    shift: [-0.025 * wave(turn, 0.22), 0, 0],
    turns: {
      hips: [6, -13 * wave(turn), 0],
      chest: [9 + 3 * wave(2 * turn, 0.2), 24 * wave(turn), 3 * wave(turn, 0.25)],
      bag: [9 * wave(2 * turn, 0.75), 0, 9 * wave(turn, 0.3)],
    },
    holds: { head: [-10 + 3 * wave(2 * turn, 0.3), 0, 0], ...flutter(turn, -8, 2) },
    reaches: {
      ...ON_SWAG,
      ...hand(-1, [0.33, 0.79 - 0.08 * wave(turn), -0.06 + 0.27 * wave(turn)]),
    },
  })),
  run: moving("run", GAITS.run, (turn) => ({
    shift: [0, 0, -0.04],
    turns: {
      hips: [16, -16 * wave(turn, -0.1), 0],
      chest: [16 + 4 * wave(2 * turn, 0.3), 32 * wave(turn, -0.1), 0],
      bag: [-4 + 16 * wave(2 * turn, 0.95), 0, 12 * wave(turn, 0.2)],
    },
    holds: { head: [-6, 0, 0], ...flutter(turn, 14, 3) },
    reaches: {
      ...ON_SWAG,
      ...hand(-1, [0.33, 0.97 - 0.16 * wave(turn, -0.1), -0.08 + 0.3 * wave(turn, -0.1)]),
    },
  })),
  alert: standing(
    0.12,
    0,
    (turn) => handsUp(turn, [0.014 * wave(8 * turn), -0.08, 0], 0.6 * wave(4 * turn)),
  ),
  cheer: standing(
    0.16,
    0,
    (turn) => handsUp(turn, [0, 0.05 + 0.2 * wave(4 * turn), 0], wave(2 * turn)),
  ),
};
