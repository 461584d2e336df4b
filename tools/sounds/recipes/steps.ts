// Feet on each kind of floor. The mixer makes a thief's light and a guard's heavy.

import {
  blow,
  bubbles,
  crackle,
  fade,
  glide,
  harmonics,
  mix,
  type Mode,
  product,
  ramp,
  rush,
  type Sound,
  type Take,
  thump,
  tone,
} from "../kit/mod.ts";
import { GLASS, PLANK } from "./bodies.ts";
import { DULL, type Recipes, shot } from "./recipe.ts";

const FLAGSTONE: Mode[] = [[190, 0.04, 0.4], [720, 0.025, 0.7], [1500, 0.02, 1], [2900, 0.014, 1]];
const MARBLE: Mode[] = [[260, 0.03, 0.3], [1250, 0.06, 0.9], [2150, 0.07, 1], [3700, 0.05, 1]];

/** The heel comes down, and then the sole, more softly. */
function step(soleSeconds: number, fall: (take: Take, size: number) => Sound) {
  return shot(
    0.22,
    (take) => mix(fall(take, 1).level(0), fall(take, 0.85).level(-7).delay(soleSeconds)),
    DULL,
  );
}

function onStone(take: Take, size: number): Sound {
  return mix(
    blow(take, 0.0004).ring(FLAGSTONE, size).level(0),
    crackle(take, 5000).bandPass(3400).shape(fade(0.09, 0.004)).level(-5),
    thump(take, 120, 0.05).level(-9),
  );
}

function onWood(take: Take, size: number): Sound {
  return mix(
    blow(take, 0.001).ring(PLANK, 1.7 * size).level(0),
    thump(take, 105, 0.12).level(-5),
    rush(take, 2000).shape(fade(0.05)).level(-13),
  );
}

export const STEP_RECIPES: Recipes = {
  "step-stone-1": step(0.055, onStone),
  "step-stone-2": step(0.08, (take, size) => onStone(take, 1.15 * size)),
  "step-wood-1": step(0.06, onWood),

  // A loose board.
  "step-wood-2": step(0.085, (take, size) =>
    mix(
      onWood(take, 1.14 * size).level(0),
      tone(take, glide([0, 70], [0.12, 105]), harmonics(30, 0.2)).bandPass(1100, 5)
        .shape(ramp([0, 0], [0.05, 1], [0.12, 0])).level(-13),
    )),

  "step-marble": step(0.06, (take, size) => blow(take, 0.00025).ring(MARBLE, size)),

  "step-soft": step(0.07, (take, size) =>
    mix(
      thump(take, 110 / size, 0.07).level(0),
      rush(take, 900 / size).shape(fade(0.12, 0.01)).level(-2),
    )),

  "step-puddle": step(0.06, (take, size) =>
    mix(
      rush(take, 2400 / size).shape(fade(0.12, 0.004)).level(0),
      bubbles(take, product(fade(0.3), 900), 700, 4500).level(0),
    )),

  // They tell a guard's step from a partner's.
  keys: shot(0.3, (take) =>
    mix(
      ...[0.62, 0.74, 0.93, 1.1].map((size) =>
        crackle(take, product(fade(0.5), 400)).ring(GLASS, size)
      ),
    ).shape(fade(0.45))),
};
