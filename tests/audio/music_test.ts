import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import { join } from "node:path";
import * as fc from "fast-check";
import { PLAYLISTS } from "../../src/audio/desk.ts";
import { loadMixer } from "../../src/audio/files/library.ts";
import { Reel } from "../../src/audio/files/reel.ts";
import { Vorbis } from "../../src/audio/files/vorbis.ts";
import { Shuffle } from "../../src/audio/shuffle.ts";
import { Folder } from "../support/mod.ts";
import {
  above,
  below,
  during,
  level,
  near,
  peak,
  sharpestCorner,
  type Stereo,
  toneAt,
} from "./signal.ts";
import { fixture, makeMixer, record } from "./studio.ts";

/** Each lasts 6 s, and has a tone of its own on the left. */
const [STEREO, MONO, SURROUND] = ["stereo_48k", "mono_22k", "surround_44k"].map(fixture);
const LEFT_HERTZ = [440, 1000, 300];

/** Half a second at 2 kHz. */
const SHORT = fixture("long_comment");

const [MENU, MATCH] = [PLAYLISTS.indexOf("menu"), PLAYLISTS.indexOf("match")];

function playing(pieces: string[], recordings: string[] = []) {
  const mixer = makeMixer({}, pieces, recordings);
  mixer.faders.playlist = MATCH;
  return mixer;
}

const tonesAt = (heard: Stereo, seconds: number) =>
  LEFT_HERTZ.map((hertz) => toneAt(during(heard, seconds, seconds + 0.1).left, hertz));

Deno.test("music keeps its pitch and its sides at any rate and number of channels", () => {
  const expected: [string, number[], number[]][] = [
    [STEREO, [440], [660]],
    [MONO, [1000], [1000]],
    [SURROUND, [300], [300, 1500]],
  ];
  for (const [path, ...sides] of expected) {
    using mixer = playing([path]);
    const { left, right } = during(record(mixer, 2.5), 2);
    const tonesIn = (side: Float32Array) =>
      [300, 440, 660, 1000, 1500].filter((hertz) => toneAt(side, hertz) > 0.1);
    deepEqual([tonesIn(left), tonesIn(right)], sides);
  }
});

Deno.test("a playlist plays every piece, cross-faded, with no gap and no click", () => {
  using mixer = playing([STEREO, MONO, SURROUND]);
  const heard = record(mixer, 13);
  const order = [3.5, 7.5, 11.5].map((seconds) => {
    const tones = tonesAt(heard, seconds);
    return tones.indexOf(Math.max(...tones));
  });
  deepEqual(order.toSorted(), [0, 1, 2]);
  equal(tonesAt(heard, 4.7).filter((tone) => tone > 0.1).length, 2);
  for (let seconds = 1; seconds < 12.9; seconds += 0.1) {
    above(level(during(heard, seconds, seconds + 0.1)), 0.15);
  }
  below(sharpestCorner(heard), 0.03);
});

Deno.test("a shuffle deals everything in each round, and never the same twice running", () => {
  const shuffle = new Shuffle(() => [0, 1, 2]);
  const dealt = Array.from({ length: 300 }, () => shuffle.next());
  dealt.forEach((each, index) => notEqual(each, dealt[index + 1]));
  const rounds = Array.from({ length: 100 }, (_, round) => dealt.slice(3 * round, 3 * round + 3));
  for (const round of rounds) deepEqual(round.toSorted(), [0, 1, 2]);
  above(new Set(rounds.map(String)).size, 3);
});

