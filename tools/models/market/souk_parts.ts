// Pointed arches, glazed tiles, carpets and domes. What is flat faces +Z, on a wall at z = 0.

import {
  chamfered,
  type Coat,
  coat,
  join,
  lathe,
  type Level,
  type Mesh,
  panel,
  repeat,
  shade,
  steps,
  stripe,
  type Vec2,
} from "../kit/mod.ts";
import { arcade, masonry } from "../palette.ts";
import { patch } from "../parts/carpentry.ts";

export const glazed = {
  turquoise: coat("#14c4c0", "gloss"),
  cobalt: coat("#1c48b8", "gloss"),
  white: coat("#fff8ea", "gloss"),
};
export const dyed = {
  crimson: coat("#c81e3c"),
  saffron: coat("#ffb01e"),
  indigo: coat("#34349c"),
  teal: coat("#10a098"),
  magenta: coat("#e0388c"),
  cream: coat("#fff0d0"),
};
export const CEDAR = coat("#7a4020", "wood");

/** The right half of a pointed arch of radius 1, from its springing to its point. */
const POINTED: Vec2[] = [[1, 0], [1.04, 0.35], [0.86, 0.75], [0.45, 1.08], [0, 1.35]];

/** From the right springing, over the point, to the left. */
export function pointedHead(width: number, height: number, level: Level): Vec2[] {
  const radius = width / 2;
  const right = POINTED.filter((_, index) => index % [1, 2, 4][level] === 0)
    .map(([x, y]): Vec2 => [x * radius, height + (y - 1.35) * radius]);
  return [...right, ...right.slice(0, -1).map(([x, y]): Vec2 => [-x, y]).reverse()];
}

/** It stands on the origin. */
export function pointedArch(width: number, height: number, paint: Coat, level: Level): Mesh {
  return panel([[-width / 2, 0], [width / 2, 0], ...pointedHead(width, height, level)], paint);
}

/** `inside` in a surround of `frame`. It stands on the origin. */
export function niche(
  [width, height]: Vec2,
  inside: Coat,
  frame: Coat,
  level: Level,
): Mesh {
  return join(
    pointedArch(width, height, inside, level).move(0, 0, 0.09),
    level < 2 && pointedArch(width + 0.45, height + 0.5, frame, level).move(0, -0.15, 0.05),
  );
}

export function slit(frame: Coat, level: Level): Mesh {
  return join(
    level === 0 && [
      patch(0.07, 1.8, 0.11, CEDAR).move(0, 0.9, 0),
      [0.55, 1.1].map((y) => patch(0.9, 0.07, 0.11, CEDAR).move(0, y, 0)),
    ],
    niche([0.9, 1.9], masonry.window, frame, level),
  );
}

export const lozenge = (width: number, height: number, paint: Coat): Mesh =>
  panel([[0, -height / 2], [width / 2, 0], [0, height / 2], [-width / 2, 0]], paint);

/** A band of tiles along X, about y = 0. */
export function frieze(width: number, height: number, level: Level): Mesh {
  const count = Math.round(width / height);
  return join(
    level === 0 &&
      repeat(
        count,
        (index) =>
          lozenge(width / count, 0.85 * height, stripe(index, glazed.white, glazed.turquoise))
            .move((index + 0.5 - count / 2) * width / count, 0, 0.06),
      ),
    patch(width, height, 0.04, level === 0 ? glazed.cobalt : shade(glazed.turquoise, 0.6)),
  );
}

/** It hangs from the origin. */
export function carpet(width: number, height: number, dyes: Coat[], level: Level): Mesh {
  const [field, border, motif] = dyes;
  return join(
    level === 0 && [
      [-0.27, 0, 0.27].map((y) => [
        lozenge(0.22 * width, 0.12 * height, field).move(0, y * height, 0.2),
        lozenge(0.58 * width, 0.27 * height, y ? border : motif).move(0, y * height, 0.18),
      ]),
      panel(chamfered(width - 0.3, height - 0.3, 0), field).move(0, 0, 0.16),
    ],
    patch(width, height, 0.14, level === 0 ? border : field),
  ).move(0, -height / 2, 0).softened(0.3);
}

/** Stepped teeth along X, standing on y = 0. */
export function merlons(width: number, paint: Coat, level: Level): Mesh {
  if (level === 2) return join();
  const count = Math.round(width / 1.1), half = width / count / 2;
  const tooth = level === 0
    ? join(
      patch(1.6 * half, 0.35, 0, paint).move(0, 0.175, 0),
      patch(0.7 * half, 0.35, 0, paint).move(0, 0.525, 0),
    )
    : panel([[-half, 0], [half, 0], [0, 0.8]], paint);
  return join(repeat(count, (index) => tooth.move((2 * index + 1 - count) * half, 0, 0)));
}

const ONION: Vec2[] = [[0.88, 0], [1, 0.3], [0.95, 0.62], [0.7, 0.98], [0.3, 1.26], [0.05, 1.5]];

/** Of radius 1, with ribs of two coats and a gilded spike. */
export function onionDome(sides: number, ribs: Coat[], level: Level): Mesh {
  const profile = ONION.filter((_, index) => level < 2 || index % 3 !== 1);
  const spike = steps(1).map((t): Vec2 => [0.1 * (1 - t), 1.42 + 0.6 * t]);
  return join(
    lathe(profile, sides, (_, column) => stripe(column, ...ribs)),
    lathe(spike, 3, arcade.gold),
  );
}
