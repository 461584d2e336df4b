// What every climate of a generated course has: a look, its weathers and words for a title.

import type { Design } from "./design.ts";
import type { Dice, Range } from "./dice.ts";
import type { Scatter } from "./dresser.ts";

type Look = NonNullable<Design["look"]>;

export interface Climate {
  look: Look;
  /** One of these is laid over the look, so that no two summers are the same green. */
  tints: Look[];
  /** Each is as likely as any other, so the usual one is listed several times. */
  weathers: Design["weather"][];
  times: Design["time"][];
  swellMetres: Range;
  /** A title is one of each. */
  words: [first: string, second: string];
  scatters: Scatter[];
}

export function rollMood(climate: Climate, dice: Dice) {
  const [swell, heading] = [dice.between(...climate.swellMetres), dice.whole(0, 359)];
  const sun = { sunHeading: dice.whole(120, 250), sunElevation: dice.whole(30, 56) };
  return {
    title: climate.words.map((words) => dice.pick(words.split(" "))).join(" "),
    sea: { swell: Math.round(100 * swell) / 100, heading },
    look: { ...sun, ...climate.look, ...dice.pick(climate.tints) },
    weather: dice.pick(climate.weathers),
    time: dice.pick(climate.times),
  } satisfies Partial<Design>;
}
