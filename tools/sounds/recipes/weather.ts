// Rain, a gale and thunder.

import {
  bubbles,
  crackle,
  fade,
  glide,
  mix,
  product,
  ramp,
  rush,
  type Sound,
  type Take,
  thump,
} from "../kit/mod.ts";
import { loop, type Recipes, shot } from "./recipe.ts";

const RUMBLING = 12_000;

/** The sound of one stretch of a bolt. Those further off arrive later, and duller. */
function peal(take: Take, hertz: number, life: number): Sound {
  return mix(
    rush(take, glide([0, hertz], [life / 2, hertz / 2.5])).level(0),
    crackle(take, product(fade(life), 260)).lowPass(2 * hertz).level(-2),
  ).shape(take.wander(13, 7)).shape(fade(life, life / 40));
}

export const WEATHER_RECIPES: Recipes = {
  // Drops ring as they enter the sea, and tick on the deck.
  rain: loop(1.8, (take) =>
    mix(
      bubbles(take, 5000, 3000, 9000).level(0),
      rush(take, 4200, 0.4).level(-1),
      crackle(take, 700).bandPass(2400, 1.2).level(-5),
      rush(take, 600, 0.5).level(-9),
    )),

  gale: loop(3, (take) => {
    const gust = take.wander(1.3, 2.5);
    return mix(
      rush(take, 140).shape(take.wander(9, 4)).level(0),
      rush(take, product(430, gust), 7).level(-1),
      rush(take, product(770, gust), 11).shape(gust).level(-6),
      rush(take, product(1300, gust), 0.6).level(-10),
    ).shape(gust);
  }, RUMBLING),

  thunder: shot(5, (take) =>
    mix(
      crackle(take, product(fade(0.9), 5000)).bandPass(1900, 0.6).shape(fade(0.8, 0.01)).level(-3),
      thump(take, 55, 0.9).level(-3).delay(0.06),
      peal(take, 700, 2.2).level(0).delay(0.05),
      peal(take, 380, 3).level(-2).delay(0.55),
      peal(take, 260, 3.6).level(-4).delay(1.3),
      peal(take, 180, 4).level(-8).delay(2.3),
      rush(take, 75).shape(take.wander(5, 5)).shape(ramp([0, 0], [0.5, 1], [5, 0])).level(-6),
    ).drive(-6), RUMBLING),
};
