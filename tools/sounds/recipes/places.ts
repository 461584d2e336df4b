// The country, the market and the harbour, with nothing going on in them.

import {
  bubble,
  bubbles,
  crackle,
  glide,
  harmonics,
  mix,
  product,
  ramp,
  rush,
  type Sound,
  type Take,
  tone,
  wobble,
} from "../kit/mod.ts";
import { knock, STEEL } from "./bodies.ts";
import { DULL, loop, type Recipes, shot } from "./recipe.ts";

const MUFFLED = 12_000;

/** A note of a bird's song, which passes through these pitches at even intervals. */
type Chirp = [start: number, life: number, ...hertz: number[]];

function bird(seconds: number, chirps: Chirp[]) {
  return shot(seconds, (take) =>
    mix(...chirps.map(([start, life, ...pitches]) => {
      const step = life / (pitches.length - 1);
      const pitch = glide(...pitches.map((hertz, at): [number, number] => [at * step, hertz]));
      return tone(take, pitch, [1, 0.08])
        .shape(ramp([0, 0], [0.2 * life, 1], [0.7 * life, 0.8], [life, 0])).delay(start);
    })), DULL);
}

/** The first two resonances of the mouth, for each of five vowels. */
const VOWELS = [[730, 1150], [530, 1800], [330, 2200], [520, 880], [360, 950]];
const SYLLABLES_PER_SECOND = 5;

/** Someone chatting, with no words. `hertz` is the pitch of their voice. */
function talker(take: Take, hertz: number): Sound {
  const count = Math.round(SYLLABLES_PER_SECOND * take.seconds), step = take.seconds / count;
  const said = Array.from({ length: count }, () => VOWELS[Math.floor(take.between(0, 5))]);
  const formant = (index: number) =>
    glide(...[...said, said[0]].map((vowel, at): [number, number] => [at * step, vowel[index]]));
  const cords = tone(take, product(hertz, take.wander(4, 1.8)), harmonics(14, 0.7));
  return mix(cords.bandPass(formant(0), 5), cords.bandPass(formant(1), 7))
    .shape(product(wobble(1 / step, 0.85), take.wander(1.5, 8))).delay(take.between(0, step));
}

/** A ripple slaps a wall, and glugs in the gaps. */
function lap(take: Take, hertz: number): Sound {
  const swell = ramp([0, 0], [0.25, 1], [0.5, 0.4], [1.2, 0]);
  return mix(
    bubbles(take, product(swell, 70), hertz, 4 * hertz).level(0),
    rush(take, glide([0, 350], [0.3, 900], [1.2, 1600])).shape(swell).level(-5),
    bubble(take, 0.8 * hertz).level(-11).delay(0.28),
  );
}

export const PLACE_RECIPES: Recipes = {
  breeze: loop(3, (take) => {
    const gust = take.wander(1, 3);
    return mix(
      rush(take, product(330, gust), 0.9).level(0),
      crackle(take, 5000).bandPass(3200).shape(product(gust, take.wander(9, 3))).level(-4),
    ).shape(gust);
  }, MUFFLED),

  crickets: loop(1.5, (take) =>
    mix(
      ...[[4100, 4, 0], [3650, 3, -5], [4400, 5, -8]].map(([hertz, chirps, decibels]) =>
        tone(take, hertz).shape((seconds) => {
          const pulse = seconds * chirps / take.seconds % 1 * 10;
          return pulse < 4 ? Math.sin(Math.PI * pulse) ** 2 : 0;
        }).level(decibels).delay(take.random())
      ),
      rush(take, 380).level(-1),
    ), MUFFLED),

  "bird-1": bird(0.8, [
    [0, 0.17, 1900, 2500, 2400],
    [0.22, 0.1, 2900, 2100],
    [0.36, 0.2, 1800, 2000, 3100, 2700],
    [0.62, 0.07, 4300, 3400],
  ]),
  "bird-2": bird(
    0.8,
    [0, 0.26, 0.52].flatMap((start): Chirp[] => [
      [start, 0.07, 4900, 4600],
      [start + 0.1, 0.1, 3500, 3400, 3300],
    ]),
  ),
  "bird-3": bird(0.8, [
    ...Array.from(
      { length: 8 },
      (_, at): Chirp => [0.062 * at, 0.04, 5000 - 150 * at, 3300 - 90 * at],
    ),
    [0.53, 0.16, 2500, 4600, 2700],
  ]),

  murmur: loop(4, (take) =>
    mix(
      mix(
        ...[98, 112, 124, 139, 158, 185, 204, 226, 250].map((hertz) =>
          talker(take, hertz).level(0)
        ),
      )
        .pipe(0.043, 0.4).pipe(0.071, -0.35).level(0),
      rush(take, 520, 0.8).level(-9),
      crackle(take, 2).ring(STEEL, 0.4).level(-25),
    ), MUFFLED),

  lapping: loop(4, (take) =>
    mix(
      ...[[0.3, 260, 0], [1.4, 340, -4], [2.1, 220, -1], [3.2, 300, -3]].map(
        ([start, hertz, decibels]) => lap(take, hertz).level(decibels).delay(start),
      ),
      rush(take, 300).level(-5),
      knock(take, 2).level(-19).delay(2.5),
    ), MUFFLED),

  // On land, drops tick and do not ring.
  "rain-dry": loop(2, (take) =>
    mix(
      crackle(take, 3500).bandPass(3600, 0.6).level(0),
      rush(take, 2400, 0.4).level(-1),
      crackle(take, 160).bandPass(1100, 3).level(-8),
      bubbles(take, 9, 900, 2400).level(-15),
    ), DULL),

  "rain-on-roof": loop(1.5, (take) =>
    mix(
      crackle(take, 900).bandPass(420, 1.5).level(0),
      crackle(take, 300).bandPass(950, 3).level(-7),
      rush(take, 220).level(-4),
    ).lowPass(1800), MUFFLED),
};
