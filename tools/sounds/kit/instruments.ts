// The small band that plays the musical effects.

import { keyOf } from "../../music/notation.ts";
import { type Curve, fade, glide, product, ramp, wobble } from "./curves.ts";
import { mix, type Sound } from "./sound.ts";
import { harmonics, noise, tone } from "./sources.ts";
import type { Take } from "./take.ts";

/** Sounds one note, which lasts for `life` seconds. */
export type Instrument = (take: Take, hertz: Curve, life: number) => Sound;

/** A multiple of the note's pitch, and the share of the note's life that it rings for. */
type Overtone = [ratio: number, gain: number, share: number];

export function hertzOf(note: string): number {
  return 440 * 2 ** ((keyOf(note) - keyOf("A4")) / 12);
}

/** Plays notes such as "E5 G#5 B5", one every `step` seconds. */
export function play(take: Take, voice: Instrument, notes: string, step: number, life: number) {
  const sounds = notes.split(" ").map((note) => voice(take, hertzOf(note), life));
  return mix(...sounds.map((sound, index) => sound.delay(index * step)));
}

function struck(attack: number, overtones: Overtone[]): Instrument {
  return (take, hertz, life) => {
    const ringing = overtones.map(([ratio, gain, share]) =>
      tone(take, product(hertz, ratio), [gain]).shape(fade(life * share, attack))
    );
    const mallet = noise(take).bandPass(product(hertz, 2), 1.5).shape(fade(0.015));
    return mix(mix(...ringing).level(0), mallet.level(-24));
  };
}

/** A free steel bar, as in a glockenspiel. */
export const chime = struck(0.001, [[1, 1, 1], [2, 0.12, 0.6], [2.756, 0.3, 0.35], [
  5.4,
  0.12,
  0.15,
]]);

/** A wooden bar, carved so that its first overtone is two octaves up. */
export const marimba = struck(0.0015, [[1, 1, 1], [2, 0.1, 0.5], [4, 0.4, 0.3], [9.2, 0.1, 0.1]]);

/** Each overtone of a glass is a close pair, which beats. */
export const glass = struck(0.001, [
  [1, 1, 1],
  [1.008, 0.6, 1],
  [2.32, 0.5, 0.6],
  [2.335, 0.3, 0.6],
  [4.25, 0.25, 0.3],
]);

const panFundamental = struck(0.002, [[1, 1, 1], [3.01, 0.25, 0.4], [4.03, 0.15, 0.25], [
  5.9,
  0.06,
  0.15,
]]);

/** A steel pan, whose octave blooms a moment after the stick has left it. */
export const pan: Instrument = (take, hertz, life) =>
  mix(
    panFundamental(take, hertz, life),
    tone(take, product(hertz, 2.003)).shape(fade(0.7 * life, 0.025)).level(-4),
  );

/** A string plucked a ninth of the way along, near the bridge, for twang. */
const STRING = harmonics(24).map((gain, index) => gain * Math.sin(Math.PI * (index + 1) / 9));

export const guitar: Instrument = (take, hertz, life) =>
  tone(take, hertz, STRING).lowPass(glide([0, 7000], [life, 900])).shape(fade(life, 0.002)).level(
    0,
  );

/** Two players, who scoop up to the note and grow brighter as they blow harder. */
export const brass: Instrument = (take, hertz, life) => {
  const lip = product(
    hertz,
    glide([0, 0.96], [0.035, 1]),
    wobble(6, ramp([0.15, 0], [0.5, 0.008])),
  );
  const players = [0.998, 1.003].map((tuning) => tone(take, product(lip, tuning), harmonics(14)));
  return mix(players[0], players[1].shape(0.5))
    .lowPass(product(hertz, glide([0, 1.5], [0.03, 7], [0.6 * life, 5], [life, 2])))
    .shape(ramp([0, 0], [0.012, 1], [0.6 * life, 0.75], [life, 0])).level(0);
};

/** The starter's electronic signal. */
export const beep: Instrument = (take, hertz, life) =>
  tone(take, hertz, [1, 0.3, 0.35, 0.1, 0.12, 0.03, 0.04])
    .shape(ramp([0, 0], [0.003, 1], [0.6 * life, 0.8], [life, 0])).level(0);
