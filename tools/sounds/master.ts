// Makes an effect, brings it to the level and the rate that the mixer expects, and saves it.

import { crc32 } from "node:zlib";
import { encodeOgg } from "../audio/ogg.ts";
import { fromDecibels, ramp, RATE, type Sound, Take, TURN } from "./kit/mod.ts";
import { RECIPES } from "./recipes/mod.ts";

const SHOT_PEAK_DECIBELS = -3;
const LOOP_RMS_DECIBELS = -18;
const LOOP_CEILING = fromDecibels(-4.5);
const LOWEST_HERTZ = 28;

/** The share of a one-shot over which its tail is brought to nothing. */
const TAIL_SHARE = 0.12;

/** Sounds are repitched as they play, so they keep under this share of their rate. */
const BANDWIDTH_SHARE = 0.38;
const SINC_REACH = 48;

const AU = { magic: 0x2e736e64, headerBytes: 32, floats: 6, mono: 1 };

export interface Coding {
  rate: number;
  quality: number;
}

/** Each effect's name is its seed, so changing one recipe changes no other sound. */
export function renderEffect(name: string): Float32Array {
  const { seconds, isLoop, rate, make } = RECIPES[name];
  const centred = make(new Take(seconds, isLoop, crc32(name))).highPass(LOWEST_HERTZ);
  if (isLoop) {
    const rounded = centred.level(LOOP_RMS_DECIBELS)
      .through((sample) => LOOP_CEILING * Math.tanh(sample / LOOP_CEILING));
    const samples = resample(rounded, rate);
    return scale(samples, fromDecibels(LOOP_RMS_DECIBELS) / rms(samples));
  }
  const tail = ramp([(1 - TAIL_SHARE) * seconds, 1], [seconds, 0]);
  return masterShot(centred.shape(tail).shape(tail), rate);
}

export function masterShot(sound: Sound, rate: number): Float32Array {
  const samples = resample(sound, rate);
  return scale(samples, fromDecibels(SHOT_PEAK_DECIBELS) / peak(samples));
}

function peak(samples: Float32Array): number {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

function rms(samples: Float32Array): number {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

export function scale(samples: Float32Array, gain: number): Float32Array {
  return samples.map((sample) => gain * sample);
}

/** By a windowed sinc that reads round the ends of a loop, as no ready-made resampler does. */
export function resample({ samples, take }: Sound, rate: number): Float32Array {
  const cutoff = BANDWIDTH_SHARE * rate / RATE;
  return Float32Array.from({ length: Math.round(take.seconds * rate) }, (_, index) => {
    const centre = index * RATE / rate;
    let sum = 0;
    for (let at = Math.ceil(centre - SINC_REACH); at < centre + SINC_REACH; at++) {
      const sample = take.isLoop ? samples.at(at % take.length)! : samples[at] ?? 0;
      const offset = at - centre;
      const sinc = offset === 0
        ? 2 * cutoff
        : Math.sin(TURN * cutoff * offset) / (Math.PI * offset);
      sum += sample * sinc * (1 + Math.cos(Math.PI * offset / SINC_REACH)) / 2;
    }
    return sum;
  });
}

/** By way of Sun's audio format, the simplest that says what it holds. */
export async function save(
  samples: Float32Array,
  { rate, quality }: Coding,
  file: string,
  scratch: string,
) {
  if (!(peak(samples) < 1)) throw new Error(`${file} would be clipped, or is not a number`);
  const view = new DataView(new ArrayBuffer(AU.headerBytes + samples.byteLength));
  [AU.magic, AU.headerBytes, samples.byteLength, AU.floats, rate, AU.mono]
    .forEach((word, index) => view.setUint32(4 * index, word));
  samples.forEach((sample, index) => view.setFloat32(AU.headerBytes + 4 * index, sample));
  await Deno.writeFile(`${scratch}/sound.au`, new Uint8Array(view.buffer));
  await encodeOgg(`${scratch}/sound.au`, file, quality);
}
