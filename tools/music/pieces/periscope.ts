// A swung spy theme in G minor: a twanging guitar asks, and the horns answer.

import * as play from "../instruments.ts";
import { beat, comp, FILLS, tune, walk } from "../parts/mod.ts";
import type { Piece } from "../score.ts";

const THEME_CHORDS = "Gm | Gm | Eb7 | D7 | Gm | Cm | Eb7 D7 | Gm6";
const THEME = `
  r:2 D4 G4 /Bb4:3 A4 | r F#4 G4 D4:5v    | r:2 Db4 G4 /Bb4:3 A4       | r G4 A4 F#4:5v
  r:2 D4 G4 /Bb4:3 D5 | ^Eb5:3 D5 C5 G4:3 | Bb4:2 Db5 Bb4 A4:2 F#4 D4 | G4:5v r:3`;

const HORN_ANSWERS = `
  G5!* r:7 | r:4 D5. F5. r G5! | _:2* r:6 | r:4 D5. F#5. r A5!
  G5:2* r:6 | r:8              | r:8      | r:3 D5 E5 G5. r Bb5!`;

const COUNTER = `
  D5:8~ | _:3 r G5 F5 D5 Bb4 | Db5:8~      | C5:3 r A5 F#5 D5 C5
  Bb4:4 G5:4 | _:5 Eb5:3     | G5:4 F#5:4 | E5:2 r D5 E5 G5:3`;

const BRIDGE_CHORDS = "Ebmaj7 | Ebm6 | Bb | G7 | Cm | Ab7 | A7 | D7";
const BRIDGE = `
  G4 Bb4. r ^D5:5~  | C5:3 Bb4 Gb4:3 r  | F4 Bb4. r ^D5:5~        | F5:3 D5 B4:3 r
  G4 C5. r ^Eb5:5~  | Gb5:3 Eb5 C5:3 r  | E5! r:2 C#5! r:2 G5:2! | F#5:6!* r:2`;

const SAX_SOLO = `
  r D4 F4 G4 ^Bb4:2 G4 Bb4 | C5:2/3 Db5:2/3 C5:2/3 Bb4 G4:3~ r:2
  r G4 Bb4 C5 ^Eb5:2 C5 Bb4 | G4:2/3 Bb4:2/3 G4:2/3 F4 D4:3~ r:2
  ^Db5:3 Bb4 Db5:2 Bb4 G4  | ^D5:3 C5 A4 F#4 Eb4 D4
  G4 Bb4 D5 Db5:2 Bb4 G4:2 | ^D5:6* r:2`;

const RIFF = "G3 r G3 Bb3 r C#4 D4 r | F4:2 D4 C4 r Bb3 G3 F#3";

const PROWL = { kick: "x..x.x..", snare: "..X...Xo", ride: "x.Xxx.Xx", pedal: "..x...x." };
const SHOUT = { ...PROWL, kick: "x..xx...", snare: "..XX..X.", tambourine: "..x...x." };
const SNEAK = { kick: "x..x....", stick: "..X...X.", hat: "x.xxx.xx", bongo: ".x..xx.x" };
const KICKS = { kick: "X..X..X.", snare: "X..X..Xx", ride: "x..x..x.", floor: ".xx.xx.." };

const THEME_BAND = {
  lead: tune(THEME),
  rhythm: comp("R--u--c.", "D4"),
  bass: walk("1-13-58- | 1-75-31>"),
  drums: beat(PROWL, { fill: FILLS.triplets }),
};

const BRIDGE_BAND = {
  horns: tune(BRIDGE, { harmonised: true }),
  sax: tune(BRIDGE, { octave: -1, soft: true }),
  rhythm: comp("..cu..c.", "F4"),
  bass: walk("1-3-5-3- | 8-5-3->-"),
  drums: beat(SHOUT, { fill: FILLS.stop, crashEvery: 4 }),
};

