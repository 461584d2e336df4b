// The committed effects and speech, as the game's own decoder hears them.

import { deepEqual, equal, fail, ok, throws } from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { CLIP_NAMES, isLoop } from "../../src/audio/clips.ts";
import { Reel } from "../../src/audio/files/reel.ts";
import { Vorbis } from "../../src/audio/files/vorbis.ts";
import { deliver } from "../../tools/sounds/voices/delivery.ts";
import { LINES, MOODS } from "../../tools/sounds/voices/lines.ts";
import { respeak } from "../../tools/sounds/voices/respeak.ts";
import { harmonics, RATE, Take, tone } from "../../tools/sounds/kit/mod.ts";
import { renderEffect } from "../../tools/sounds/master.ts";
import { RECIPES } from "../../tools/sounds/recipes/mod.ts";
import { GUARD_CALLS } from "../../tools/sounds/voices/guards.ts";
import { above, near, peak, rms, toneAt } from "../audio/signal.ts";

const FOLDER = fileURLToPath(new URL("../../assets/sounds", import.meta.url));
const reel = new Reel(await Vorbis.create(), (path, cause) => fail(`${path}: ${cause}`));

function decode(name: string) {
  ok(reel.open(`${FOLDER}/${name}.ogg`), `${name} is missing`);
  const samples = [];
  while (reel.decode()) for (let at = 0; at < reel.count; at++) samples.push(reel.stereo[2 * at]);
  reel.close();
  return { name, samples: Float32Array.from(samples), rate: reel.framesPerSecond };
}

function oggsIn(folder: string) {
  return [...Deno.readDirSync(folder)].flatMap(({ name }) => name.match(/.*(?=\.ogg$)/) ?? [])
    .sort();
}

function assertLevel(what: string, amplitude: number, least: number, most: number) {
  const decibels = 20 * Math.log10(amplitude);
  ok(decibels >= least && decibels <= most, `${what} is ${decibels.toFixed(1)} dB`);
}

function assertCleanEnds({ name, samples, rate }: ReturnType<typeof decode>) {
  assertLevel(`${name}'s first 40 ms`, peak(samples.subarray(0, 0.04 * rate)), -36, 0);
  assertLevel(`${name}'s last sample`, Math.abs(samples.at(-1)!), -Infinity, -50);
}

function likeness(one: Float32Array, other: Float32Array) {
  return one.reduce((sum, sample, at) => sum + sample * other[at], 0) /
    (one.length * rms(one) * rms(other));
}

/** The sharpest corner where the end meets the start, over the sharpest anywhere else. */
function seam(samples: Float32Array) {
  const corners = samples.map((sample, at) =>
    sample - 2 * samples.at(at - 1)! + samples.at(at - 2)!
  );
  return peak(corners.subarray(0, 2)) / peak(corners.subarray(2));
}

const effects = CLIP_NAMES.map(decode);
const loops = effects.filter((_, index) => isLoop(CLIP_NAMES[index]));

Deno.test("each effect that the game plays has a recipe, and a file of just its length", () => {
  const calls = Object.entries(GUARD_CALLS)
    .flatMap(([call, [, ...readings]]) => readings.map((_, at) => `${call}-${at + 1}`));
  deepEqual([...Object.keys(RECIPES), ...calls].sort(), CLIP_NAMES.toSorted());
  deepEqual(oggsIn(FOLDER), CLIP_NAMES.toSorted());
  for (const name of CLIP_NAMES) equal(RECIPES[name]?.isLoop ?? false, isLoop(name), name);
  for (const { name, samples, rate } of effects.filter(({ name }) => name in RECIPES)) {
    equal(rate, RECIPES[name].rate, name);
    equal(samples.length, Math.round(RECIPES[name].seconds * rate), name);
  }
});

Deno.test("no effect has an offset", () => {
  for (const { name, samples } of effects) {
    const mean = samples.reduce((sum, sample) => sum + sample) / samples.length;
    assertLevel(`${name}'s offset`, Math.abs(mean), -Infinity, -54);
  }
});

Deno.test("one-shots peak at -3 dBFS, start at once and end at nothing", () => {
  for (const shot of effects.filter((effect) => !loops.includes(effect))) {
    assertLevel(`${shot.name}'s peak`, peak(shot.samples), -4, -1.5);
    assertCleanEnds(shot);
  }
});

