// A stomp in D mixolydian: a fuzz guitar calls, and the toms and a marimba call back.

import * as play from "../instruments.ts";
import { beat, comp, FILLS, tune, walk } from "../parts/mod.ts";
import type { Piece } from "../score.ts";

const CALL_CHORDS = "D7 | D7 | C G | D | D7 | F | G Am | D";
const CALL = `
  D4!. D4!. r /A4:2 G4 ^F#4:2 | r A3 C4 D4:3v r:2   | E4!. E4!. r /G4:2 E4 D4 B3   | A3:4* r:4
  D4!. D4!. r /A4:2 G4 ^F#4:2 | r A4 C5 D5:2 C5 A4:2 | B4!. B4!. r G4 A4. A4. r C5 | ^D5:5~ r:3`;

const CALL_BACK = `
  r:8 | r:4 D5:1/2 D5:1/2 F#5 A5 F#5 | G5:2 r:6 | r:3 A5 F#5:1/2 F#5:1/2 E5 D5 A4
  r:8 | r:8                          | r:8      | r:3 D6 A5:1/2 A5:1/2 F#5 E5 D5`;

const COUNTER = `
  F#5:4 A5:4 | C6:3 A5:3 F#5:2 | G5:4 B5:4 | A5:3 F#5:3 D5:2
  F#5:4 A5:4 | C6:3 A5:3 F5:2  | G5:4 E5:4 | F#5:3 A5:3 D6:2`;

const ANTHEM_CHORDS = "Bb | F | C | G | Bb | F | C | A";
const ANTHEM = `
  ^D5:4~ r D5 C5 Bb4 | A4:2 /C5:4~ F4:2 | G4:4v r G4 A4 C5  | B4:2 /D5:6~
  ^D5:4~ r D5 C5 Bb4 | A4:2 C5:4~ F5:2  | ^E5:4~ r E5 D5 C5 | C#5:2 /E5:5* r`;

const SOLO = `
  ^A4:2 C5:1/2 A4:1/2 D5:2~ C5:1/2 A4:1/2 G4 A4 | ^F#4 D4:3v r A4:1/2 C5:1/2 D5:1/2 E5:1/2 F5
  ^G5:2 F5:1/2 D5:1/2 ^G5:2 F5:1/2 D5:1/2 B4 D5 | C5:1/2 D5:1/2 C5 A4:4v r:2
  F5:1/2 C5:1/2 A4:1/2 F5:1/2 C5:1/2 A4:1/2 F5:1/2 C5:1/2 ^A5:3~ F5
  G5:1/2 D5:1/2 B4:1/2 G5:1/2 D5:1/2 B4:1/2 G5:1/2 D5:1/2 ^B5:3~ G5
  ^A5:2 G5 E5 ^A5:2 G5 E5 | A5:8>`;

const STOMP = {
  kick: "X.x.X.x.",
  snare: "..X...X.",
  floor: "X.xx..x.X.xx..x.",
  low: ".......x.......x",
  shaker: "xoxoxoxoxoxoxoxo",
};
const TOMS_REPLY = {
  kick: "X.x.X.x.",
  snare: "..X.....",
  high: "........XxX.....",
  low: "...........XxX..",
  floor: "X.xx..x.......XX",
};
const OPEN = { kick: "X..xX...", snare: "..XX..X.", open: "x.x.x.x.", tambourine: "oxoxoxox" };
const TOM_SOLO = {
  kick: "X.x.X.x.",
  clap: "..X...X.",
  high: "X..X..X......... | X..X..X...XxXx..",
  low: "........X..X..X. | ........Xx......",
  floor: ".xo.xo.x.xo.xo.x | .xo.xo.x......XX",
  cowbell: "x..x..x...x.x...",
};

const CALL_BAND = {
  lead: tune(CALL),
  rhythm: comp("DDpppppp | ppDppDpp", "D4"),
  bass: walk("11.1-511 | 1-51-58>"),
  drums: beat(STOMP, { turn: TOMS_REPLY }),
};

const ANTHEM_BAND = {
  lead: tune(ANTHEM),
  rhythm: comp("D-DuD-Du", "F4"),
  organ: comp("X-------", "D5"),
  bass: walk("1-11-135 | 8-55-31>"),
  drums: beat(OPEN, { fill: FILLS.roundTheKit, crashEvery: 4 }),
};

export const COCONUT_STOMP: Piece = {
  name: "coconut-stomp",
  playlist: "match",
  beatsPerMinute: 134,
  swing: 0.5,
  band: {
    lead: { instrument: play.FUZZ_GUITAR, level: 0, pan: 0.1 },
    sax: { instrument: play.TENOR_SAX, level: -5, pan: -0.35 },
    marimba: { instrument: play.MARIMBA, level: -3.5, pan: -0.45 },
    rhythm: { instrument: play.RHYTHM_GUITAR, level: -7, pan: 0.65 },
    organ: { instrument: play.ORGAN, level: -9, pan: -0.65 },
    bass: { instrument: play.ELECTRIC_BASS, level: -5.5, pan: 0 },
    drums: { instrument: play.DRUMS, level: -1.5, pan: 0 },
  },
  form: [{
    name: "intro",
    chords: "D | D",
    force: 0.95,
    parts: {
      lead: tune("D4!. D4:3!v r:4 | D4!. D4!. r:2 D5:4>"),
      bass: walk("11--.... | 11......"),
      drums: beat(TOMS_REPLY),
    },
  }, {
    name: "call",
    chords: CALL_CHORDS,
    force: 0.88,
    parts: CALL_BAND,
  }, {
    name: "call, answered",
    chords: CALL_CHORDS,
    force: 0.94,
    parts: {
      ...CALL_BAND,
      sax: tune(CALL, { octave: -1 }),
      marimba: tune(CALL_BACK, { harmonised: true }),
    },
  }, {
    name: "anthem",
    chords: ANTHEM_CHORDS,
    force: 0.97,
    parts: ANTHEM_BAND,
  }, {
    name: "toms",
    chords: "D | D | D | D",
    force: [0.9, 1.02],
    parts: {
      marimba: comp("4..3..2.4..3..21", "A5"),
      bass: walk("11...... | .......>"),
      drums: beat(TOM_SOLO, { fill: FILLS.roll }),
    },
  }, {
    name: "solo",
    chords: "D7 | D7 | G7 | D7 | F | G | A7 | A7",
    force: 0.97,
    parts: {
      ...CALL_BAND,
      lead: tune(SOLO),
      organ: comp("XX.X-...", "A4"),
      drums: beat({ ...STOMP, cowbell: "x.x.x.x." }, { turn: TOMS_REPLY, fill: FILLS.stop }),
    },
  }, {
    name: "anthem, in harmony",
    chords: ANTHEM_CHORDS,
    force: [0.94, 1],
    parts: {
      ...ANTHEM_BAND,
      sax: tune(ANTHEM, { octave: -1 }),
      marimba: comp("1234123412341234", "Bb5"),
    },
  }, {
    name: "return",
    chords: CALL_CHORDS,
    force: 1.02,
    parts: {
      ...CALL_BAND,
      sax: tune(CALL, { octave: -1 }),
      marimba: tune(COUNTER, { tremolo: true, soft: true }),
      drums: beat({ ...STOMP, clap: "..X...X." }, { turn: TOMS_REPLY, crashEvery: 4 }),
    },
  }, {
    name: "last chord",
    chords: "D",
    force: 1,
    parts: {
      lead: tune("D5:8v"),
      rhythm: comp("R-------"),
      organ: comp("X-------", "A4"),
      bass: walk("1-------"),
      drums: beat(FILLS.last),
    },
  }],
};
