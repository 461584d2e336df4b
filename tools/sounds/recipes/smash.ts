// Fruit stands, rams and the referee.

import {
  blow,
  brass,
  bubble,
  bubbles,
  chime,
  crackle,
  fade,
  glide,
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
import { debris, knock, PANEL, PLANK, STEEL } from "./bodies.ts";
import { crumple } from "./cars.ts";
import { whistle } from "./power_ups.ts";
import { DULL, type Recipes, shot } from "./recipe.ts";
import { cymbal } from "./signals.ts";

/** Skin gives way, and pulp is forced out through the split. */
function squelch(take: Take, hertz: number, life: number): Sound {
  const mouth = glide([0, 3 * hertz], [0.3 * life, hertz], [life, 2.2 * hertz]);
  return mix(
    thump(take, hertz / 4, 0.4 * life).level(-4),
    crackle(take, 3000).bandPass(mouth, 5).shape(product(fade(2 * life, 0.006), wobble(42, 0.7)))
      .level(0),
    bubbles(take, product(fade(2 * life), 260), hertz, 5 * hertz).level(-4),
    rush(take, 3600).shape(fade(0.3 * life)).level(-8),
  ).drive(-5).level(0);
}

function splinter(take: Take): Sound {
  return mix(
    ...[[1.7, 0], [1.15, 0.022], [1.4, 0.06], [0.85, 0.105]].map(([size, start], index) =>
      knock(take, size).level(-1.5 * index).delay(start)
    ),
    thump(take, 72, 0.3).level(-1),
    crackle(take, product(fade(0.45), 5000)).bandPass(2600).shape(fade(0.5)).level(-2),
    debris(take, PLANK, [0.7, 1, 1.3, 1.8], 0.55 * take.seconds).level(-4).delay(0.14),
  ).drive(-3).level(0);
}

/** The pea goes round inside it. */
export function peaWhistle(take: Take, hertz: number, life: number): Sound {
  return whistle(take, product(hertz, glide([0, 0.9], [0.03, 1]), wobble(36, 0.035)))
    .shape(product(wobble(36, 0.55), ramp([0, 0], [0.012, 1], [life - 0.04, 1], [life, 0])));
}

/** A chord from the brass, on a beat of the kettledrum. */
export function stab(take: Take, notes: string, life: number): Sound {
  return mix(
    play(take, brass, notes, 0, life).level(0),
    thump(take, hertzOf("E2"), 0.35).level(-3),
  );
}

export const SMASH_RECIPES: Recipes = {
  "stand-burst": shot(1.4, (take) =>
    mix(
      splinter(take),
      squelch(take, 520, 0.3).level(-3).delay(0.05),
      // Fruit thuds down all over the street.
      crackle(take, product(fade(3), 90)).ring([[150, 0.07, 1], [290, 0.05, 1], [520, 0.03, 0.7]])
        .level(-8).delay(0.35),
    )),

  "barrier-burst": shot(0.7, splinter, DULL),
  "squelch-1": shot(0.35, (take) => squelch(take, 620, 0.26), DULL),
  "squelch-2": shot(0.35, (take) => squelch(take, 430, 0.3), DULL),

  // The whole stand twangs on its legs.
  "stand-bounce": shot(0.6, (take) =>
    mix(
      knock(take, 1.8).level(0),
      thump(take, 95, 0.12).level(-3),
      tone(
        take,
        product(glide([0, 150], [0.5, 215]), wobble(15, product(fade(1.5), 0.2))),
        harmonics(12),
      )
        .bell(product(800, wobble(15, 0.4)), 4, 12).shape(fade(1.1, 0.01)).level(-2),
      debris(take, PLANK, [0.8, 1.2], 0.25).level(-14).delay(0.05),
    ), DULL),

  // A hub cap rolls away.
  rammed: shot(1.2, (take) =>
    mix(
      crumple(take),
      blow(take, 0.0002).ring(STEEL, 1.5).level(-2),
      ...[0.45, 0.62, 0.75, 0.85, 0.92, 0.97, 1.01].map((start) =>
        blow(take, 0.0002).ring(STEEL, 0.62).shape(fade(0.25)).level(-8 - 9 * start).delay(start)
      ),
    ), DULL),

  "ram-fitted": shot(0.7, (take) =>
    mix(
      ...[0, 0.05, 0.1, 0.15].map((start) =>
        blow(take, 0.0002).ring(PANEL, 0.6 - start).shape(fade(0.06)).level(-6).delay(start)
      ),
      mix(blow(take, 0.0002).ring(STEEL, 1.26).level(0), thump(take, 82, 0.25).level(-2)).delay(
        0.22,
      ),
    ), DULL),

  "oil-spilt": shot(0.6, (take) =>
    mix(
      ...[210, 260, 190, 300].map((hertz, glug) =>
        bubble(take, hertz).drive(3).level(0).delay(0.09 * glug)
      ),
      squelch(take, 340, 0.3).level(-4).delay(0.25),
    ), DULL),

  // A swanee whistle.
  oiled: shot(0.8, (take) =>
    mix(
      squelch(take, 700, 0.15).level(-2),
      whistle(take, product(glide([0, 700], [0.18, 1900], [0.8, 520]), wobble(8, 0.06)))
        .shape(ramp([0, 0], [0.05, 1], [0.6, 0.8], [0.8, 0])).level(0),
    ), DULL),

  "round-bell": shot(1.1, (take) =>
    mix(
      ...[0, 0.17].map((start) =>
        blow(take, 0.00012).ring([[988, 1.6, 1], [994, 1.4, 0.6], [2410, 1, 0.9], [4390, 0.5, 0.7]])
          .delay(start)
      ),
    ), DULL),

  "round-whistle": shot(
    1.1,
    (take) =>
      mix(
        peaWhistle(take, 2500, 0.16),
        peaWhistle(take, 2500, 0.16).delay(0.24),
        peaWhistle(take, 2560, 0.6).delay(0.48),
      ),
    DULL,
  ),

  "clock-tick": shot(
    0.12,
    (take) => mix(knock(take, 0.55).level(0), marimba(take, hertzOf("B5"), 0.14).level(0)),
    DULL,
  ),

  // A till rings it up.
  scored: shot(0.7, (take) =>
    mix(
      debris(take, STEEL, [0.35], 0.07).shape(fade(0.2)).level(-5),
      knock(take, 0.7).level(-5),
      play(take, chime, "E6 B6 E7", 0.012, 0.8).level(0).delay(0.08),
    )),

  "sudden-death": shot(1.4, (take) =>
    mix(
      stab(take, "E3 E4 B4", 0.2),
      stab(take, "E3 E4 A#4", 0.2).delay(0.26),
      stab(take, "F3 F4 B4 D5", 0.85).delay(0.52),
      cymbal(take, 1).level(-14).delay(0.52),
    ), DULL),

  cheer: shot(2, (take) => {
    const roar = ramp([0, 0.1], [0.25, 1], [1, 0.8], [2, 0]);
    const voices = Array.from({ length: 12 }, () => {
      const whoop = glide([0, 0.7], [take.between(0.2, 0.6), 1], [2, take.between(0.6, 0.9)]);
      return tone(take, product(take.between(220, 520), whoop, take.wander(9, 0.5)), harmonics(8))
        .shape(take.wander(3, 5));
    });
    return mix(
      mix(...voices).bell(850, 2, 9).bell(1500, 2, 7).pipe(0.037, 0.4).level(0),
      rush(take, 1100, 1).level(-3),
      crackle(take, 130).ring([[1200, 0.02, 1], [2100, 0.015, 1]]).level(-6),
    ).shape(roar);
  }, DULL),
};
