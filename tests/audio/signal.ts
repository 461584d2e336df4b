// Measures mixed samples.

import { ok } from "node:assert/strict";

export const RATE = 48_000;

export interface Stereo {
  left: Float32Array;
  right: Float32Array;
}

export function split(interleaved: Float32Array): Stereo {
  const side = (first: number) => interleaved.filter((_, at) => at % 2 === first);
  return { left: side(0), right: side(1) };
}

export function during({ left, right }: Stereo, from: number, to = Infinity): Stereo {
  const part = (side: Float32Array) => side.subarray(from * RATE, to * RATE);
  return { left: part(left), right: part(right) };
}

export function rms(samples: Float32Array) {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

export function level({ left, right }: Stereo) {
  return Math.hypot(rms(left), rms(right));
}

export function peak(samples: Float32Array) {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

/** The amplitude at one frequency, through a Hann window. */
export function toneAt(samples: Float32Array, hertz: number) {
  let real = 0, imaginary = 0;
  for (let at = 0; at < samples.length; at++) {
    const weighted = samples[at] * (1 - Math.cos(2 * Math.PI * at / samples.length));
    real += weighted * Math.cos(2 * Math.PI * hertz * at / RATE);
    imaginary += weighted * Math.sin(2 * Math.PI * hertz * at / RATE);
  }
  return 2 * Math.hypot(real, imaginary) / samples.length;
}

/** Of a lone tone, from its rising crossings of zero. */
export function pitch(samples: Float32Array) {
  const crossings = [];
  for (let at = 1; at < samples.length; at++) {
    const [before, after] = [samples[at - 1], samples[at]];
    if (before < 0 && after >= 0) crossings.push(at - after / (after - before));
  }
  return RATE * (crossings.length - 1) / (crossings.at(-1)! - crossings[0]);
}

/** The sharpest corner in the wave. A low tone has almost none, and a step of 0.01 gives 0.01. */
export function sharpestCorner({ left, right }: Stereo) {
  const corners = (side: Float32Array) =>
    side.subarray(2).map((sample, at) => sample - 2 * side[at + 1] + side[at]);
  return Math.max(peak(corners(left)), peak(corners(right)));
}

/** How many separate sounds there are, with 20 ms of silence between them. */
export function countBursts(samples: Float32Array) {
  let bursts = 0, lastLoud = -Infinity;
  samples.forEach((sample, at) => {
    if (Math.abs(sample) < 0.01) return;
    if (at - lastLoud > 0.02 * RATE) bursts++;
    lastLoud = at;
  });
  return bursts;
}

export function near(actual: number, expected: number, share: number) {
  ok(Math.abs(actual / expected - 1) <= share, `${actual} is not within ${share} of ${expected}`);
}

export function above(actual: number, least: number) {
  ok(actual > least, `${actual} is not above ${least}`);
}

export function below(actual: number, most: number) {
  ok(actual < most, `${actual} is not below ${most}`);
}
