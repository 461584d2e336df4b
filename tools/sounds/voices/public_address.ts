// How a voice reaches the ear: through a microphone and loudspeakers, or across a quay.

import { fromDecibels, ramp, RATE, Sound, Take } from "../kit/mod.ts";

const SILENCE = fromDecibels(-24);
const MARGIN_SECONDS = 0.012;

/** A raised voice has far less of its fundamental than a reading one, and engines would mask it. */
const LOW_CUT_HERTZ = 300;

const COMPRESSOR = { threshold: fromDecibels(-12), ratio: 3, attack: 0.003, release: 0.06 };

export function broadcast(speech: Float32Array): Sound {
  const present = asSound(speech).highPass(LOW_CUT_HERTZ)
    .bell(1500, 0.6, 8).bell(2800, 1, 5);
  return trim(compress(present.level(0)).drive(-6).level(0));
}

/** With the chest left in, and a rasp. */
export function callOut(speech: Float32Array): Sound {
  const gruff = asSound(speech).highPass(140).bell(1700, 0.7, 7);
  return trim(compress(gruff.level(0)).drive(-4).highPass(60).level(0));
}

function asSound(samples: Float32Array): Sound {
  return new Sound(new Take(samples.length / RATE, false, 0), samples.slice());
}

function compress(sound: Sound): Sound {
  const { threshold, ratio, attack, release } = COMPRESSOR;
  let power = 0;
  return sound.through((sample) => {
    power += (sample ** 2 - power) / (RATE * (sample ** 2 > power ? attack : release));
    return sample * Math.max(1, Math.sqrt(power) / threshold) ** (1 / ratio - 1);
  });
}

function trim({ samples }: Sound): Sound {
  const isHeard = (sample: number) => Math.abs(sample) > SILENCE;
  const margin = MARGIN_SECONDS * RATE;
  const start = Math.max(0, samples.findIndex(isHeard) - margin);
  const kept = asSound(samples.subarray(start, samples.findLastIndex(isHeard) + 2 * margin));
  const end = kept.take.seconds;
  return kept.shape(ramp([0, 0], [MARGIN_SECONDS, 1], [end - 2 * MARGIN_SECONDS, 1], [end, 0]));
}
