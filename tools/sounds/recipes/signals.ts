// What the race and the menus say in notes. All are in E major.

import {
  beep,
  brass,
  bubble,
  bubbles,
  chime,
  fade,
  glass,
  glide,
  guitar,
  harmonics,
  hertzOf,
  marimba,
  mix,
  noise,
  pan,
  play,
  product,
  ramp,
  rush,
  type Sound,
  type Take,
  thump,
  tone,
  valueAt,
  wobble,
} from "../kit/mod.ts";
import { knock } from "./bodies.ts";
import { type Recipes, shot } from "./recipe.ts";

const STRUM_SECONDS = 0.009;

/** Two reeds that are out of tune with each other. */
function buzz(take: Take, hertz: number, life: number): Sound {
  return mix(tone(take, hertz, harmonics(22)), tone(take, 1.06 * hertz, harmonics(22)).shape(0.6))
    .bell(800, 1, 9).highPass(200).lowPass(2400).shape(
      ramp([0, 0], [0.005, 1], [0.8 * life, 0.9], [life, 0]),
    );
}

export function cymbal(take: Take, life: number): Sound {
  return noise(take).pipe(0.0013, 0.7).pipe(0.0031, -0.6).highPass(4500).shape(fade(life, 0.004));
}

/** A surf guitarist's slide down the lowest string, picked as fast as the hand will go. */
function slide(take: Take, life: number): Sound {
  const picks = 9, fret = glide([0, hertzOf("E4")], [life, hertzOf("F#2")]);
  return mix(...Array.from({ length: picks }, (_, pick) => {
    const start = life * pick / picks;
    return guitar(take, (seconds) => valueAt(fret, start + seconds), 0.2).shape(pick % 2 ? 0.75 : 1)
      .delay(start);
  }));
}

export const SIGNAL_RECIPES: Recipes = {
  charge: shot(
    0.2,
    (take) => mix(chime(take, hertzOf("E6"), 0.4), chime(take, hertzOf("E7"), 0.25).level(-9)),
  ),
  alarm: shot(0.09, (take) => beep(take, hertzOf("E6"), 0.08)),
  count: shot(0.25, (take) => beep(take, hertzOf("E5"), 0.24)),

  go: shot(0.7, (take) =>
    mix(
      beep(take, hertzOf("E6"), 0.68),
      play(take, brass, "E4 B4 E5 G#5", 0, 0.6).level(-3),
      cymbal(take, 0.7).level(-16),
    )),

  gate: shot(0.35, (take) =>
    mix(
      marimba(take, hertzOf("G#5"), 0.25).level(-3),
      pan(take, hertzOf("B5"), 0.38).lowPass(2200).level(0).delay(0.045),
    )),

  "gate-missed": shot(0.5, (take) =>
    mix(
      buzz(take, hertzOf("E3"), 0.15),
      buzz(take, hertzOf("C#3"), 0.28).delay(0.2),
    )),

  lap: shot(0.7, (take) =>
    mix(
      play(take, pan, "E5 G#5 B5", 0.11, 0.65).level(0),
      chime(take, hertzOf("B6"), 0.6).level(-12).delay(0.22),
    )),

  finish: shot(1.6, (take) =>
    mix(
      play(take, brass, "B4 B4 B4", 0.1, 0.09).level(-2),
      play(take, brass, "E4 E4 E4", 0.1, 0.09).level(-7),
      play(take, brass, "A4 C#5", 0, 0.17).level(-1).delay(0.3),
      play(take, brass, "B4 D#5", 0, 0.17).level(-1).delay(0.48),
      mix(
        play(take, brass, "E3 G#4 B4 E5", 0, 0.92).level(1),
        play(take, pan, "E5 G#5 B5 E6", 0.05, 0.9).level(-4),
        thump(take, hertzOf("E2"), 0.4).level(-5),
        cymbal(take, 1.3).level(-13),
      ).delay(0.66),
    )),

  out: shot(1.1, (take) =>
    mix(
      play(take, brass, "B4 G#4 F#4", 0.17, 0.16),
      brass(take, product(hertzOf("C#4"), glide([0.2, 1], [0.58, 0.84]), wobble(7, 0.015)), 0.58)
        .delay(0.51),
      play(take, marimba, "B3 G#3 F#3 C#3", 0.17, 0.4).level(-4),
    ).lowPass(2200)),

  rescue: shot(0.8, (take) => {
    const rising = glide([0, 300], [0.7, 1800]);
    return mix(
      bubble(take, 330).level(-3),
      bubbles(take, 130, rising, product(rising, 2)).shape(ramp([0.4, 1], [0.8, 0])).level(-1),
      play(take, glass, "E5 G#5 B5 C#6 E6 G#6", 0.07, 0.5).shape(ramp([0, 0.4], [0.4, 1])).level(0)
        .delay(0.05),
    );
  }),

  "good-start": shot(0.5, (take) =>
    mix(
      play(take, chime, "E5 F#5 G#5 B5 C#6 E6 G#6 B6", 0.03, 0.35).level(0),
      rush(take, glide([0, 2000], [0.3, 7000]), 2).shape(fade(0.35, 0.2)).level(-14),
    )),

  trick: shot(0.6, (take) =>
    mix(
      play(take, pan, "B4 E5 G#5", 0.055, 0.2).level(-2),
      play(take, pan, "B5 E6", 0.005, 0.55).level(0).delay(0.2),
      play(take, guitar, "E4 G#4 B4", STRUM_SECONDS, 0.5).level(-6).delay(0.19),
      cymbal(take, 0.4).level(-18).delay(0.2),
    )),

  "menu-move": shot(0.06, (take) => mix(bubble(take, 880).level(0), knock(take, 0.4).level(-18))),
  "menu-confirm": shot(0.25, (take) => play(take, marimba, "B5 E6", 0.065, 0.25)),
  "menu-cancel": shot(0.2, (take) => play(take, marimba, "G#5 C#5", 0.06, 0.2).lowPass(2500)),

  "menu-refuse": shot(0.25, (take) =>
    mix(
      mix(knock(take, 1.5), knock(take, 1.65).delay(0.1)).lowPass(1200).level(0),
      play(take, marimba, "C#4 C4", 0.1, 0.2).level(0),
    )),

  "menu-join": shot(0.4, (take) =>
    mix(
      bubble(take, 420).level(0),
      bubble(take, 660).level(-3).delay(0.05),
      play(take, guitar, "B4 E5", 0.06, 0.45).level(0).delay(0.08),
    )),

  "menu-ready": shot(0.4, (take) =>
    mix(
      play(take, guitar, "E4 B4 E5 G#5", STRUM_SECONDS, 0.55).level(0),
      play(take, pan, "B5 E6", STRUM_SECONDS, 0.45).level(-3),
    )),

  "menu-start": shot(1, (take) =>
    mix(
      slide(take, 0.5).drive(-3).level(0),
      rush(take, glide([0, 500], [0.5, 4000]), 1.5).shape(fade(0.25, 0.48)).level(-11),
      mix(
        play(take, guitar, "E2 B2 E3 G#3 B3 E4", STRUM_SECONDS, 0.9).drive(-2).level(1),
        cymbal(take, 0.7).level(-13),
      ).delay(0.5),
    ).bell(2200, 1, 5)),
};
