// Gives speech a new pitch and pace but the same throat, by pitch-synchronous overlap and add: each
// pulse of the vocal cords is cut out, with the ringing that follows it, and laid down afresh.

import { RATE, valueAt } from "../kit/mod.ts";
import type { Delivery } from "./delivery.ts";
import type { Utterance } from "./flite.ts";

/** The range of the flat reading's periods, in samples. */
const SHORTEST_PERIOD = Math.round(RATE / 150);
const LONGEST_PERIOD = Math.round(RATE / 65);

/** Flite makes nothing above 8 kHz, so the search for a period can skip samples. */
const STRIDE = 4;
const LEAST_LIKENESS = 0.5;
const VOICELESS = /^(pau|p|t|k|f|th|s|sh|ch|hh)$/;
const HISS_HOP = 0.004 * RATE;

/** Shouting opens the jaw and lifts the larynx, which raises every resonance a little. */
const THROAT_LIFT = 1.04;

export function respeak({ samples, phones }: Utterance, delivery: Delivery): Float32Array {
  const spoken = new Float32Array(2 * samples.length);
  let to = 0;
  for (let from = 0; from < samples.length;) {
    const seconds = from / RATE, at = Math.round(from);
    const period = periodAt(samples, at, phones.find(({ end }) => end > seconds)?.name ?? "pau");
    const hop = period ? RATE / valueAt(delivery.hertz, seconds) : HISS_HOP;
    const centre = period ? pulseNear(samples, at, period) : from;
    const [reach, lift] = period
      ? [Math.min(period / THROAT_LIFT, 1.3 * hop), THROAT_LIFT]
      : [hop, 1];
    const force = valueAt(delivery.force, seconds);
    for (let out = Math.ceil(to - reach); out < to + reach; out++) {
      const window = (1 + Math.cos(Math.PI * (out - to) / reach)) / 2;
      spoken[out] += force * window * between(samples, centre + (out - to) * lift);
    }
    to += hop;
    from += period ? hop / valueAt(delivery.stretch, seconds) : hop;
  }
  return spoken.subarray(0, to);
}

function between(samples: Float32Array, place: number): number {
  const at = Math.floor(place), [before = 0, after = 0] = [samples[at], samples[at + 1]];
  return before + (after - before) * (place - at);
}

/** The lag at which the wave is most like itself, or nothing where the cords are still. */
function periodAt(samples: Float32Array, centre: number, phone: string): number | undefined {
  let best: number | undefined, bestLikeness = VOICELESS.test(phone) ? 0.8 : LEAST_LIKENESS;
  for (let lag = SHORTEST_PERIOD; lag <= LONGEST_PERIOD; lag += STRIDE / 2) {
    const start = Math.max(0, centre - (LONGEST_PERIOD + lag >> 1));
    const end = Math.min(samples.length - lag, start + LONGEST_PERIOD);
    let both = 0, early = 0, late = 0;
    for (let at = start; at < end; at += STRIDE) {
      both += samples[at] * samples[at + lag];
      early += samples[at] ** 2;
      late += samples[at + lag] ** 2;
    }
    const likeness = both / Math.sqrt(early * late);
    if (likeness > bestLikeness) [best, bestLikeness] = [lag, likeness];
  }
  return best;
}

function pulseNear(samples: Float32Array, centre: number, period: number): number {
  let pulse = centre;
  for (let at = centre - (period >> 1); at <= centre + (period >> 1); at++) {
    if (samples[at] > samples[pulse]) pulse = at;
  }
  return pulse;
}
