// On tiptoe in D minor: a clarinet creeps past, and a muted trumpet looks round the corner. It is
// full of rests, in which footsteps can be heard.

import * as play from "../instruments.ts";
import { beat, comp, tune, walk } from "../parts/mod.ts";
import type { Piece } from "../score.ts";

const THEME_CHORDS = "Dm | Dm | Gm6 | A7 | Dm | Bb7 | Gm6 A7 | Dm6";
const THEME = `
  D4. r F4. r A4. G#4 A4. r    | r:2 F4. r E4 D4:2 r
  G4. r Bb4. r E5:3~ D5        | C#5. r:2 A4. r Bb4 A4. r
  D4. r F4. r A4. G#4 A4. D5   | ^F5:3 D5 Ab4. r Bb4. r
  G4. Bb4. E4. r A4. r C#4. E4 | D4:2. r:3 B3. r:2`;

const FOOTPAD = `
  r:8 | A2. r D3. r r F3. E3 Eb3 | D3:2. r:6 | r:3 E3. r G3. C#3. r
  r:8 | r:3 F3. r D3. Ab2. r     | r:8       | r:2 A2. B2 D3. r D2. r`;

const BRIDGE = `
  r Bb4 D5 F5:4~ r    | E5. r D5. r Bb4:3 r  | r A4 C5 E5:4~ r         | D5. r C5. r Ab4:3 r
  r G4 Bb4 D5 E5:3 D5 | B4. r G#4. r D5:3~ r | C#5:2 r E5. r G5. r Bb4 | A4:4* r:4`;

const PROWL = "D2. r:2 F2. A2. r G#2. G2. | F2. r:2 D2. C#2. r A1. r";

const TIPTOE = { swirl: "o...o...", pedal: "..x...x.", ride: "...o...o" };
const STROLL = { ...TIPTOE, kick: "o...o...", ride: "o.xoo.xo" };
const HELD_BREATH = { pedal: "..x.....", snare: "......oo" };

const THEME_BAND = {
  bass: walk("1..35... | 1...5..>"),
  strings: comp("..c...c. | ..c..c..", "F4"),
  drums: beat(TIPTOE, { fill: HELD_BREATH, crashEvery: 0 }),
};

export const CATS_PAW: Piece = {
  name: "cats-paw",
  playlist: "heist",
  beatsPerMinute: 98,
  swing: 0.64,
  band: {
    clarinet: { instrument: play.CLARINET, level: -0.5, pan: -0.2 },
    trumpet: { instrument: play.MUTED_TRUMPET, level: -1.5, pan: 0.3 },
    bassoon: { instrument: play.BASSOON, level: -3, pan: 0.35 },
    vibes: { instrument: play.VIBES, level: -5, pan: 0.5 },
    strings: { instrument: play.PLUCKED_STRINGS, level: -7, pan: -0.55 },
    bass: { instrument: play.DOUBLE_BASS, level: -3, pan: 0 },
    drums: { instrument: play.BRUSHES, level: -13, pan: 0 },
  },
  form: [{
    name: "intro",
    chords: "Dm | Dm A7 | Dm | Dm A7",
    force: 0.8,
    parts: {
      bass: tune(`${PROWL} | ${PROWL}`),
      strings: tune(`${PROWL} | ${PROWL}`, { octave: 2 }),
      vibes: tune("E5:8 | r:8 | G#5:3 A5:5 | r:8", { soft: true }),
      drums: beat(TIPTOE, { fill: HELD_BREATH, crashEvery: 0 }),
    },
  }, {
    name: "theme",
    chords: THEME_CHORDS,
    force: 0.78,
    parts: { ...THEME_BAND, clarinet: tune(THEME), vibes: comp("........ | .....432", "A5") },
  }, {
    name: "bridge",
    chords: "Gm7 | C7 | Fmaj7 | Bb7 | Gm6 | E7 | A7 | A7",
    force: [0.76, 0.84],
    parts: {
      trumpet: tune(BRIDGE),
      vibes: comp("R-----..", "A4"),
      bass: walk("1-3-5-3- | 1-5-3->-"),
      drums: beat(STROLL, { fill: HELD_BREATH, crashEvery: 0 }),
    },
  }, {
    name: "theme, shadowed",
    chords: THEME_CHORDS,
    force: 0.8,
    parts: {
      ...THEME_BAND,
      clarinet: tune(THEME),
      vibes: tune(THEME, { octave: 1, soft: true }),
      bassoon: tune(FOOTPAD),
    },
  }, {
    name: "last chord",
    chords: "Dm69",
    force: 0.72,
    parts: {
      vibes: comp("R-------", "E5"),
      strings: comp("X.......", "A4"),
      bass: walk("1-------"),
    },
  }],
};
