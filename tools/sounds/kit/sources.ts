// The things that make a noise in the first place.

import { type Curve, fade, glide, product, TURN, valueAt } from "./curves.ts";
import { Sound } from "./sound.ts";
import { RATE, type Take } from "./take.ts";

const HIGHEST_HERTZ = 14_000;

/** How much a bubble's pitch rises, as it nears the surface, while it fades by one neper. */
const BUBBLE_RISE = 0.1;
const BUBBLE_NEPERS = 6;

export function noise(take: Take): Sound {
  return new Sound(take).through(() => take.between(-1, 1));
}

/** Turbulence: a band of noise that flutters as its eddies come and go. */
export function rush(take: Take, hertz: Curve, q = 0.7): Sound {
  return noise(take).bandPass(hertz, q).lowPass(product(hertz, 3)).shape(take.wander(45, 2.5));
}

/** The gains of harmonics that fall as one over their number to the power of `steepness`. */
export function harmonics(count: number, steepness = 1): number[] {
  return Array.from({ length: count }, (_, index) => (index + 1) ** -steepness);
}

/** In a loop it is retuned a shade, to fit a whole number of cycles. */
export function tone(take: Take, hertz: Curve, gains = [1]): Sound {
  const pitches = Float64Array.from({ length: take.length }, (_, at) => valueAt(hertz, at / RATE));
  const cycles = pitches.reduce((sum, pitch) => sum + pitch) / RATE;
  const step = TURN / RATE * (take.isLoop ? Math.round(cycles) / cycles : 1);
  let phase = 0;
  const samples = Float32Array.from(pitches, (pitch) => {
    let sum = 0;
    for (let order = 1; order <= gains.length && order * pitch < HIGHEST_HERTZ; order++) {
      sum += gains[order - 1] * Math.sin(order * phase);
    }
    phase += step * pitch;
    return sum;
  });
  return new Sound(take, samples);
}

/** The force of a blow. A harder thing is in contact for less time, and so sounds brighter. */
export function blow(take: Take, contactSeconds: number): Sound {
  const force = (seconds: number) => Math.sin(Math.PI * seconds / contactSeconds) / contactSeconds;
  return new Sound(take).lay(0, contactSeconds * RATE, (seconds) => force(seconds) / RATE);
}

/** Many tiny blows, most of them weak: splinters, sparks or drops. */
export function crackle(take: Take, perSecond: Curve): Sound {
  const sound = new Sound(take);
  for (const at of take.scatter(perSecond)) sound.samples[at] = take.between(-1, 1) ** 3;
  return sound;
}

/** The weight of an impact: a low tone that drops an octave, with overtones for small speakers. */
export function thump(take: Take, hertz: number, life: number): Sound {
  const pitch = glide([0, 2 * hertz], [life / 8, hertz], [life, 0.7 * hertz]);
  return tone(take, pitch).shape(fade(life, 0.002)).drive(0);
}

/** Water has no voice but that of the air caught in it. Small bubbles are high, faint and brief. */
export function bubbles(take: Take, perSecond: Curve, lowest: Curve, highest: Curve): Sound {
  const sound = new Sound(take);
  for (const start of take.scatter(perSecond)) {
    const [low, high] = [valueAt(lowest, start / RATE), valueAt(highest, start / RATE)];
    const hertz = low * (high / low) ** take.random();
    addBubble(sound, start, hertz, (low / hertz) ** 0.3 * take.random() ** 2);
  }
  return sound;
}

/** One bubble: a drip if it is high, a plop if it is low. */
export function bubble(take: Take, hertz: number): Sound {
  return addBubble(new Sound(take), 0, hertz, 1, 3 * BUBBLE_RISE);
}

function addBubble(sound: Sound, start: number, hertz: number, gain: number, rise = BUBBLE_RISE) {
  // Heat takes the first share of its energy, and sound the second.
  const damping = 0.043 * hertz + 0.0014 * hertz ** 1.5;
  return sound.lay(start, BUBBLE_NEPERS / damping * RATE, (seconds) => {
    const nepers = damping * seconds;
    return gain * Math.exp(-nepers) * Math.sin(TURN * hertz * seconds * (1 + rise * nepers / 2));
  });
}
