// A tremolo-picked burner on A, in the double harmonic scale: A Bb C# D E F G#.

import * as play from "../instruments.ts";
import { beat, comp, FILLS, tune, walk } from "../parts/mod.ts";
import type { Piece } from "../score.ts";

const HOOK_CHORDS = `
  A | A  | Bb  | A
  A | Dm | Bb7 | A
  A | A  | Bb  | A
  A | Dm | Bb7 | A`;

const HOOK = `
  A4:3 E4:3 A4:2  | A4 Bb4 A4 G#4 E4:4 | F4:3 D4:3 F4:2    | E4 F4 E4 D4 C#4:4
  A4:3 E4:3 A4:2  | D5 E5 D5 C#5 A4:4  | Bb4:3 G#4:3 F4:2  | E4:6* r:2
  A4:3 E4:3 A4:2  | A4 Bb4 A4 G#4 E4:4 | F4:3 Bb4:3 D5:2   | C#5 D5 C#5 Bb4 A4:4
  E5:3 C#5:3 E5:2 | F5 E5 D5 C#5 D5:4  | Bb4:3 G#4:3 Bb4:2 | A4:6* r:2`;

const COUNTER = `
  ^E5:8~ | _:4 C#5 D5 E5:2 | F5:6~ D5:2     | C#5:4 A4 Bb4 C#5:2
  E5:8~  | F5:4 F5 E5 F5:2 | D5:3 F5:3 D5:2 | C#5:6~ r:2
  ^E5:8~ | _:4 C#5 D5 E5:2 | D5:3 F5:5~     | E5:4 C#5 D5 E5:2
  A5:8~  | _:4 F5 E5 F5:2  | D5:3 F5:3 G#5:2 | A5:6~ r:2`;

const BRIDGE_CHORDS = `
  Dm | Dm | Gm | Gm
  C  | F  | Bb | A
  Dm | Dm | Gm | Gm
  Dm | Bb | E7 | A`;

const BRIDGE = `
  ^D5:6~ A4:2    | F5:3 E5:3 D5:2  | D5:6~ Bb4:2    | G4:3 r A4:2 Bb4:2
  C5:3 G4:3 E5:2 | F5:3 C5:3 A4:2  | Bb4:3 D5:3 F5:2 | E5:6~ r:2
  ^D5:6~ A4:2    | F5:3 E5:3 F5:2  | G5:6~ D5:2     | Bb4:3 r C5:2 D5:2
  F5:3 D5:3 A4:2 | Bb4:3 D5:3 F5:2 | E5:3 D5:3 G#5:2 | A5:6* r:2`;

const SOLO = `
  A4 C#5 E5 F5 E5 D5 C#5 D5 | F5:3 D5:3 Bb4:2  | A4 C#5 E5 G#5 A5 G#5 E5 C#5 | D5:3 F5:3 Bb5:2
  Bb5 A5 G5 D5 G5 D5 Bb4 D5 | A5 G#5 A5 F5 D5 F5 D5 A4 | Bb4 D5 F5 G#5 Bb5 G#5 F5 G#5 | A5:8>`;

const SURF = { kick: "x...xx..", snare: "..XX..X.", ride: "XxxxXxxx" };
const GALLOP = { kick: "x..x..x.", snare: "..X...X.", bell: "x.x.x.x.", tambourine: "oxoxoxox" };
const RUMBLE = { kick: "x..x..x.", floor: "XoxoxoXoxoxoXoxo" };
const TRADE = {
  kick: "X..X..X. | x...x...",
  crash: "X.....x. | ........",
  snare: "X..X..X. | XoxxXoxx........ | X..X..X. | Xxx...Xxx...Xx..",
  high: "........ | ........Xxxx.... | ........ | ...Xxx..........",
  floor: "........ | ............XxXx | ........ | .........Xxx..XX",
};

const DRIVING_BASS = walk("11151185 | 1115153>");

