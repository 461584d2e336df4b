// The impulse responses of the two reverbs, as interleaved stereo.

import { randomSource } from "../../src/game/mod.ts";

export const RATE = 48_000;

const LENGTH = 2 * RATE;

const SPRING = {
  /** The time of a trip along each spring and back, for each side. */
  tripSeconds: [[0.033, 0.047], [0.037, 0.043]],
  decaySeconds: 1.9,
  /** All-pass filters, which delay the treble more than the bass and so make each echo drip. */
  stages: 60,
  stageSamples: 5,
  dispersion: 0.62,
};

const ROOM = { delaySeconds: 0.014, decaySeconds: 1.3 };

export function springResponse(): Float32Array {
  return interleave(SPRING.tripSeconds.map((trips) => {
    const [first, second] = trips.map(spring);
    return first.map((sample, index) => sample + second[index]);
  }));
}

export function roomResponse(): Float32Array {
  return interleave([1, 2].map((seed) => {
    const random = randomSource(seed);
    return new Float32Array(LENGTH).map((_, index) => {
      const seconds = index / RATE - ROOM.delaySeconds;
      return seconds < 0 ? 0 : (random() - random()) * decay(seconds, ROOM.decaySeconds);
    });
  }));
}

/** What is left after a time, of a sound that takes `decaySeconds` to fall by 60 dB. */
function decay(seconds: number, decaySeconds: number): number {
  return 0.001 ** (seconds / decaySeconds);
}

function spring(tripSeconds: number): Float32Array {
  const { stages, stageSamples, dispersion, decaySeconds } = SPRING;
  const trip = Math.round(tripSeconds * RATE);
  const feedback = -decay(tripSeconds, decaySeconds);
  const memory = new Float64Array(stages * stageSamples);
  const response = new Float32Array(LENGTH);
  for (let index = trip; index < LENGTH; index++) {
    let sample = index === trip ? 1 : feedback * response[index - trip];
    for (let slot = index % stageSamples; slot < memory.length; slot += stageSamples) {
      const passed = dispersion * sample + memory[slot];
      memory[slot] = sample - dispersion * passed;
      sample = passed;
    }
    response[index] = sample;
  }
  return response;
}

/** Each side is scaled to leave the power of a sound as it was. */
function interleave(sides: Float32Array[]): Float32Array {
  const sizes = sides.map((side) => Math.sqrt(side.reduce((sum, sample) => sum + sample ** 2, 0)));
  return new Float32Array(2 * LENGTH).map((_, at) => sides[at % 2][at >> 1] / sizes[at % 2]);
}
