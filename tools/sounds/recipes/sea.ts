// Water, wind and birds.

import {
  bubble,
  bubbles,
  crackle,
  fade,
  glide,
  harmonics,
  mix,
  product,
  ramp,
  rush,
  type Sound,
  type Take,
  thump,
  tone,
  wobble,
} from "../kit/mod.ts";
import { BRIGHT, DULL, loop, type Recipes, shot } from "./recipe.ts";

/** A herring gull's cry: a yelp up to `hertz` and a long fall, rough from its two voices beating. */
function cry(take: Take, hertz: number, life: number): Sound {
  const contour = glide([0, 0.55], [0.12 * life, 0.8], [0.17 * life, 1.04], [0.3 * life, 1], [
    0.75 * life,
    0.84,
  ], [life, 0.58]);
  const pitch = product(hertz, contour, take.wander(160, 0.12));
  const hoarse = ramp([0, 1], [0.25 * life, 0.15], [0.6 * life, 0.25], [life, 0.9]);
  return mix(
    tone(take, pitch, [1, 0.8, 0.7, 0.45, 0.25, 0.12, 0.06]).level(0),
    tone(take, product(pitch, 0.5), harmonics(13, 0.2)).highPass(1200).level(-9).shape(hoarse),
    rush(take, 2800, 1.5).level(-20),
  ).shape(wobble(take.between(70, 95), product(hoarse, 0.6)))
    .bell(glide([0, 1900], [0.25 * life, 3100], [life, 1700]), 2, 4).lowPass(5500)
    .shape(ramp([0, 0], [0.012, 0.4], [0.2 * life, 1], [0.7 * life, 0.7], [life, 0]));
}

function gull(...cries: [start: number, hertz: number, life: number][]) {
  return shot(
    0.7,
    (take) => mix(...cries.map(([start, ...call]) => cry(take, ...call).delay(start))),
  );
}

/** Water thrown up by something heavy, and pattering back for `life` seconds. */
export function downpour(take: Take, life: number): Sound {
  const falling = ramp([0, 0.3], [0.2 * life, 1], [0.5 * life, 0.5], [life, 0.05]);
  return mix(
    bubbles(take, product(falling, falling, 1800), 700, 6500).level(0),
    rush(take, glide([0, 2200], [life, 4500])).shape(falling).level(-4),
  ).shape(falling);
}

/** One wave: it curls, falls, runs up the sand, and drains back through it. */
function breaker(take: Take): Sound {
  const falling = ramp([0, 0], [0.7, 0.25], [1.05, 1], [1.8, 0.45], [3.4, 0]);
  const running = ramp([0.7, 0], [1.4, 1], [2.6, 0.55], [4.6, 0]);
  const draining = ramp([1.8, 0], [3.2, 1], [5.6, 0]);
  return mix(
    rush(take, glide([0, 160], [1.05, 420], [3, 220])).shape(falling).level(-1),
    bubbles(take, product(falling, 900), 180, 1400).shape(falling).level(-5),
    rush(take, glide([0.7, 900], [1.5, 1500], [4.6, 2600]), 0.5).shape(running).level(-2),
    bubbles(take, product(draining, 2500), 1600, 6000).shape(draining).level(-10),
  );
}

export const SEA_RECIPES: Recipes = {
  water: loop(2, (take) =>
    mix(
      bubbles(take, 3500, 500, 7000).level(0),
      bubbles(take, 260, 180, 700).level(-6),
      rush(take, product(1100, take.wander(9, 2)), 0.5).level(-1),
      rush(take, 220).level(-8),
    ).shape(take.wander(11, 1)), BRIGHT),

  spray: loop(1.5, (take) =>
    mix(
      bubbles(take, 9000, 2500, 10_000).level(0),
      rush(take, product(5500, take.wander(14, 1.5))).level(0),
      crackle(take, 2500).bandPass(6000).level(-7),
      bubbles(take, 700, 700, 2500).level(-9),
    ).shape(take.wander(24, 1.5)), BRIGHT),

  wind: loop(3, (take) => {
    const gust = take.wander(2, 2);
    return mix(
      rush(take, product(480, gust), 0.9).level(0),
      rush(take, 110).shape(take.wander(14, 4)).level(-4),
      rush(take, product(1700, gust)).shape(gust).level(-11),
    ).shape(gust);
  }, DULL),

  surf: loop(7, (take) =>
    mix(
      breaker(take).level(0),
      breaker(take).lowPass(3000).level(-4).delay(3.8),
      rush(take, 500, 0.4).level(-12),
    ).delay(5.5), DULL),

  whirlpool: loop(2, (take) =>
    mix(
      bubbles(take, 110, 110, 520).level(0),
      bubbles(take, 260, 450, 1800).shape(wobble(1.5, 0.7)).level(-8),
      rush(take, product(420, wobble(1.5, 0.45)), 3.5).level(-3),
      rush(take, 90, 1.5).level(-5),
    ), DULL),

  wave: loop(2, (take) =>
    mix(
      rush(take, 120).shape(take.wander(7, 3)).level(-1),
      bubbles(take, 700, 150, 900).shape(take.wander(6, 3)).level(-2),
      rush(take, product(900, take.wander(4, 3)), 0.5).level(-4),
      bubbles(take, 2000, 1200, 5500).shape(take.wander(5, 3)).level(-9),
    ), DULL),

  splash: shot(1, (take) =>
    mix(
      thump(take, 70, 0.4).level(0),
      rush(take, glide([0, 2600], [0.25, 700]), 0.5).shape(fade(0.5, 0.004)).level(-1),
      bubbles(take, product(fade(0.8), 400), 160, 900).shape(fade(1.2)).level(-4),
      downpour(take, 0.85).level(-7).delay(0.12),
    ).drive(-5)),

  "whirlpool-open": shot(0.9, (take) =>
    mix(
      bubble(take, 240).level(0),
      thump(take, 75, 0.25).level(-4),
      ...[330, 270, 225, 185, 150].map((hertz, glug) =>
        bubble(take, hertz).drive(2).level(-3 - glug).delay(0.13 + 0.11 * glug)
      ),
      rush(take, product(glide([0, 1900], [0.9, 300]), wobble(9, 0.2)), 4)
        .shape(ramp([0, 0], [0.15, 1], [0.9, 0])).level(-5),
      bubbles(take, 220, 400, 1800).shape(ramp([0, 1], [0.9, 0])).level(-11),
    ), DULL),

  "wave-rise": shot(1.2, (take) =>
    mix(
      rush(take, glide([0, 80], [0.8, 170])).level(0),
      rush(take, glide([0, 250], [0.8, 1600], [1.2, 1200])).level(-1),
      bubbles(
        take,
        glide([0, 200], [0.8, 3000]),
        glide([0, 130], [1, 500]),
        glide([0, 600], [0.9, 5500]),
      ).level(-2),
    ).shape(ramp([0, 0], [0.02, 0.25], [0.75, 1], [1.2, 0])), DULL),

  "gull-1": gull([0, 1250, 0.66]),
  "gull-2": gull([0, 1400, 0.3], [0.37, 1300, 0.31]),
  "gull-3": gull([0, 1150, 0.19], [0.24, 1120, 0.17], [0.47, 1040, 0.2]),
};
