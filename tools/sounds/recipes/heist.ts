// A thief's loot and tools, and nerves. What has a key is in D minor, as the music is.

import {
  blow,
  brass,
  chime,
  crackle,
  fade,
  glass,
  glide,
  guitar,
  harmonics,
  hertzOf,
  marimba,
  mix,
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
import { debris, knock, STEEL } from "./bodies.ts";
import { fizz } from "./power_ups.ts";
import { DULL, loop, type Recipes, shot } from "./recipe.ts";
import { peaWhistle, stab } from "./smash.ts";

const MUFFLED = 8000;

function swish(take: Take, life: number): Sound {
  return rush(take, glide([0, 700], [life / 2, 2400], [life, 1100]), 2.5)
    .shape(ramp([0, 0.1], [life / 2, 1], [life, 0]));
}

function click(take: Take, size: number): Sound {
  return blow(take, 0.00015).ring(STEEL, size).shape(fade(0.06));
}

export const HEIST_RECIPES: Recipes = {
  coin: shot(0.5, (take) =>
    mix(
      play(take, chime, "A6 D7", 0.06, 0.55).level(0),
      debris(take, STEEL, [0.3], 0.06).shape(fade(0.25)).level(-9),
    )),

  pocketed: shot(
    0.4,
    (take) => mix(swish(take, 0.1).level(-6), play(take, marimba, "D5 F5 A5", 0.06, 0.3).level(0)),
    DULL,
  ),
  "pebble-throw": shot(0.25, (take) => swish(take, 0.22), DULL),

  "pebble-fall": shot(0.6, (take) =>
    mix(
      ...[0, 0.19, 0.32, 0.41, 0.47].map((start, bounce) =>
        knock(take, take.between(0.36, 0.46)).level(-4 * bounce).delay(start)
      ),
    ), DULL),

  // A puff of breath, and the flames gutter.
  dim: shot(1, (take) =>
    mix(
      rush(take, glide([0, 1300], [0.5, 260])).shape(product(fade(1, 0.03), wobble(17, 0.5))).level(
        0,
      ),
      play(take, glass, "A5 F5 D5 A4", 0.12, 0.6).lowPass(1800).level(-2),
    ), DULL),

  freeze: shot(1.1, (take) =>
    mix(
      crackle(take, product(fade(1.4), 2500)).bandPass(glide([0, 1800], [0.6, 7000]), 3)
        .shape(fade(1.6)).level(-2),
      play(take, glass, "D6 A6 E7 F7 A7", 0.045, 1).level(0),
      thump(take, 110, 0.12).level(-7),
    )),

  smoke: shot(1.2, (take) =>
    mix(
      thump(take, 90, 0.2).level(0),
      fizz(take, glide([0, 3600], [1.2, 1300])).shape(fade(2.6, 0.04)).level(-2),
      rush(take, 300).shape(fade(0.7, 0.02)).level(-3),
    ), DULL),

  "guard-whistle": shot(
    0.6,
    (take) => mix(peaWhistle(take, 2350, 0.13), peaWhistle(take, 2420, 0.38).delay(0.19)),
    DULL,
  ),
  spotted: shot(
    0.6,
    (take) => mix(stab(take, "D4 G#4 D5 F5", 0.45), chime(take, hertzOf("G#6"), 0.5).level(-7)),
    DULL,
  ),

  // The net falls.
  caught: shot(1.3, (take) =>
    mix(
      swish(take, 0.14).level(-4),
      mix(thump(take, 75, 0.25).level(0), rush(take, 700).shape(fade(0.25)).level(-5)).delay(0.13),
      mix(
        play(take, brass, "F3 E3", 0.22, 0.2),
        brass(take, product(hertzOf("Eb3"), glide([0.2, 1], [0.6, 0.93]), wobble(6, 0.015)), 0.6)
          .delay(0.44),
      ).level(-2).delay(0.22),
    ), DULL),

  // A knife, to and fro on rope.
  sawing: loop(
    0.5,
    (take) =>
      crackle(take, 12_000).bandPass(product(1900, wobble(2, 0.25)), 2).drive(-3).shape(
        wobble(4, 0.7),
      ),
    DULL,
  ),

  freed: shot(0.6, (take) =>
    mix(
      guitar(take, glide([0, 110], [0.15, 160]), 0.2).level(-2),
      play(take, marimba, "D5 F#5 A5 D6", 0.06, 0.35).level(0).delay(0.06),
    ), DULL),

  "lock-click": shot(
    0.15,
    (take) => mix(click(take, 0.55).level(-5), click(take, 0.8).level(0).delay(0.045)),
    DULL,
  ),

  // The bolt, the hinge, and the gold.
  chest: shot(2, (take) =>
    mix(
      mix(click(take, 1.3).level(0), knock(take, 1.6).level(0)),
      tone(take, glide([0, 45], [0.4, 120]), harmonics(40, 0.2)).bandPass(
        glide([0, 700], [0.4, 1400]),
        6,
      )
        .shape(ramp([0, 0], [0.08, 1], [0.32, 1], [0.42, 0])).level(-6).delay(0.06),
      mix(
        play(take, chime, "D5 F#5 A5 B5 D6 F#6 A6 D7", 0.06, 1.3).level(1),
        play(take, brass, "D3 A3 F#4 B4", 0, 1.3).lowPass(1500).level(-4),
        debris(take, STEEL, [0.3, 0.38], 0.7).level(-12),
      ).delay(0.42),
    )),

  // Violins a semitone apart, bowed as fast as they can be.
  tension: loop(1, (take) =>
    mix(
      ...[587, 590, 622, 880].map((hertz, player) =>
        tone(take, product(hertz, take.wander(9, 0.05)), harmonics(8, 1.2)).shape(
          wobble(11 + player, 0.6),
        )
      ),
      tone(take, 147, harmonics(10)).shape(wobble(10, 0.4)),
    ).bell(2600, 1, 3), DULL),

  heartbeat: shot(
    0.3,
    (take) =>
      mix(
        thump(take, 62, 0.16).drive(6).level(0),
        thump(take, 74, 0.12).drive(6).level(-3).delay(0.15),
      )
        .lowPass(500),
    MUFFLED,
  ),
};