Deno.test("speech ducks the music, never overlaps itself, and has its own volume", () => {
  using mixer = playing([STEREO], [SHORT]);
  mixer.faders.music = 0.5;
  const before = toneAt(during(record(mixer, 1.8), 1.7).left, 440);
  mixer.speak(0);
  mixer.speak(0);
  const heard = record(mixer, 2.2);
  const tone = (seconds: number, hertz: number) =>
    toneAt(during(heard, seconds, seconds + 0.1).left, hertz);
  below(tone(0.3, 440), 0.5 * before);
  near(tone(0.8, 2000), tone(0.3, 2000), 0.05);
  above(tone(0.8, 2000), 0.2);
  below(tone(1.1, 2000), 0.001);
  near(tone(2.05, 440), before, 0.05);

  using muted = playing([STEREO], [SHORT]);
  Object.assign(muted.faders, { music: 0.5, voice: 0 });
  record(muted, 1.5);
  muted.speak(0);
  const { left } = during(record(muted, 0.3), 0.2);
  near(toneAt(left, 440), before, 0.05);
  below(toneAt(left, 2000), 0.001);
});

Deno.test("a player's bad files are each named once and skipped, and the playlists change over", async () => {
  using folder = new Folder();
  const at = (...names: string[]) => join(folder.path, ...names);
  const good = Deno.readFileSync(STEREO);
  Deno.mkdirSync(at("menu"));
  Deno.copyFileSync(MONO, at("menu", "Calm.OGG"));
  Deno.copyFileSync(fixture("opus"), at("opus.ogg"));
  Deno.writeFileSync(at("good.ogg"), good);
  Deno.writeFileSync(at("short.ogg"), good.subarray(0, 1000));
  Deno.writeFileSync(at("damaged.ogg"), good.with(2000, good[2000] ^ 1));
  Deno.writeTextFileSync(at("empty.ogg"), "");
  Deno.writeTextFileSync(at("notes.txt"), "");
  Deno.writeTextFileSync(at("huge.ogg"), "");
  Deno.truncateSync(at("huge.ogg"), 201e6);
  Deno.mkdirSync(at("album.ogg"));

  const complaints: string[] = [];
  const musicFolders = { match: [folder.path, at("nowhere")], menu: [at("menu")] };
  const { mixer } = await loadMixer(
    { soundsFolder: at("nowhere"), musicFolders, recordings: [] },
    (path, cause) => complaints.push(`${path.slice(folder.path.length + 1)}: ${cause}`),
  );
  mixer.faders.playlist = MATCH;
  above(tonesAt(record(mixer, 10.5), 10.3)[0], 0.1);
  deepEqual(complaints.sort(), [
    "album.ogg: it is not an ordinary file",
    "damaged.ogg: it is damaged",
    "empty.ogg: it is not an Ogg file",
    "huge.ogg: it is over 200 MB",
    "opus.ogg: it is not Vorbis",
    "short.ogg: it is cut short",
  ]);

  mixer.faders.playlist = MENU;
  const [match, menu] = tonesAt(record(mixer, 1.6), 1.4);
  ok(match < 0.001 && menu > 0.2);

  // With nothing left to play it falls silent, and has closed its files.
  Deno.removeSync(at("menu", "Calm.OGG"));
  equal(peak(during(record(mixer, 6), 5).left), 0);
});

Deno.test("a file decodes to its exact length, and the same after any damaged one", async () => {
  using folder = new Folder();
  const path = join(folder.path, "piece.ogg"), good = Deno.readFileSync(MONO);
  const complaints: string[] = [];
  const reel = new Reel(await Vorbis.create(), (_, cause) => complaints.push(cause));
  const decode = (path: string) => {
    let frames = 0, sum = 0;
    for (reel.open(path); reel.decode(); frames += reel.count) sum += reel.stereo[0];
    reel.close();
    return { frames, sum };
  };
  const whole = decode(MONO);
  equal(whole.frames, 6 * 22_050);
  equal(decode(SHORT).frames, 12_000);

  const damage = fc.tuple(fc.nat(good.length - 1), fc.integer({ min: 1, max: 255 }), fc.boolean());
  await fc.assert(
    fc.property(damage, ([at, flip, isCut]) => {
      Deno.writeFileSync(path, isCut ? good.subarray(0, at) : good.with(at, good[at] ^ flip));
      complaints.length = 0;
      below(decode(path).frames, whole.frames);
      equal(complaints.length, 1);
      deepEqual(decode(MONO), whole);
    }),
    { seed: 6, numRuns: 80 },
  );
});
