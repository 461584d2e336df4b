// A lazy sunset in B major, for steel guitar, vibes, ukulele and brushes.

import * as play from "../instruments.ts";
import { beat, comp, tune, walk } from "../parts/mod.ts";
import type { Piece } from "../score.ts";

const TUNE_CHORDS = "B6 | D#7 | Emaj7 | A9 | D#m7 G#7 | C#9 | C#m7 F#7 | B6";
const TUNE = `
  /D#5:5~ C#5 B4 F#4      | /A#4:6~ G4:2     | /G#4:3 B4 /D#5:3 E5      | /C#5:6~ r:2
  /F#5:3 D#5 C5:2 /D#5:2  | F5:3 /D#5:3 G#4:2 | B4:3 G#4 /A#4:2 C#5:2  | /B4:6~ r:2`;

const REPLIES = `
  r:8 | r:3 D#5 G5 A#5 C#6:2 | B5:4 r:4 | r:3 E5 G5 B5 A5 G5
  F#5:4 r:4 | r:8            | r:8      | r:2 G#5 F#5 D#5 F#5 B5:2`;

const COUNTER = `
  F#5:4 G#5:4 | G5:3 D#5 G5 A#5 C#6:2 | B5:4 G#5:4 | G5:3 E5 G5 B5 A5 G5
  A#5:4 G#5:4 | B5:4 G#5:2 F5:2       | E5:4 F#5:2 E5:2 | D#5:2 G#5 F#5 D#5 F#5 B5:2`;

const MIDDLE_CHORDS = "Em7 | A7 | Dmaj7 | Bm7 | Gmaj7 | Em6 | C#m7 | F#7";
const MIDDLE = `
  r B4 D5 E5 G5:3 F#5  | E5:3 C#5 A4:4       | r A4 C#5 D5 F#5:3 E5 | D5:3 B4 F#4:4
  r G4 B4 D5 F#5:3 D5  | E5:3 C#5 B4:2 G4:2 | G#4:2 B4:2 E5:3 D#5  | C#5:4 A#4:2/3 C#5:2/3 E5:2/3 F#5:2`;
const SIGHS =
  "r:8 | r:4 /E4:4~ | /F#4:6~ r:2 | r:4 /D4:4~ | /B3:6~ r:2 | r:8 | /E4:8~ | /F#4:6~ r:2";

const SWAY = { kick: "x...o...", snare: "..x..ox.", swirl: "x...x...", pedal: "..x...x." };
const DRIFT = { ...SWAY, ride: "o.xoo.xo" };
const SHRUG = { kick: "x...o...", snare: "...x..ooxoxx", pedal: "..x....." };

const TUNE_BAND = {
  ukulele: comp("d-Du-uDu", "F#4"),
  bass: walk("1--15--- | 1--53->-"),
  drums: beat(SWAY, { fill: SHRUG, crashEvery: 0 }),
};

export const SLACK_WATER: Piece = {
  name: "slack-water",
  playlist: "menu",
  beatsPerMinute: 94,
  swing: 0.62,
  band: {
    steel: { instrument: play.STEEL_GUITAR, level: 0, pan: -0.15 },
    vibes: { instrument: play.VIBES, level: -1.5, pan: 0.35 },
    ukulele: { instrument: play.UKULELE, level: -7.5, pan: -0.55 },
    guitar: { instrument: play.THROBBING_GUITAR, level: -10, pan: 0.6 },
    bass: { instrument: play.DOUBLE_BASS, level: -6.5, pan: 0 },
    drums: { instrument: play.BRUSHES, level: -9, pan: 0 },
  },
  form: [{
    name: "intro",
    chords: "B6 | Em6 F#7",
    force: 0.78,
    parts: {
      ...TUNE_BAND,
      vibes: tune("B4 D#5 F#5 G#5:3 F#5 D#5 | G5:3 E5 C#5:2 A#4:2"),
      guitar: comp("R------- | R---R---"),
    },
  }, {
    name: "tune",
    chords: TUNE_CHORDS,
    force: 0.8,
    parts: { ...TUNE_BAND, steel: tune(TUNE) },
  }, {
    name: "tune, answered",
    chords: TUNE_CHORDS,
    force: 0.82,
    parts: { ...TUNE_BAND, steel: tune(TUNE, { harmonised: true }), vibes: tune(REPLIES) },
  }, {
    name: "middle",
    chords: MIDDLE_CHORDS,
    force: [0.82, 0.88],
    parts: {
      vibes: tune(MIDDLE, { harmonised: true }),
      steel: tune(SIGHS, { soft: true }),
      guitar: comp("R----u--"),
      bass: walk("1-3-5-3- | 8-5-3->-"),
      drums: beat(DRIFT, { fill: SHRUG, crashEvery: 0 }),
    },
  }, {
    name: "return",
    chords: TUNE_CHORDS,
    force: [0.87, 0.8],
    parts: {
      ...TUNE_BAND,
      steel: tune(TUNE, { harmonised: true }),
      vibes: tune(COUNTER, { soft: true }),
      guitar: comp("R---R---", "F#4"),
      drums: beat(DRIFT, { fill: SHRUG, crashEvery: 0 }),
    },
  }, {
    name: "tag",
    chords: "Emaj7 | Em6",
    force: [0.8, 0.74],
    parts: {
      ...TUNE_BAND,
      steel: tune("/G#4:3 B4 /D#5:3 E5 | /C#5:4~ /G4:4", { harmonised: true }),
    },
  }, {
    name: "last chord",
    chords: "B69",
    force: 0.8,
    parts: {
      steel: tune("/B4:8~", { harmonised: true }),
      vibes: comp("R-------", "G#5"),
      ukulele: comp("R-------", "F#4"),
      bass: walk("1-------"),
      drums: beat({ kick: "o.......", ride: "x......." }, { crashEvery: 0 }),
    },
  }],
};
