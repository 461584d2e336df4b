// A sunny singalong in E major, with an organ and handclaps. The last chorus goes up a tone.

import * as play from "../instruments.ts";
import { beat, comp, FILLS, tune, walk } from "../parts/mod.ts";
import type { Piece } from "../score.ts";

const ASKING_CHORDS = "E | G#m | A | B | E | C#m | F#7 | B7";
const ASKING = `
  r B3 E4 F#4 G#4:2 /B4:2 | _ G#4:2 F#4 D#4:4v   | r C#4 E4 F#4 A4:2 /C#5:2 | _ B4:2 A4 F#4:4v
  r B3 E4 F#4 G#4:2 /B4:2 | _ C#5:2 B4 G#4:2 E4:2 | F#4 A#4:2 ^C#5:3 A#4:2  | B4:6v r:2`;

const ANSWER_CHORDS = "E | G#7 | A | Am6 | E C#m | F#m B7 | E | E7";
const ANSWER = `
  r B3 E4 F#4 G#4:2 /B4:2 | C5 G#4:2 F#4 D#4:4v   | r C#4 E4 F#4 A4:2 /C#5:2 | C5 A4:2 F#4 E4:4v
  G#4:2 B4:2 G#4 E4:3     | F#4:2 A4:2 F#4 D#4:3  | E4:6v r:2 | r:3 G#4 B4 C#5 D5 D#5`;

const ASKING_COUNTER = `
  G#5:8 | _:4 r B5 G#5 F#5 | E5:8 | D#5:4 r B5 F#5 D#5
  E5:8  | G#5:8            | F#5:4 E5:4 | D#5:2 F#5 A5 B5 A5 F#5 D#5`;
const ANSWER_COUNTER = `
  G#5:8 | _:4 r C6 G#5 F#5 | E5:8 | _:4 r C6 A5 F#5
  G#5:8 | A5:4 F#5:4       | E5:2 r G#5 B5 G#5 E5:2 | D5:4 r:4`;

const CHORUS_CHORDS = "A | B | E | C#m | A | B | C D | E";
const CHORUS = `
  E5:3 E5 C#5:2. E5:2    | /F#5:3 D#5 B4:4v    | E5:3 E5 B4:2. E5:2  | /G#5:3 E5 C#5:4v
  A5:2 G#5 F#5:2 E5 C#5:2 | D#5:2 E5 F#5:3 B4:2 | E5:3 G5 F#5:2 A5:2 | ^G#5:6~ r:2`;

const ORGAN_SOLO = `
  G#5 E5 C#5 E5 G#5:2 B5 G#5 | A5:3 E5 C#5:2 r:2 | G#5 E5 B4 E5 G5:1/2 G#5:3/2 B5 G#5 | F#5:3 D#5 B4:2 r:2
  C#6:2/3 G#5:2/3 E5:2/3 C#6:2/3 G#5:2/3 E5:2/3 C#6:2/3 G#5:2/3 E5:2/3 B5:2
  C#6:2/3 A5:2/3 E5:2/3 C#6:2/3 A5:2/3 E5:2/3 C#6:2/3 A5:2/3 E5:2/3 B5:2
  A5 F#5 C#5 F#5 A5 B5 C#6:2 | B5:6* r:2`;

const RIFF = "E3 E3 G#3 B3 C#4 B3 G#3 B3 | A3 A3 C#4 E4 B3 B3 D#4 F#4";

const SURF = { kick: "x...x...", snare: "..XX..X.", hat: "XxxxXxxx" };
const PARTY = {
  kick: "x..xx...",
  snare: "..XX..X.",
  clap: "..xx..x.",
  ride: "XxxxXxxx",
  tambourine: "ooXoooXo",
};
const CLAPS = { kick: "x.x.x.x.", clap: "..XX..X.", tambourine: "oxoxoxox" };

const VERSE_BAND = {
  rhythm: comp("d.cu.ucu"),
  bass: walk("1--35-5- | 1--35-3>"),
  drums: beat(SURF, { fill: FILLS.pickup }),
};

const CHORUS_BAND = {
  lead: tune(CHORUS, { harmonised: true }),
  rhythm: comp("D-Du-uDu", "G#4"),
  bass: walk("11335565 | 8855331>"),
  drums: beat(PARTY, { fill: FILLS.roundTheKit, crashEvery: 4 }),
};

