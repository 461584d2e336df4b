// Things that are struck, and things that blow up.

import {
  blow,
  brass,
  bubble,
  bubbles,
  crackle,
  fade,
  glide,
  mix,
  noise,
  product,
  ramp,
  rush,
  type Sound,
  type Take,
  thump,
  tone,
  wobble,
} from "../kit/mod.ts";
import { debris, HULL, knock, PLANK, STEEL } from "./bodies.ts";
import { DULL, type Recipes, shot } from "./recipe.ts";
import { downpour } from "./sea.ts";

function slap(size: number, spitHertz: number) {
  return shot(0.3, (take) =>
    mix(
      blow(take, 0.002).ring(HULL, size).level(0),
      thump(take, 85 / size, 0.18).level(-6),
      rush(take, spitHertz).shape(fade(0.09, 0.002)).level(-5),
      bubbles(take, product(fade(0.7), 2600), 600, 6000).shape(fade(0.6, 0.03)).level(-6).delay(
        0.012,
      ),
    ).drive(-7));
}

function bump(size: number, reboundSeconds: number) {
  return shot(0.25, (take) =>
    mix(
      blow(take, 0.0004).ring(HULL, size).level(0),
      blow(take, 0.001).ring(HULL, 0.77 * size).level(-6).delay(reboundSeconds),
      thump(take, 95, 0.14).level(-9),
      noise(take).bandPass(2200).shape(fade(0.025)).level(-13),
    ).drive(-5));
}

/** The shock's crack, and a fireball that darkens as it swells. */
export function fireball(take: Take, hertz: number): Sound {
  const life = take.seconds;
  const darkening = glide([0, 5000], [0.07 * life, 900], [0.6 * life, 170]);
  return mix(
    noise(take).highPass(700).shape(fade(0.07, 0.0003)).level(0),
    thump(take, hertz, 0.6 * life).level(0),
    noise(take).lowPass(darkening).shape(ramp([0, 0.4], [0.1 * life, 1]))
      .shape(product(fade(1.6 * life, 0.004), take.wander(35, 5))).level(1),
    crackle(take, product(fade(life), 1500)).bandPass(1200).shape(fade(life)).level(-9),
  ).drive(1).level(0);
}

function blast(take: Take, hertz: number): Sound {
  const life = take.seconds;
  return mix(fireball(take, hertz), downpour(take, 0.75 * life).level(-14).delay(0.22 * life));
}

/** A trombone's sigh. */
export function letDown(take: Take): Sound {
  return brass(take, glide([0, 330], [0.1, 311], [0.42, 165]), 0.42)
    .bell(glide([0, 600], [0.08, 1400], [0.4, 450]), 3, 12).level(-3).delay(0.07);
}

export const IMPACT_RECIPES: Recipes = {
  "slap-1": slap(1, 1500),
  "slap-2": slap(1.17, 1100),
  "slap-3": slap(0.86, 2000),
  "bump-1": bump(0.85, 0.022),
  "bump-2": bump(0.7, 0.035),

  crash: shot(0.6, (take) =>
    mix(
      blow(take, 0.0005).ring(HULL, 1.1).level(0),
      thump(take, 65, 0.35).level(-4),
      crackle(take, product(fade(0.6), 4000)).shape(fade(0.7)).ring(PLANK, 0.7).level(-1),
      crackle(take, product(fade(0.5), 2500)).bandPass(3200).shape(fade(0.6)).level(-4),
      debris(take, PLANK, [0.45, 0.6, 0.9], 0.6).level(-8).delay(0.1),
      debris(take, STEEL, [0.5], 0.3).level(-16).delay(0.05),
    ).drive(-2)),

  crate: shot(0.4, (take) =>
    mix(
      knock(take, 1.3).level(0),
      knock(take, 0.9).level(-3).delay(0.028),
      thump(take, 120, 0.1).level(-7),
      crackle(take, product(fade(0.15), 5000)).bandPass(2800).shape(fade(0.2)).level(-4),
      debris(take, PLANK, [0.5, 0.65, 0.8, 1], 0.4).level(-6).delay(0.06),
    ).drive(-5)),

  explosion: shot(1.6, (take) => blast(take, 58)),
  "explosion-big": shot(
    2.2,
    (take) => mix(blast(take, 42), blast(take, 50).lowPass(900).shape(0.5).delay(0.17)),
    DULL,
  ),

  hit: shot(0.7, (take) =>
    mix(
      blow(take, 0.00015).ring(STEEL, 0.8).level(0),
      thump(take, 90, 0.18).level(-3),
      noise(take).bandPass(3000).shape(fade(0.04)).level(-8),
      tone(take, product(glide([0, 990], [0.6, 415]), wobble(11, 0.11)), [1, 0.2, 0.15])
        .shape(ramp([0, 0], [0.1, 1], [0.4, 0.7], [0.62, 0])).level(-8).delay(0.07),
    ).drive(-6)),

  "mine-drop": shot(0.5, (take) =>
    mix(
      blow(take, 0.0008).ring(STEEL, 2.2).shape(fade(0.2)).level(0),
      knock(take, 0.5).level(-10).delay(0.035),
      bubble(take, 290).level(0).delay(0.15),
      bubble(take, 560).level(-9).delay(0.26),
      downpour(take, 0.3).level(-15).delay(0.15),
    )),

  "trick-failed": shot(0.5, (take) =>
    mix(
      rush(take, 1300, 0.5).shape(fade(0.14)).level(0),
      thump(take, 85, 0.18).level(-2),
      downpour(take, 0.35).level(-13),
      letDown(take),
    ).drive(-6)),
};
