// The scores are whole and playable, and the committed files are recordings of them.

import assert from "node:assert/strict";
import { OggVorbisDecoder } from "@wasm-audio-decoders/ogg-vorbis";
import * as fc from "fast-check";
import { parseMidi } from "midi-file";
import { perform } from "../../tools/music/arranger.ts";
import { Harmony } from "../../tools/music/harmony.ts";
import { TWANG_GUITAR } from "../../tools/music/instruments.ts";
import { encodeMidi } from "../../tools/music/midi.ts";
import { beat, comp, tune, walk } from "../../tools/music/parts/mod.ts";
import { PIECES } from "../../tools/music/pieces/mod.ts";

const FOLDER = new URL("../../assets/music/", import.meta.url);
const fileOf = ({ playlist, name }) => new URL(`${playlist}/${name}.ogg`, FOLDER);

/** One part, at a quarter of a second to the quaver, and then a silent last bar. */
function sketch(chords, part, swing = 0.5) {
  return perform({
    name: "sketch",
    playlist: "match",
    beatsPerMinute: 120,
    swing,
    band: { lead: { instrument: { ...TWANG_GUITAR, presets: [[0, 27]] }, level: 0, pan: 0 } },
    form: [
      { name: "verse", chords, force: 1, parts: { lead: part } },
      { name: "end", chords: "C", force: 1, parts: {} },
    ],
  }).tracks.get("lead");
}

function decibels(samples) {
  return 10 * Math.log10(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
}

Deno.test("a mistake in a score is refused, and placed", () => {
  for (
    const [chords, part, message] of [
      ["C | G", tune("C4:8 | D4:4 E4:3"), /sketch, verse, lead: bar 2, .* 7 quavers, not 8/],
      ["C | G", tune("C4:8"), /has 1 bars, not 2/],
      ["C", tune("H4:8"), /"H4:8" in bar 1 is not a note/],
      ["C", tune("_:8"), /starts with a tie/],
      ["C | G", tune("C4:8 | D2:8"), /bar 2 is outside the instrument's range, E2 to E6/],
      ["C", comp("D-du-ud"), /7 steps/],
      ["C", walk("1-2-3-5-"), /may use only/],
      ["Cxyz", tune("C4:8"), /sketch, verse: "Cxyz" is not a known chord/],
    ]
  ) assert.throws(() => sketch(chords, part), message);
});

Deno.test("a tune is played as written, with its ties and its swing", () => {
  const notes = sketch("C | C", tune("C4 Eb4 r:2 F#4:4 | _:2 r:6"), 2 / 3);
  assert.deepEqual(notes.map(({ key }) => key), [60, 63, 66]);
  [0, 1 / 3, 1].forEach((start, index) => assert(Math.abs(notes[index].start - start) < 0.01));
  assert(Math.abs(notes[2].seconds - 1.5) < 0.01);
});

Deno.test("any bar that adds up is filled from end to end", async () => {
  const cuts = fc.uniqueArray(fc.integer({ min: 1, max: 47 }));
  await fc.assert(
    fc.property(cuts, (cuts) => {
      const edges = [0, ...cuts.sort((a, b) => a - b), 48];
      const bar = edges.slice(1).map((edge, index) => `A4:${edge - edges[index]}/6`).join(" ");
      const notes = tune(bar)(new Harmony("A"));
      assert.deepEqual(
        notes.map(({ at, length }) => Math.round(6 * (at + length))),
        edges.slice(1),
      );
    }),
    { seed: 6 },
  );
});

Deno.test("chords keep their common notes and move the rest by a step", () => {
  const voicings = [...new Harmony("C | Am | F | C").voiceLead(64).values()];
  assert.deepEqual(voicings, [[52, 55, 60, 64], [52, 57, 60, 64], [53, 57, 60, 65], voicings[0]]);
});

Deno.test("a drummer crashes into a section and fills out of it", () => {
  const notes = beat({ kick: "x......." }, { fill: { snare: "......xx" } })(new Harmony("C | C"));
  assert.deepEqual(notes.map(({ at, key }) => [at, key]), [[0, 49], [0, 36], [14, 38], [15, 38]]);
});

Deno.test("a slide bends its own note and no other", () => {
  const [events] = parseMidi(encodeMidi(sketch("C", tune("C4:4 /G4:4")), 2)).tracks;
  const wheels = events.filter(({ type }) => type === "noteOn").map((note) =>
    events.filter(({ type, channel }) => type === "pitchBend" && channel === note.channel)
      .map(({ value }) => Math.round(value / 0x2000 * 24) + 0)
  );
  assert.deepEqual(wheels.map((wheel) => [wheel[0], wheel.at(-1)]), [[0, 0], [-7, 0]]);
});

Deno.test("the playlists hold the pieces and nothing else, in 6 MB", () => {
  for (const [playlist, least] of [["match", 4], ["menu", 1], ["smash", 1], ["heist", 1]]) {
    const files = [...Deno.readDirSync(new URL(playlist, FOLDER))].map(({ name }) => name);
    const pieces = PIECES.filter((piece) => piece.playlist === playlist);
    assert.deepEqual(files.sort(), pieces.map(({ name }) => `${name}.ogg`).sort());
    assert(pieces.length >= least);
  }
  assert(PIECES.reduce((sum, piece) => sum + Deno.statSync(fileOf(piece)).size, 0) <= 6e6);
});

for (const piece of PIECES) {
  Deno.test(`${piece.name} has contrasting sections, and a part for every player`, () => {
    const { seconds, tracks } = perform(piece);
    assert(seconds >= 60 && seconds <= 120, `${seconds} s`);
    const progressions = piece.form.map(({ chords }) => chords);
    assert(new Set(progressions).size >= 4);
    assert(progressions.some((chords, index) => progressions.indexOf(chords) < index - 1));
    assert.equal(new Harmony(progressions.at(-1)).bars, 1);
    assert(tracks.has("bass") && tracks.has("drums"));
    for (const [name, notes] of tracks) assert(notes.length > 0, name);
  });

  Deno.test(`${piece.name} is recorded whole, with no gap and no clipping`, async () => {
    const decoder = new OggVorbisDecoder();
    await decoder.ready;
    const { channelData, sampleRate, errors } = await decoder
      .decodeFile(Deno.readFileSync(fileOf(piece)));
    decoder.free();
    assert.deepEqual([channelData.length, sampleRate, errors], [2, 48_000, []]);
    // A heist's music is full of rests.
    const quietest = piece.playlist === "heist" ? -52 : -40;
    for (const samples of channelData) {
      assert(Math.abs(samples.length / sampleRate - perform(piece).seconds) < 0.05);
      assert(samples.every((sample) => Math.abs(sample) < 0.89));
      for (let end = sampleRate / 4; end < samples.length - sampleRate; end += sampleRate / 4) {
        assert(
          decibels(samples.subarray(end - sampleRate / 4, end)) > quietest,
          `${end / sampleRate} s`,
        );
      }
    }
  });
}
