// A street band at a gallop in A minor: the clarinet makes off, and the brass gives chase.

import * as play from "../instruments.ts";
import { beat, comp, FILLS, tune, walk } from "../parts/mod.ts";
import type { Piece, Section } from "../score.ts";

const FLIGHT_CHORDS = "Am | Am | Dm | Am | Dm | Am";
const FLIGHT = `
  A4 C5 E5 D#5 E5. r E5. r | F5 E5 D#5 E5 C5. r A4. r | D5 F5 A5 G#5 A5. r F5. r
  E5 F5 E5 C5 A4:2 r:2     | D5 E5 F5 D5 A5. r F5. r  | C5 D5 E5 C5 A5. r E5. r`;
const GETTING_AWAY = `${FLIGHT} | D#5 F#5 B5 A5 F#5 D#5 B4 D#5 | E5! r G#5. r B5:2* r:2`;
const CORNERED = `${FLIGHT} | B4 D#5 F#5 A5 G#5 E5 D5 B4 | A4! r A5! r:5`;

const SHOUTS = `
  r:8 | r:5 E5. r E5! | r:8 | r:5 A4 C5 E5! | r:8 | r:5 C5. r E5! | F#5:4 G#5:4 | A5! r A5! r:5`;

const HUE_AND_CRY = `
  G4 C5:2 E5 G5:3! E5      | G5. G5. r E5 C5:2 r:2 | B4 D5:2 F5 A5:3! F5    | A5. A5. r G5 D5:2 r:2
  F5. F5. r E5 D5 E5 F5 G5 | G#5:3! E5 B4:2 D5:2   | C5 E5 A5:2 F#5 D5 A5:2 | G5! r:2 G5! r:2 G#5:2!`;

const SPILT_FRUIT = `
  E5 F5 G#5 A5 B5 A5 G#5 F5 | A5 r C6 r A5 F5 r:2     | E6 D6 C6 B5 A5 G#5 F5 E5
  F5 r A5 r C6 A5 r:2       | B5 G#5 E5 G#5 B5 E6 B5 G#5 | C6 A5 F5 A5 C6 F6 C6 A5
  D5 F5 A5 D6 F5 A5 D6 F6   | E6! r:7`;

const RUN_UP =
  "E4! r:2 E4! r:2 F4:2! | E4! r:2 G#4! r:2 B4:2! | E5! r:2 E5! r:2 F5:2! | E5 D5 C5 B4 A4 G#4 F4 E4";

const GALLOP = { kick: "X...X...", snare: "..X...X.", hat: "x.x.x.x.", tambourine: ".x.x.x.x" };
const STAMPEDE = { kick: "X.x.X.x.", snare: ".x.X.x.X", ride: "x.x.x.x.", clap: "..X...X." };
const CLATTER = { kick: "X..X..X.", floor: "X..x..x.", stick: ".xx.xx.x", cowbell: "x.x.x.x." };
const HITS = { kick: "X..X..X.", snare: "X..X..X.", open: "x..x..x." };

const OOMPAH = { bass: walk("1.5.1.5. | 1.5.1.3>"), guitar: comp(".c.c.c.c", "E4") };

const CHASE: Section = {
  name: "chase",
  chords: `${FLIGHT_CHORDS} | B7 E7 | Am`,
  force: 0.96,
  parts: {
    ...OOMPAH,
    clarinet: tune(CORNERED),
    accordion: tune(CORNERED, { harmonised: true }),
    brass: tune(SHOUTS, { harmonised: true }),
    drums: beat(STAMPEDE, { fill: FILLS.stop }),
  },
};

export const APPLE_CART: Piece = {
  name: "apple-cart",
  playlist: "smash",
  beatsPerMinute: 172,
  swing: 0.5,
  band: {
    clarinet: { instrument: play.CLARINET, level: -0.5, pan: -0.2 },
    trumpet: { instrument: play.TRUMPET, level: -0.5, pan: 0.1 },
    brass: { instrument: play.BRASS, level: -2, pan: 0.35 },
    accordion: { instrument: play.ACCORDION, level: -5, pan: 0.55 },
    xylophone: { instrument: play.XYLOPHONE, level: -2, pan: -0.35 },
    guitar: { instrument: play.RHYTHM_GUITAR, level: -7, pan: -0.65 },
    bass: { instrument: play.TUBA, level: -3.5, pan: 0 },
    drums: { instrument: play.DRUMS, level: -2.5, pan: 0 },
  },
  form: [
    {
      name: "run-up",
      chords: "E | E | E | E7",
      force: [0.95, 1.02],
      parts: {
        brass: tune(RUN_UP),
        trumpet: tune(RUN_UP),
        bass: tune(RUN_UP, { octave: -2 }),
        drums: beat(HITS, { fill: FILLS.roll }),
      },
    },
    {
      name: "flight",
      chords: `${FLIGHT_CHORDS} | B7 | E7`,
      force: 0.92,
      parts: {
        ...OOMPAH,
        clarinet: tune(GETTING_AWAY),
        accordion: comp(".c.c.c.c", "C5"),
        drums: beat(GALLOP, { fill: FILLS.pickup }),
      },
    },
    CHASE,
    {
      name: "hue and cry",
      chords: "C | C | G7 | G7 | G7 | E7 | Am D7 | G7",
      force: 1,
      parts: {
        ...OOMPAH,
        trumpet: tune(HUE_AND_CRY),
        brass: tune(HUE_AND_CRY, { harmonised: true, soft: true }),
        accordion: comp("12343234", "G5"),
        drums: beat({ ...GALLOP, open: "..x...x." }, { fill: FILLS.roundTheKit, crashEvery: 2 }),
      },
    },
    {
      name: "spilt fruit",
      chords: "E | F | E | F | E | F | Dm | E7",
      force: [0.88, 1],
      parts: {
        xylophone: tune(SPILT_FRUIT),
        brass: comp("........ | ......c.", "C5"),
        accordion: comp("X-.X-.X.", "B4"),
        bass: walk("1-.1-.5."),
        drums: beat(CLATTER, { fill: FILLS.roll }),
      },
    },
    {
      ...CHASE,
      name: "chase, with everyone",
      force: 1.02,
      lift: 2,
      parts: { ...CHASE.parts, trumpet: tune(CORNERED), xylophone: tune(CORNERED, { octave: 1 }) },
    },
    {
      name: "last chord",
      chords: "Bm",
      force: 1,
      parts: {
        trumpet: tune("B5:8"),
        brass: comp("X-------", "F#5"),
        accordion: comp("X-------", "B4"),
        bass: walk("1-------"),
        drums: beat(FILLS.last),
      },
    },
  ],
};
