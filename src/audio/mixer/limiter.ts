// Keeps every sample under a ceiling. It looks a little ahead, so it turns down before a peak.

import { FRAMES_PER_SECOND } from "../../window/mod.ts";
import { BLOCK_FRAMES, type Bus } from "./block.ts";

/** -1.5 dB, which leaves room for peaks between samples. */
const CEILING = 0.84;
const RECOVERY_SECONDS = 0.2;

/** It works in runs of this many frames, and is one run late. */
const RUN_FRAMES = 64;
const RUN = 2 * RUN_FRAMES;
const RECOVERY = RUN_FRAMES / FRAMES_PER_SECOND / RECOVERY_SECONDS;

export class Limiter {
  readonly #waiting = new Float64Array(RUN);
  /** The most gain that the waiting run can take. */
  #room = 1;
  #gain = 1;

  /** Empties the bus into `output`. */
  pour(bus: Bus, output: Float32Array): void {
    const waiting = this.#waiting;
    let gain = this.#gain;
    for (let start = 0; start < 2 * BLOCK_FRAMES; start += RUN) {
      let peak = CEILING;
      for (let at = start; at < start + RUN; at++) peak = Math.max(peak, Math.abs(bus[at]));
      const room = CEILING / peak;
      const step = (Math.min(room, this.#room, gain + (1 - gain) * RECOVERY) - gain) / RUN;
      for (let at = 0; at < RUN; at++) {
        output[start + at] = waiting[at] * (gain += step);
        waiting[at] = bus[start + at];
      }
      this.#room = room;
    }
    bus.fill(0);
    this.#gain = gain;
  }
}
