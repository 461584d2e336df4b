// Turns a line's tune into the pitch, pace and force with which each moment is to be spoken.

import { type Curve, glide, type Point, product, ramp } from "../kit/mod.ts";
import type { Phone } from "./flite.ts";
import type { Mood } from "./lines.ts";

/** Each is by the time in the flat reading. */
export interface Delivery {
  hertz: Curve;
  /** Over 1 where a vowel is drawn out. */
  stretch: Curve;
  force: Curve;
}

/** A vowel's pitch in steps from the mood's own, at even intervals through it. */
const CONTOURS: Record<string, number[]> = {
  "_": [-0.5, -1.2],
  "-": [0.2, 0],
  "^": [0.8, 1.6, 1.5],
  "/": [0.2, 0.8, 1.6],
  "!": [1, 2.4, 2.7, 2.3],
};

/** A shout that ends a line has no later syllable to come down on. */
const LAST_SHOUT = [1.2, 2.5, 2.6, 1.8, 0.2];
const FALL_STEPS = 1;

const SHOUT_FORCE = 1.4;
const HISS_FORCE = 0.5;
const EASE_SECONDS = 0.015;
const GRUNT_SECONDS = 0.09;
const RELEASE_SECONDS = 0.05;

export function deliver(phones: Phone[], tune: string, mood: Mood): Delivery {
  const vowels = phones.filter(({ name }) => /^[aeiou]/.test(name));
  if (vowels.length !== tune.length) {
    const spoken = phones.map(({ name }) => name).join(" ");
    throw new Error(`"${tune}" needs a sign for each of the ${vowels.length} vowels in: ${spoken}`);
  }
  const steps = vowels.flatMap(({ start, end }, index) => {
    const contour = tune.slice(index) === "!" ? LAST_SHOUT : CONTOURS[tune[index]];
    return contour.map((
      step,
      at,
    ): Point => [start + (end - start) * (at + 0.5) / contour.length, step]);
  });
  if (/[!_]$/.test(tune)) steps.push([phones.at(-1)!.start, steps.at(-1)![1] - FALL_STEPS]);

  const shouted = vowels.filter((_, index) => tune[index] === "!");
  const hisses = phones.filter(({ name }) => /^(s|sh|z)$/.test(name));
  return {
    hertz: glide(
      ...steps.map((
        [time, step],
      ): Point => [time, mood.hertz * 2 ** (step * mood.semitonesPerStep / 12)]),
    ),
    stretch: product(...shouted.map((vowel) => during(vowel, mood.hold))),
    force: product(
      withoutPauses(phones),
      ...shouted.map((vowel) => during(vowel, SHOUT_FORCE)),
      ...hisses.map((hiss) => during(hiss, HISS_FORCE)),
    ),
  };
}

/** The voice clicks and breathes in the pauses at either end, and grunts after a last n or m. */
function withoutPauses(phones: Phone[]): Curve {
  const last = phones.at(-2)!, start = phones[0].end;
  const end = last.end - (/^[nm]$/.test(last.name) ? GRUNT_SECONDS : 0);
  return ramp([start - EASE_SECONDS, 0], [start, 1], [end, 1], [end + RELEASE_SECONDS, 0]);
}

function during({ start, end }: Phone, value: number): Curve {
  return ramp([start, 1], [start + EASE_SECONDS, value], [end - EASE_SECONDS, value], [end, 1]);
}