export const PERISCOPE: Piece = {
  name: "periscope",
  playlist: "match",
  beatsPerMinute: 146,
  swing: 0.6,
  band: {
    lead: { instrument: play.TWANG_GUITAR, level: 0.5, pan: -0.15 },
    horns: { instrument: play.BRASS, level: -1, pan: 0.3 },
    sax: { instrument: play.TENOR_SAX, level: -1, pan: 0.1 },
    vibes: { instrument: play.VIBES, level: -8, pan: 0.6 },
    rhythm: { instrument: play.THROBBING_GUITAR, level: -8, pan: -0.65 },
    bass: { instrument: play.ELECTRIC_BASS, level: -5.5, pan: 0 },
    drums: { instrument: play.DRUMS, level: -3, pan: 0 },
  },
  form: [{
    name: "intro",
    chords: "Gm | Gm | Gm | Gm D7",
    force: 0.92,
    parts: {
      lead: tune(`${RIFF} | ${RIFF}`),
      horns: tune("G5:3!* r:5 | r:8 | r:8 | r:5 D5 F#5 A5!", { harmonised: true }),
      vibes: comp("R------- | --------", "D5"),
      bass: tune(`${RIFF} | ${RIFF}`, { octave: -2 }),
      drums: beat(SNEAK, { fill: FILLS.triplets }),
    },
  }, {
    name: "theme",
    chords: THEME_CHORDS,
    force: 0.87,
    parts: { ...THEME_BAND, vibes: comp("........ | ....4321", "G5") },
  }, {
    name: "theme, answered",
    chords: THEME_CHORDS,
    force: 0.93,
    parts: { ...THEME_BAND, horns: tune(HORN_ANSWERS, { harmonised: true }) },
  }, {
    name: "bridge",
    chords: BRIDGE_CHORDS,
    force: [0.9, 1],
    parts: BRIDGE_BAND,
  }, {
    name: "sax solo",
    chords: "Gm | Gm | Cm | Gm | Eb7 | D7 | Gm Eb7 | D7",
    force: 1,
    parts: {
      sax: tune(SAX_SOLO),
      vibes: comp("X--X-...", "Bb5"),
      rhythm: comp("p.cpp.cp", "D4"),
      bass: walk("1-3-5-6- | 8-6-5-3>"),
      drums: beat({ ...PROWL, bongo: ".x.x.xx." }, { fill: FILLS.stop }),
    },
  }, {
    name: "break",
    chords: "Gm | Gm | Gm | Gm D7",
    force: [0.8, 0.97],
    parts: {
      lead: tune(`${RIFF} | ${RIFF}`, { muted: true }),
      vibes: tune("r:4 A5:4 | Bb5:4 F#5:4 | G5:4 A5:4 | Bb5:4 D6:4", { harmonised: true }),
      bass: tune(`${RIFF} | ${RIFF}`, { octave: -2 }),
      drums: beat({ ...SNEAK, conga: "x..x..x." }, { fill: FILLS.triplets, crashEvery: 0 }),
    },
  }, {
    name: "bridge, with the vibes",
    chords: BRIDGE_CHORDS,
    force: [0.92, 1],
    parts: { ...BRIDGE_BAND, rhythm: comp("12343234", "F4"), vibes: comp("R-------", "Bb5") },
  }, {
    name: "return",
    chords: THEME_CHORDS,
    force: 1,
    parts: {
      ...THEME_BAND,
      lead: tune(THEME, { harmonised: true }),
      horns: tune(COUNTER, { soft: true }),
      drums: beat(SHOUT, { fill: FILLS.triplets, crashEvery: 4 }),
    },
  }, {
    name: "tag",
    chords: "Eb7 | D7",
    force: 1.03,
    parts: {
      lead: tune("Bb4:3 Db5:3 Bb4:2 | A4:3 F#4:3 D4 r"),
      horns: tune("G5:2. r Bb5:2. r G5:2 | F#5:2. r D5:2. r A5 r", { harmonised: true }),
      bass: walk("1-.1-.1-"),
      drums: beat(KICKS),
    },
  }, {
    name: "last chord",
    chords: "Gm69",
    force: 0.95,
    parts: {
      lead: tune("G4:8v"),
      vibes: comp("R-------", "A5"),
      horns: tune("D5:8"),
      rhythm: comp("R-------", "A4"),
      bass: walk("1-------"),
      drums: beat(FILLS.last),
    },
  }],
};