Deno.test("loops are at -18 dBFS, and neither click nor dip where they join", () => {
  for (const { name, samples, rate } of loops) {
    // Compact coding adds up to a decibel to a hiss.
    assertLevel(name, rms(samples), -18.5, -16.7);
    assertLevel(`${name}'s peak`, peak(samples), -18, -3);
    ok(seam(samples) < 1, `${name} clicks`);
    const [start, end] = [samples.subarray(0, 0.03 * rate), samples.subarray(-0.03 * rate)];
    assertLevel(`${name}'s step in level`, rms(start) / rms(end), -6, 6);
  }
});

Deno.test("a smooth loop that is cut short would be found to click", () => {
  above(seam(decode("engine-walrus-off").samples.subarray(0, -150)), 1);
});

Deno.test("each engine has its own pitch, and is in phase with itself off the throttle", () => {
  const firings = {
    skipjack: 110,
    wasp: 156,
    barracuda: 128,
    walrus: 74.3,
    hare: 140,
    ferret: 116,
    mamba: 215,
    bison: 88,
    otter: 102,
  };
  for (const [vehicle, hertz] of Object.entries(firings)) {
    const [on, off] = [decode(`engine-${vehicle}-on`), decode(`engine-${vehicle}-off`)];
    for (const { samples, rate } of [on, off]) {
      const strengthAt = (pitch: number) => toneAt(samples, pitch * RATE / rate);
      above(strengthAt(hertz), 4 * Math.max(strengthAt(0.95 * hertz), strengthAt(1.05 * hertz)));
    }
    above(likeness(on.samples, off.samples), 0.6);
  }
});

Deno.test("a recipe gives the sound that is committed", () => {
  for (const name of ["slap-1", "crate", "rocket", "engine-wasp-off", "menu-join"]) {
    above(likeness(renderEffect(name), decode(name).samples), 0.97);
  }
});

Deno.test("lines.json gives the words and the length of every recording", () => {
  const index = JSON.parse(Deno.readTextFileSync(`${FOLDER}/announcer/lines.json`));
  deepEqual(Object.keys(index), Object.keys(LINES));
  const names = Object.entries(LINES).flatMap(([line, [, ...readings]]) => {
    equal(index[line].length, readings.length, line);
    return readings.map(([text], at) => {
      const { samples, rate } = decode(`announcer/${line}-${at + 1}`);
      equal(index[line][at].text, text);
      near(index[line][at].seconds, samples.length / rate, 0.002);
      return `${line}-${at + 1}`;
    });
  });
  deepEqual(oggsIn(`${FOLDER}/announcer`), names.sort());
});

Deno.test("the announcer is even in level, prompt and brief", () => {
  for (const name of oggsIn(`${FOLDER}/announcer`)) {
    const speech = decode(`announcer/${name}`), { samples, rate } = speech;
    const longest = /^(three|two|one)-/.test(name) ? 0.75 : /^player/.test(name) ? 0.8 : 2.2;
    ok(samples.length / rate < longest, `${name} takes ${samples.length / rate} s`);
    assertLevel(name, rms(samples), -19.5, -15);
    assertLevel(`${name}'s peak`, peak(samples), -12, -1.5);
    assertCleanEnds(speech);
  }
});

const AH = [
  { name: "pau", start: 0, end: 0.05 },
  { name: "aa", start: 0.05, end: 0.45 },
  { name: "pau", start: 0.45, end: 0.5 },
];

Deno.test("a vowel is spoken again at the pitch and the pace that are asked for", () => {
  const { samples } = tone(new Take(0.5, false, 1), 100, harmonics(12));
  const spoken = respeak({ samples, phones: AH }, { hertz: 170, stretch: 1.5, force: 1 });
  near(spoken.length, 1.5 * samples.length, 0.03);
  above(toneAt(spoken, 170), 20 * toneAt(spoken, 100));
});

Deno.test("a tune that does not fit its words is refused", () => {
  throws(() => deliver(AH, "^!", MOODS.warning), /a sign for each of the 1 vowels in: pau aa pau/);
});