export const UNDERTOW: Piece = {
  name: "undertow",
  playlist: "match",
  beatsPerMinute: 178,
  swing: 0.5,
  band: {
    lead: { instrument: play.HOT_GUITAR, level: 0, pan: -0.1 },
    trumpet: { instrument: play.TRUMPET, level: -0.5, pan: 0.25 },
    picker: { instrument: play.TWANG_GUITAR, level: -9, pan: -0.4 },
    rhythm: { instrument: play.RHYTHM_GUITAR, level: -7, pan: 0.6 },
    organ: { instrument: play.ORGAN, level: -10, pan: -0.6 },
    bass: { instrument: play.ELECTRIC_BASS, level: -5.5, pan: 0 },
    drums: { instrument: play.DRUMS, level: -2.5, pan: 0 },
  },
  form: [{
    name: "intro",
    chords: "A | A | A | Bb",
    force: [0.95, 0.9],
    parts: {
      lead: tune("A5:8> | A3:3 A3:3 Bb3:2 | A3:3 A3:3 C#4:2 | D4:3 F4:3 r:2", { tremolo: true }),
      rhythm: comp("D------- | pppppppp | pppppppp | D--D--.."),
      bass: walk("1------- | 1--1--1- | 1--1--1- | 1--1--.>"),
      drums: beat(RUMBLE, { fill: FILLS.roll }),
    },
  }, {
    name: "hook",
    chords: HOOK_CHORDS,
    force: [0.88, 0.95],
    parts: {
      lead: tune(HOOK, { tremolo: true }),
      rhythm: comp("DppDppDp", "C#4"),
      bass: DRIVING_BASS,
      drums: beat(SURF, { turn: FILLS.pickup, fill: FILLS.roundTheKit }),
    },
  }, {
    name: "bridge",
    chords: BRIDGE_CHORDS,
    force: [0.88, 1],
    parts: {
      trumpet: tune(BRIDGE),
      picker: comp("14243424", "D4"),
      rhythm: comp("D-du-udu", "F4"),
      organ: comp("X-------", "D5"),
      bass: walk("1--5--8- | 1--3--5>"),
      drums: beat(GALLOP, { turn: FILLS.pickup, fill: FILLS.triplets }),
    },
  }, {
    name: "break",
    chords: "A | A | Bb | Bb | A | A | Bb7 | Bb7",
    force: [0.85, 1],
    parts: {
      lead: tune(
        `A3:3 E3:3 A3:2* | r:8 | Bb3:3 F3:3 Bb3:2* | r:8
         A4:3 E4:3 A4:2* | r:8 | Bb4:3 F4:3 G#4:2* | r:8`,
        { tremolo: true },
      ),
      rhythm: comp("D-.D-.D- | ........"),
      bass: walk("1-.1-.1- | .......>"),
      drums: beat(TRADE, { fill: FILLS.roll }),
    },
  }, {
    name: "solo",
    chords: "A | Bb | A | Bb | Gm | Dm | Bb7 | A",
    force: 0.97,
    parts: {
      lead: tune(SOLO, { tremolo: true }),
      rhythm: comp("DuduDudu"),
      organ: comp("X-.X-.X-", "D5"),
      bass: walk("1135853>"),
      drums: beat({ ...SURF, tambourine: "..x...x." }, { fill: FILLS.stop, crashEvery: 4 }),
    },
  }, {
    name: "return",
    chords: HOOK_CHORDS,
    force: 1,
    parts: {
      lead: tune(HOOK, { tremolo: true }),
      trumpet: tune(COUNTER, { soft: true }),
      rhythm: comp("D-uD-uDu", "C#4"),
      organ: comp("X-------", "E5"),
      bass: DRIVING_BASS,
      drums: beat(SURF, { turn: FILLS.pickup, fill: FILLS.roundTheKit, crashEvery: 4 }),
    },
  }, {
    name: "tag",
    chords: "Bb7 | A | Bb7 | Bb7",
    force: [0.95, 1.05],
    parts: {
      lead: tune("Bb4:3 G#4:3 Bb4:2 | A4:6* r:2 | Bb4:3 D5:3 F5:2 | Bb5:8>", { tremolo: true }),
      trumpet: tune("D5:3 F5:3 D5:2 | C#5:6 r:2 | D5:3 F5:3 G#5:2 | _:7 r"),
      rhythm: comp("D--D--D- | D-----.. | D--D--D- | DuduDudu"),
      bass: walk("1--1--1- | 1-----.. | 1--1--1- | 11111111"),
      drums: beat(TRADE, { fill: FILLS.roll }),
    },
  }, {
    name: "last chord",
    chords: "A",
    force: 1,
    parts: {
      lead: tune("A4:8v", { harmonised: true }),
      rhythm: comp("R-------"),
      organ: comp("X-------", "D5"),
      bass: walk("1-------"),
      drums: beat(FILLS.last),
    },
  }],
};
