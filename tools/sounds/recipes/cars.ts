// What happens to cars, and what happens on dry land.

import {
  blow,
  brass,
  chime,
  crackle,
  fade,
  glass,
  glide,
  mix,
  noise,
  play,
  product,
  ramp,
  rush,
  type Sound,
  type Take,
  thump,
} from "../kit/mod.ts";
import { debris, GLASS, knock, PANEL, PLANK, STEEL } from "./bodies.ts";
import { fireball, letDown } from "./impacts.ts";
import { DULL, type Recipes, shot } from "./recipe.ts";

function dent(size: number, rattleSeconds: number) {
  return shot(0.3, (take) =>
    mix(
      blow(take, 0.0003).ring(PANEL, size).level(0),
      thump(take, 88, 0.16).level(-4),
      crackle(take, product(fade(0.25), 1800)).shape(fade(0.3)).ring(PANEL, 0.6 * size).level(-6)
        .delay(rattleSeconds),
    ).drive(-3), DULL);
}

/** Springs meet their stops, and everything loose rattles. */
function bottomOut(take: Take): Sound {
  return mix(
    thump(take, 68, 0.24).level(0),
    blow(take, 0.002).ring(PANEL, 1.3).level(-3),
    debris(take, PANEL, [0.4, 0.55], 0.14).level(-12).delay(0.03),
    rush(take, 1100).shape(fade(0.13, 0.004)).level(-9),
  ).drive(-5).level(0);
}

export function crumple(take: Take): Sound {
  return mix(
    blow(take, 0.0004).ring(PANEL, 1.25).level(0),
    thump(take, 60, 0.35).level(-2),
    crackle(take, product(fade(0.5), 3000)).shape(fade(0.6)).ring(PANEL, 0.8).level(-1),
    noise(take).highPass(2500).shape(fade(0.12)).level(-8),
    debris(take, GLASS, [0.9, 1.1, 1.4], 0.7).level(-9).delay(0.06),
  ).drive(-2).level(0);
}

export const CAR_RECIPES: Recipes = {
  // The gate clacks, the dogs bite, and unburnt fuel pops in the pipe.
  shift: shot(0.25, (take) =>
    mix(
      blow(take, 0.0003).ring(STEEL, 0.9).shape(fade(0.05)).level(-5),
      blow(take, 0.0009).ring(PANEL, 1.1).shape(fade(0.09)).level(-2).delay(0.045),
      rush(take, glide([0, 4500], [0.2, 2600]), 2).shape(fade(0.25, 0.015)).level(-9),
      noise(take).lowPass(1300).shape(fade(0.05)).pipe(0.005, -0.6).level(0).delay(0.09),
    ).drive(-5), DULL),

  landing: shot(0.35, bottomOut, DULL),
  "dent-1": dent(1, 0.012),
  "dent-2": dent(0.8, 0.03),
  wreck: shot(0.9, crumple),
  "trick-fluffed": shot(0.5, (take) => mix(bottomOut(take), letDown(take)), DULL),

  // Earth and stones come down after it.
  "explosion-dry": shot(1.6, (take) =>
    mix(
      fireball(take, 54),
      debris(take, PLANK, [0.45, 0.7, 1.2], 1).level(-16).delay(0.35),
      rush(take, 2200).shape(fade(1.6, 0.25)).level(-23).delay(0.2),
    ), DULL),

  "put-down": shot(0.4, (take) =>
    mix(
      blow(take, 0.0008).ring(STEEL, 2.2).shape(fade(0.25)).level(0),
      thump(take, 100, 0.12).level(-4),
      blow(take, 0.0005).ring(STEEL, 1.9).shape(fade(0.15)).level(-7).delay(0.13),
      knock(take, 0.6).level(-12).delay(0.22),
    ), DULL),

  recovery: shot(0.8, (take) =>
    mix(
      rush(take, glide([0, 400], [0.7, 3200]), 3).shape(ramp([0, 0.4], [0.4, 1], [0.8, 0])).level(
        -5,
      ),
      play(take, glass, "E5 G#5 B5 C#6 E6 G#6", 0.07, 0.5).shape(ramp([0, 0.4], [0.4, 1])).level(0),
    ), DULL),

  checkpoint: shot(0.8, (take) =>
    mix(
      play(take, brass, "B4 E5", 0, 0.09).level(-3),
      play(take, brass, "E5 G#5 B5", 0, 0.4).level(-1).delay(0.11),
      play(take, chime, "B5 E6 G#6 B6", 0.055, 0.65).level(0),
    ), DULL),
};