export const LEMON_SODA: Piece = {
  name: "lemon-soda",
  playlist: "match",
  beatsPerMinute: 162,
  swing: 0.51,
  band: {
    lead: { instrument: play.TWANG_GUITAR, level: 0.5, pan: -0.12 },
    organ: { instrument: play.ORGAN, level: -2, pan: 0.3 },
    pad: { instrument: play.ORGAN, level: -9.5, pan: 0.65 },
    rhythm: { instrument: play.RHYTHM_GUITAR, level: -7.5, pan: -0.65 },
    bass: { instrument: play.ELECTRIC_BASS, level: -5.5, pan: 0 },
    drums: { instrument: play.DRUMS, level: -3, pan: 0 },
  },
  form: [{
    name: "intro",
    chords: "E | A B | E | A B",
    force: 0.92,
    parts: {
      lead: tune(`${RIFF} | ${RIFF}`),
      organ: tune("B5:3 G#5:3 E5:2 | C#5 E5:3 D#5 F#5:3 | B5:3 G#5:3 E5:2 | A5 E5:3 B5:2* r:2"),
      bass: walk("11356535 | 1135113>"),
      drums: beat(PARTY, { fill: FILLS.roundTheKit }),
    },
  }, {
    name: "verse",
    chords: ASKING_CHORDS,
    force: 0.87,
    parts: { ...VERSE_BAND, lead: tune(ASKING) },
  }, {
    name: "verse, answered",
    chords: ANSWER_CHORDS,
    force: [0.88, 0.94],
    parts: {
      ...VERSE_BAND,
      lead: tune(ANSWER),
      pad: comp("X-------", "C#5"),
      drums: beat(SURF, { fill: FILLS.roll }),
    },
  }, {
    name: "chorus",
    chords: CHORUS_CHORDS,
    force: 0.97,
    parts: { ...CHORUS_BAND, pad: comp("X--X----", "B4") },
  }, {
    name: "organ solo",
    chords: "C#m | A | E | B | C#m | A | F#m | B7",
    force: 0.95,
    parts: {
      organ: tune(ORGAN_SOLO, { harmonised: true }),
      rhythm: comp("ppDuppDp", "G#4"),
      bass: walk("1-15-51- | 1-15-53>"),
      drums: beat({ kick: "x..xx...", snare: "..X...X.", bell: "x.xxx.xx" }, { fill: FILLS.stop }),
    },
  }, {
    name: "claps",
    chords: "E | A B | E | A B",
    force: [0.82, 0.95],
    parts: {
      lead: tune(`${RIFF} | ${RIFF}`, { muted: true }),
      bass: walk("1--..... | 1-..1-.. | 11356535 | 1135113>"),
      drums: beat(CLAPS, { fill: FILLS.triplets }),
    },
  }, {
    name: "verse, with the organ",
    chords: `${ASKING_CHORDS} | ${ANSWER_CHORDS}`,
    force: [0.9, 0.96],
    parts: {
      ...VERSE_BAND,
      lead: tune(`${ASKING} | ${ANSWER}`),
      organ: tune(`${ASKING_COUNTER} | ${ANSWER_COUNTER}`, { soft: true }),
      drums: beat({ ...SURF, tambourine: "..x...x." }, { turn: FILLS.pickup, fill: FILLS.roll }),
    },
  }, {
    name: "last chorus",
    chords: CHORUS_CHORDS,
    force: 1,
    lift: 2,
    parts: { ...CHORUS_BAND, organ: tune(CHORUS), pad: comp("X--X----", "A4") },
  }, {
    name: "tag",
    chords: "C D | E | C | D",
    force: 1.02,
    lift: 2,
    parts: {
      ...CHORUS_BAND,
      lead: tune("E5:3 G5 F#5:2 A5:2 | G#5:6 r:2 | E5:4 G5:4 | F#5:4 A5:3 r", { tremolo: true }),
      organ: tune("C5:3 E5 D5:2 F#5:2 | E5:4 r B4 C#5 D5 | C5:4 E5:4 | D5:4 F#5:3 r"),
      drums: beat(PARTY, { fill: FILLS.triplets, crashEvery: 2 }),
    },
  }, {
    name: "last chord",
    chords: "E6",
    force: 1,
    lift: 2,
    parts: {
      lead: tune("G#5:8v", { harmonised: true }),
      pad: comp("X-------", "B4"),
      rhythm: comp("R-------"),
      bass: walk("1-------"),
      drums: beat(FILLS.last),
    },
  }],
};
