// How things ring when they are struck.

import { blow, crackle, fade, mix, type Mode, product, type Sound, type Take } from "../kit/mod.ts";

// deno-fmt-ignore
export const HULL: Mode[] = [
  [128, 0.24, 0.4], [203, 0.22, 0.7], [317, 0.2, 0.9], [452, 0.16, 1], [671, 0.13, 1],
  [940, 0.1, 1], [1370, 0.08, 1], [1980, 0.05, 0.9], [2900, 0.035, 0.7],
];

// deno-fmt-ignore
export const PLANK: Mode[] = [
  [310, 0.09, 0.8], [540, 0.07, 1], [855, 0.06, 1], [1420, 0.04, 0.8], [1675, 0.035, 0.7],
  [2770, 0.02, 0.6], [4130, 0.012, 0.4],
];

// deno-fmt-ignore
export const STEEL: Mode[] = [
  [415, 0.7, 0.5], [671, 0.8, 0.8], [683, 0.7, 0.5], [1093, 0.7, 1], [1580, 0.6, 0.9],
  [2210, 0.45, 0.8], [2957, 0.35, 0.6], [3820, 0.25, 0.5], [5130, 0.15, 0.4],
];

/** Pressed steel, which is too thin and too bent to ring for long. */
// deno-fmt-ignore
export const PANEL: Mode[] = [
  [171, 0.2, 0.5], [263, 0.22, 0.8], [389, 0.2, 0.9], [547, 0.24, 1], [802, 0.2, 1],
  [1130, 0.2, 1], [1610, 0.16, 0.9], [2290, 0.12, 0.9], [3170, 0.1, 0.8], [4400, 0.06, 0.6],
];

export const GLASS: Mode[] = [[2900, 0.16, 0.7], [4170, 0.14, 1], [5480, 0.1, 0.9], [
  7300,
  0.07,
  0.7,
]];

export function knock(take: Take, size: number): Sound {
  return blow(take, 0.0007).ring(PLANK, size);
}

/** Pieces of several sizes landing, ever fewer and more softly. */
export function debris(take: Take, body: Mode[], sizes: number[], life: number): Sound {
  const landing = product(fade(3 * life), 110);
  return mix(
    ...sizes.map((size) => crackle(take, landing).shape(fade(2.2 * life)).ring(body, size)),
  );
}
