// How the guard moves: belly first, and always with the lantern held out.

import type { Angles, Animation, Reach, Vec3 } from "../../kit/mod.ts";
import { type Gait, glance, hand, moving, standing, wave } from "./gaits.ts";

// deno-fmt-ignore
const GAITS = {
  sneak: { duty: 0.58, liftMetres: 0.17, trackMetres: 0.2, hips: [0.52, 0.59, 0.04], heel: [0, 35], splay: 14 },
  walk: { duty: 0.5, liftMetres: 0.15, trackMetres: 0.19, hips: [0.54, 0.68, 0], heel: [0, 45], splay: 20 },
  run: { duty: 0.26, liftMetres: 0.27, trackMetres: 0.18, hips: [0.55, 0.69, 0.11], heel: [5, 60], splay: 10 },
} satisfies Record<string, Gait>;

const ON_HIP = hand(-1, [0.47, 0.84, -0.04], [1, 0.2, 0.5]);

/** The lantern hangs from it, whatever the body does. */
const holding = (to: Vec3): Record<string, Reach> => ({
  "right-hand": { to, bends: [1, -0.7, 0.3] },
});
const swinging = (forth: number, aside: number): Record<string, Angles> => (
  { "right-hand": [forth, 0, aside] }
);

export const GUARD_CLIPS: Record<string, Animation> = {
  idle: standing(0.24, 0, (turn) => ({
    shift: [0, -0.03 + 0.012 * wave(turn), 0.025 * wave(turn, 0.25)],
    turns: { chest: [-7 - 3 * wave(turn), 10, 0] },
    holds: { head: [-14 + 4 * wave(turn, 0.15), 0, 0], ...swinging(5 * wave(turn, 0.4), 0) },
    reaches: { ...ON_HIP, ...holding([0.22, 1.26 + 0.02 * wave(turn), -0.47]) },
  })),
  search: standing(0.26, 0.12, (turn) => ({
    shift: [-0.07 * glance(turn), -0.1, 0.05],
    turns: { hips: [8, 0, 0], chest: [12, 14 + 10 * glance(turn), 9 * glance(turn)] },
    holds: { head: [-10, 26 * glance(turn), 0], ...swinging(0, 14 * wave(turn, 0.15)) },
    reaches: {
      ...hand(-1, [0.2, 1.46, -0.3], [1, 0, 0]),
      ...holding([0.2 - 0.1 * glance(turn), 1.3, -0.62]),
    },
  })),
  sneak: moving("sneak", GAITS.sneak, (turn) => ({
    shift: [-0.06 * wave(turn, 0.28), 0, 0.05],
    turns: { hips: [10, -8 * wave(turn), 0], chest: [14, 14 + 8 * wave(turn), 0] },
    holds: { head: [-8, 20 * glance(turn, 0.2), 0], ...swinging(9 * wave(2 * turn, 0.3), 0) },
    reaches: { ...hand(-1, [0.5, 0.95, -0.3]), ...holding([0.2, 1.22, -0.64]) },
  })),
  walk: moving("walk", GAITS.walk, (turn) => ({
    shift: [-0.06 * wave(turn, 0.25), 0, 0],
    turns: {
      hips: [0, -11 * wave(turn), -5 * wave(turn, 0.25)],
      chest: [-5 + 2 * wave(2 * turn, 0.2), 10 + 16 * wave(turn), 11 * wave(turn, 0.3)],
    },
    holds: {
      head: [-13 + 3 * wave(2 * turn, 0.3), 0, 4 * wave(turn, 0.4)],
      ...swinging(12 * wave(2 * turn, 0.35), 9 * wave(turn, 0.45)),
    },
    reaches: {
      ...hand(-1, [0.55, 0.78 - 0.05 * wave(turn), -0.02 + 0.26 * wave(turn)]),
      ...holding([0.22 - 0.04 * wave(turn, 0.3), 1.2 - 0.04 * wave(2 * turn, 0.1), -0.48]),
    },
  })),
  run: moving("run", GAITS.run, (turn) => ({
    shift: [-0.04 * wave(turn, 0.12), 0, 0],
    turns: {
      hips: [8, -12 * wave(turn, -0.1), 0],
      chest: [8 + 5 * wave(2 * turn, 0.3), 12 + 20 * wave(turn, -0.1), 8 * wave(turn, 0.2)],
    },
    holds: {
      head: [-12 + 6 * wave(2 * turn, 0.45), 0, 0],
      ...swinging(14 + 22 * wave(2 * turn, 0.5), 12 * wave(turn, 0.35)),
    },
    reaches: {
      ...hand(-1, [0.52, 1.5 + 0.1 * wave(2 * turn), -0.1 + 0.14 * wave(2 * turn)], [1, -0.5, 0.2]),
      ...holding([0.22, 1.26 - 0.06 * wave(2 * turn, 0.3), -0.62]),
    },
  })),
  alert: standing(0.27, 0.2, (turn) => ({
    shift: [0, -0.12 + 0.02 * wave(4 * turn), -0.05],
    turns: { hips: [6, 0, 0], chest: [10, 20, 0] },
    holds: { head: [-16, 0, 5 * wave(4 * turn)], ...swinging(16 * wave(4 * turn, 0.3), 0) },
    reaches: {
      ...hand(-1, [0.55, 1.48 + 0.09 * wave(4 * turn), -0.05], [1, -0.6, 0.2]),
      ...holding([0.16, 1.42, -0.62]),
    },
  })),
};
