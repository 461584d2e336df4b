// Tyres rolling over each kind of ground, and sliding on it.

import {
  bubbles,
  crackle,
  mix,
  type Mode,
  product,
  rush,
  type Sound,
  type Take,
  tone,
  wobble,
} from "../kit/mod.ts";
import { DULL, loop, type Recipe, type Recipes } from "./recipe.ts";

const PEBBLE: Mode[] = [[1650, 0.012, 0.8], [2700, 0.01, 1], [4100, 0.008, 0.9]];

function roll(make: (take: Take) => Sound[]): Recipe {
  return loop(1, (take) => mix(...make(take)), DULL);
}

/** The carcass of a tyre, drumming. */
function rumble(take: Take, hertz: number): Sound {
  return rush(take, hertz, 1.2).shape(take.wander(28, 3));
}

function stones(take: Take, perSecond: number): Sound {
  return mix(...[0.8, 1.1, 1.6].map((size) => crackle(take, perSecond / 3).ring(PEBBLE, size)))
    .drive(-6);
}

/** Rubber sticks and slips, at a pitch that will not keep still. */
function screech(take: Take, hertz: number): Sound {
  const pitch = product(hertz, take.wander(9, 0.35), take.wander(130, 0.22));
  return tone(take, pitch, [1, 0.55, 0.3, 0.12]).shape(take.wander(35, 3));
}

export const TYRE_RECIPES: Recipes = {
  "roll-asphalt": roll((take) => [
    rush(take, 950, 1.3).level(0),
    rumble(take, 190).level(-2),
    tone(take, product(310, take.wander(20, 0.15)), [1, 0.5, 0.2]).level(-17),
  ]),

  "roll-cobbles": roll((take) => [
    rumble(take, 210).shape(wobble(29, 0.9)).level(0),
    rush(take, 620, 1.5).shape(wobble(37, 0.9)).level(-2),
    crackle(take, 90).ring(PEBBLE, 2.2).drive(-6).level(-9),
  ]),

  "roll-gravel": roll((take) => [
    stones(take, 1500).level(0),
    rush(take, 1300, 0.6).level(-5),
    rumble(take, 170).level(-3),
  ]),

  "roll-grass": roll((take) => [
    rumble(take, 140).level(0),
    rush(take, 2900, 0.8).shape(take.wander(17, 5)).level(-5),
    rush(take, 520).level(-7),
  ]),

  "roll-mud": roll((take) => [
    bubbles(take, 160, 170, 750).level(0),
    rush(take, product(800, take.wander(16, 6)), 5).shape(wobble(9, 0.7)).level(-2),
    crackle(take, 500).bandPass(2200, 2).level(-11),
    rumble(take, 130).level(-5),
  ]),

  // Packed snow creaks.
  "roll-snow": roll((take) => [
    crackle(take, 2600).bandPass(product(1050, take.wander(24, 3)), 4).shape(wobble(13, 0.5))
      .level(0),
    rush(take, 3400).level(-10),
    rumble(take, 160).level(-4),
  ]),

  "roll-ice": roll((take) => [
    rush(take, 4300, 1.6).level(0),
    rush(take, product(2100, take.wander(6, 1)), 14).level(-5),
    rumble(take, 260).level(-8),
  ]),

  "roll-water": roll((take) => [
    rush(take, product(2300, take.wander(13, 2)), 0.6).level(0),
    bubbles(take, 2200, 450, 4500).level(-1),
    rumble(take, 280).level(-7),
  ]),

  squeal: roll((take) => [
    screech(take, 880).level(0),
    screech(take, 1010).level(-4),
    rush(take, 1500, 1.5).level(-9),
    rumble(take, 300).level(-13),
  ]),

  scrabble: roll((take) => [
    stones(take, 4000).shape(take.wander(18, 4)).level(0),
    rush(take, product(1500, take.wander(11, 3)), 0.8).level(-1),
    rumble(take, 330).level(-6),
  ]),
};
