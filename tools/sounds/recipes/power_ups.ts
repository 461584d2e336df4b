// Boosts, rockets and the other things that come in crates.

import {
  chime,
  crackle,
  type Curve,
  fade,
  glass,
  glide,
  harmonics,
  hertzOf,
  marimba,
  mix,
  noise,
  play,
  product,
  ramp,
  rush,
  type Sound,
  type Take,
  thump,
  tone,
  wobble,
} from "../kit/mod.ts";
import { knock } from "./bodies.ts";
import { DULL, loop, type Recipes, shot } from "./recipe.ts";

/** Burning powder: a hiss full of sparks. */
export function fizz(take: Take, hertz: Curve): Sound {
  return mix(
    rush(take, hertz).level(0),
    crackle(take, 900).bandPass(product(hertz, 1.4)).level(-4),
  );
}

/** Air blown across an edge: a tone with breath round it. */
export function whistle(take: Take, hertz: Curve): Sound {
  const unsteady = product(hertz, take.wander(40, 0.06));
  return mix(
    tone(take, unsteady, [1, 0.3, 0.14]).level(0),
    noise(take).bandPass(hertz, 18).level(-11),
  );
}

/** A charge going off in a tube, and the rocket drawing away. */
function launch(take: Take, size: number): Sound {
  const life = take.seconds;
  return mix(
    thump(take, 105 / size, 0.25 * size).level(0),
    noise(take).lowPass(2500).shape(fade(0.05)).pipe(0.003 * size, -0.8).level(-2),
    fizz(take, glide([0, 1200], [0.15 * life, 4000 / size], [life, 1500 / size]))
      .shape(fade(1.6 * life, 0.06)).level(-3),
  ).drive(-4).level(0);
}

export const POWER_UP_RECIPES: Recipes = {
  burn: loop(1.2, (take) =>
    mix(
      rush(take, 170).shape(take.wander(30, 3)).level(-1),
      rush(take, 750, 0.5).pipe(0.0016, 0.5).level(0),
      fizz(take, 3000).level(-9),
      whistle(take, hertzOf("G#6")).level(-15),
    ).drive(-5)),

  rocket: loop(1, (take) =>
    mix(
      whistle(take, 900).level(0),
      fizz(take, 3600).level(-4),
      rush(take, 380).shape(wobble(31, 0.5)).level(-6),
    )),

  // Each note is a pair that beats a whole number of times in the loop.
  shield: loop(1, (take) =>
    mix(
      ...[165, 330, 494, 831, 1319, 1976, 2637].map((hertz, index) =>
        mix(tone(take, hertz), tone(take, hertz + index + 2, [0.5])).level(-2 * Math.abs(index - 1))
          .delay(take.random())
      ),
    ), DULL),

  magnet: loop(0.6, (take) => {
    const throb = wobble(3 / take.seconds, 0.6);
    const coil = tone(take, hertzOf("E2"), harmonics(50, 0.8));
    return mix(coil.lowPass(product(1100, throb), 4).level(0), coil.highPass(2500).level(-20))
      .highPass(160).drive(-4).shape(throb);
  }, DULL),

  boost: shot(0.8, (take) =>
    mix(
      thump(take, 80, 0.25).level(0),
      noise(take).bandPass(1500).shape(fade(0.06)).level(-7),
      mix(
        rush(take, glide([0, 350], [0.35, 2200], [0.8, 4200]), 1.8).level(0),
        rush(take, glide([0, 150], [0.8, 600])).level(-4),
        tone(take, glide([0, 165], [0.3, 494], [0.8, 659]), harmonics(8)).level(-7),
      ).shape(ramp([0, 0.3], [0.2, 1], [0.45, 0.6], [0.8, 0])).level(0),
    ).drive(-6)),

  launch: shot(0.7, (take) =>
    mix(
      launch(take, 1),
      whistle(take, glide([0, 500], [0.25, 950], [0.7, 880])).shape(fade(1, 0.15)).level(-10),
    )),

  "launch-big": shot(1.1, (take) =>
    mix(
      launch(take, 1.8),
      tone(take, product(glide([0, 280], [0.5, 760], [1.1, 1100]), wobble(9, 0.035)), [
        1,
        0.3,
        0.5,
        0.1,
        0.2,
      ])
        .shape(ramp([0.05, 0], [0.4, 1], [0.8, 0.8], [1.1, 0])).level(-7),
    )),

  "shield-up": shot(0.6, (take) =>
    mix(
      mix(
        ...["E4", "B4", "E5", "G#5"].map((note) =>
          tone(take, product(hertzOf(note), glide([0, 0.5], [0.15, 0.85], [0.3, 1])), [1, 0.2])
        ),
      ).shape(product(ramp([0, 0], [0.01, 0.25], [0.28, 1], [0.6, 0]), wobble(17, 0.25))).level(0),
      rush(take, glide([0, 1200], [0.3, 6000]), 3).shape(fade(0.3, 0.25)).level(-12),
      play(take, glass, "B5 E6 B6", 0.05, 0.45).level(-3).delay(0.17),
    )),

  blocked: shot(0.6, (take) =>
    mix(
      play(take, glass, "E6 B6", 0.004, 0.8).level(0),
      knock(take, 0.6).level(-5),
      whistle(take, glide([0, 3400], [0.12, 1900], [0.5, 1000])).shape(fade(1.1, 0.02)).level(-4),
      play(take, glass, "G#7 C#7 E7 B6 F#7", 0.047, 0.14).shape(fade(1)).level(-5).delay(0.05),
    ).drive(-4)),

  jump: shot(0.5, (take) => {
    const coil = product(
      glide([0, 130], [0.09, 247], [0.5, 370]),
      wobble(19, product(fade(1.6), 0.22)),
    );
    return mix(
      tone(take, coil, harmonics(16)).bell(glide([0, 450], [0.25, 1900]), 4, 14).lowPass(3500)
        .shape(fade(1.7, 0.004)).level(0),
      thump(take, 110, 0.1).level(-7),
      knock(take, 0.8).level(-9),
    );
  }),

  pickup: shot(0.5, (take) =>
    mix(
      play(take, chime, "B5 E6 G#6 E7", 0.05, 0.5).level(0),
      marimba(take, hertzOf("E5"), 0.25).level(-5),
    )),
};
