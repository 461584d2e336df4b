// Race numbers, each filling a circle one metre across.

import { length, type Model } from "../kit/mod.ts";
import { bright } from "../palette.ts";
import { lettering } from "../parts/lettering.ts";

export function raceNumber(value: number): Model {
  return {
    budgets: [60],
    shadeReachMetres: 0,
    build() {
      const digits = lettering(String(value), bright.ink).scale(value < 10 ? 1.3 : 0.95, 1, 1);
      const radius = Math.max(
        ...digits.faces.flatMap((face) => face.vertices.map(({ position }) => length(position))),
      );
      return digits.scale(0.49 / radius);
    },
  };
}
