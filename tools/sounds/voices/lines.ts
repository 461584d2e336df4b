// All that the announcer says, and how.

/**
 * `tune` has a sign for each syllable: `_` low, `-` middling, `^` high, `/` rising, as when more is
 * to come, and `!` for the one that is shouted. `spelling` is for words that the voice says badly.
 */
export type Reading = [text: string, tune: string, spelling?: string];

/** The voice takes very different times over these, so each has a pace of its own. */
const NUMBERS = {
  one: 0.88,
  two: 0.88,
  three: 0.78,
  four: 0.76,
  five: 0.73,
  six: 0.82,
  seven: 0.8,
  eight: 1.08,
};

/** A `length` over 1 is slower than the voice's own pace. `hold` draws the shouted vowel out. */
export const MOODS = {
  brisk: { hertz: 128, semitonesPerStep: 1.6, length: 0.8, hold: 1 },
  warning: { hertz: 132, semitonesPerStep: 2, length: 0.95, hold: 1.15 },
  counting: { hertz: 132, semitonesPerStep: 1.8, length: 1.05, hold: 1.4 },
  sorry: { hertz: 116, semitonesPerStep: 1.8, length: 1, hold: 1.2 },
  thrilled: { hertz: 146, semitonesPerStep: 2.1, length: 0.95, hold: 1.45 },
};
export type Mood = typeof MOODS.brisk;

const { brisk, warning, counting, sorry, thrilled } = MOODS;

/** The game asks for a line by its key, and takes its readings in turn. */
export const LINES: Record<string, [Mood, ...Reading[]]> = {
  "three": [counting, ["Three!", "!"]],
  "two": [{ ...counting, hertz: 137 }, ["Two!", "!"]],
  "one": [{ ...counting, hertz: 143, length: 1.2, hold: 1 }, ["One!", "!"]],
  "go": [{ ...thrilled, hertz: 158, hold: 1.8 }, ["Go!", "!"]],
  "gate-missed": [
    warning,
    ["You missed the gate!", "_^-!"],
    ["Stay between the markers!", "^-^-!_"],
    ["Watch the gates!", "^-!"],
  ],
  "last-chance": [
    warning,
    ["One more and you're out!", "^^__!"],
    ["Don't miss the next one!", "^--!_"],
  ],
  "wrong-way": [
    warning,
    ["Wrong way!", "^!"],
    ["Turn around!", "^-!"],
    ["You're going the wrong way!", "_--_^!"],
  ],
  "lead": [
    thrilled,
    ["You're in the lead!", "-^-!", "You're in the leed!"],
    ["First place!", "^!"],
    ["Out in front!", "^-!"],
  ],
  "last-lap": [
    { ...thrilled, length: 0.9, hold: 1 },
    ["Last lap!", "^!"],
    ["Final lap!", "^-!"],
    ["One more lap!", "^!_"],
  ],
  "record": [{ ...thrilled, length: 1.1 }, ["A new record!", "_^!_"], ["The best yet!", "_^!"]],
  "disqualified": [sorry, ["Disqualified!", "-!-_"], ["You're disqualified!", "--!-_"]],
  "eliminated": [sorry, ["Eliminated!", "-!-__"], ["You're out!", "-!"]],
  "rival-out": [warning, ["That's one down!", "-^!"], ["Another one gone!", "_^--!"]],
  "win": [
    { ...thrilled, length: 1.05, hold: 1.15 },
    ["You're the winner!", "^-!_"],
    ["Victory!", "!-_"],
    ["What a win!", "^-!"],
  ],
  "podium": [thrilled, ["On the podium!", "^-!-_"], ["A top three finish!", "_^^!_"]],
  "finish": [thrilled, ["Finish!", "!_"], ["Across the line!", "_^-!"]],
  "time-up": [sorry, ["Time's up!", "^!"], ["Out of time!", "^-!"]],
  "checkpoint": [{ ...thrilled, length: 1.05, hold: 1.3 }, ["Checkpoint!", "^!"]],

  "attack": [thrilled, ["Smash the stands!", "^-!"]],
  "defend": [warning, ["Defend the market!", "-^-!_"]],
  "smashed": [thrilled, ["Smashed it!", "!_"], ["Fruit salad!", "^!_"], ["What a mess!", "^-!"]],
  "stand-lost": [warning, ["They got one!", "-!_"], ["There goes the fruit!", "^--!"]],
  "rammed": [thrilled, ["What a hit!", "^-!"], ["Take that!", "^!"]],
  "wrecked": [sorry, ["That had to hurt!", "^--!"]],
  "last-stand": [warning, ["One stand left!", "^-!"]],
  "hurry": [warning, ["Ten seconds!", "!^_"]],
  "clean-sweep": [thrilled, ["A clean sweep!", "_^!"]],
  "round-over": [brisk, ["Time to change sides!", "^-^!"]],
  "sudden-death": [{ ...sorry, length: 1.15, hold: 1.5 }, ["Sudden death!", "^-!"]],
  "diamonds-win": [{ ...thrilled, hold: 1.15 }, ["The Diamonds win!", "_^-!"]],
  "rings-win": [{ ...thrilled, hold: 1.15 }, ["The Rings win!", "_^!"]],
  ...Object.fromEntries(
    Object.entries(NUMBERS).map(([number, length], index) => [
      `player-${index + 1}`,
      [{ ...brisk, length }, [`Player ${number}.`, number === "seven" ? "--/^" : "--/"]],
    ]),
  ),
};
