import { stepsOf } from "../notation.ts";
import { BAR, type Note, type Part } from "../score.ts";

/** Each drum's General MIDI key, and the force that balances it in the kit. */
const KIT = {
  kick: [36, 0.95],
  stick: [37, 1.05],
  snare: [38, 1.08],
  clap: [39, 0.9],
  swirl: [40, 0.95],
  floor: [45, 0.9],
  hat: [42, 1],
  pedal: [44, 0.85],
  low: [48, 0.95],
  open: [46, 0.92],
  high: [50, 0.95],
  crash: [49, 0.8],
  ride: [51, 0.92],
  bell: [53, 0.82],
  tambourine: [54, 0.6],
  cowbell: [56, 0.7],
  bongo: [60, 0.8],
  conga: [63, 0.8],
  shaker: [70, 0.68],
};

/** An accent, a stroke and a ghost note. */
const HITS: Record<string, number> = { X: 1.1, x: 0.9, o: 0.62 };

/** A pattern for each drum (see `stepsOf`). */
export type Groove = Partial<Record<keyof typeof KIT, string>>;

export interface Joins {
  /** One bar, which takes the place of the section's last. */
  fill?: Groove;
  /** One bar, which takes the place of every other fourth bar. */
  turn?: Groove;
  /** The bars from one crash to the next, starting with the first. With 0 there are none. */
  crashEvery?: number;
}

export function beat(groove: Groove, { fill, turn, crashEvery = 8 }: Joins = {}): Part {
  return ({ bars }) =>
    Array.from({ length: bars }, (_, bar) => {
      const played = (bar === bars - 1 && fill) || (bar % 4 === 3 && turn) || groove;
      const crash = bar % crashEvery === 0 ? { crash: "X......." } : {};
      return hits({ ...crash, ...played }, bar + 1).filter(({ at }) => at >= bar * BAR);
    }).flat();
}

function hits(groove: Groove, bars: number): Note[] {
  return Object.entries(groove).flatMap(([drum, pattern]) => {
    const [key, force] = KIT[drum as keyof Groove];
    return stepsOf(pattern, Object.keys(HITS).join(""), bars)
      .map(({ sign, at, length }) => ({ at, length, key, force: force * HITS[sign] }));
  });
}

/** Bars that any piece may borrow. */
export const FILLS = {
  pickup: { kick: "x...x...", snare: "....X.x.....Xoxx", ride: "xxxxxx.." },
  roll: { kick: "x.x.x.x.", snare: "XoooxoooxxxxXxXX" },
  roundTheKit: {
    kick: "x...x..x",
    snare: "X.xxX.xx........",
    high: "........Xxx.....",
    low: "...........Xxx..",
    floor: "..............XX",
  },
  triplets: {
    kick: "x.x.x.x.",
    snare: "XxxXxx......",
    high: "......Xxx...",
    floor: ".........XxX",
  },
  stop: { kick: "X.......", snare: "X...........XxXX", crash: "X......." },
  last: { kick: "X.......", snare: "X.......", floor: "X......." },
} satisfies Record<string, Groove>;
