// The ring of rock and steel: four delay lines that feed each other, duller on each pass.

import { FRAMES_PER_SECOND } from "../../window/mod.ts";
import { BLOCK_FRAMES, BLOCK_SECONDS, type Bus, glideShare, SILENT } from "./block.ts";

/** Primes, from 37 to 85 ms: the way to a wall and back. */
const [A, B, C, D] = [1777, 2411, 3181, 4079];
const LINE_FRAMES = 4096;
const WRAP = LINE_FRAMES - 1;

/** To fall by 60 dB. */
const DECAY_SECONDS = 1.5;
const FEEDBACK = 0.001 ** ((A + B + C + D) / 4 / FRAMES_PER_SECOND / DECAY_SECONDS);
const BRIGHTNESS = 0.45;
const WET_GAIN = 0.17;
const SEND_GLIDE = glideShare(0.12);

export class Reverb {
  /** How much of the sound goes in, 0..1. */
  amount = 0;
  #send = 0;
  #tailSeconds = 0;
  #at = 0;
  /** The four lines, interleaved. */
  readonly #lines = new Float32Array(4 * LINE_FRAMES);
  readonly #filtered = new Float64Array(4);

  /** Forgets its tail at once. */
  empty(): void {
    this.#lines.fill(0);
    this.#filtered.fill(0);
  }

  /** Adds a bus's reverberation to it. In the open, once the tail has died, it does no work. */
  apply(bus: Bus): void {
    const isFed = Math.max(this.amount, this.#send) > SILENT;
    this.#tailSeconds = isFed ? DECAY_SECONDS : this.#tailSeconds - BLOCK_SECONDS;
    if (this.#tailSeconds <= 0) return;

    const lines = this.#lines, filtered = this.#filtered;
    const sendStep = (this.amount - this.#send) * SEND_GLIDE / BLOCK_FRAMES;
    let send = this.#send, at = this.#at;
    let a = filtered[0], b = filtered[1], c = filtered[2], d = filtered[3];
    for (let out = 0; out < 2 * BLOCK_FRAMES; out += 2) {
      a += (lines[4 * (at - A & WRAP)] - a) * BRIGHTNESS;
      b += (lines[4 * (at - B & WRAP) + 1] - b) * BRIGHTNESS;
      c += (lines[4 * (at - C & WRAP) + 2] - c) * BRIGHTNESS;
      d += (lines[4 * (at - D & WRAP) + 3] - d) * BRIGHTNESS;
      const input = (bus[out] + bus[out + 1]) * (send += sendStep);
      // A Hadamard matrix spreads each line over all four, and neither gains nor loses energy.
      lines[4 * at] = input + (a + b + c + d) * FEEDBACK / 2;
      lines[4 * at + 1] = input + (a - b + c - d) * FEEDBACK / 2;
      lines[4 * at + 2] = input + (a + b - c - d) * FEEDBACK / 2;
      lines[4 * at + 3] = input + (a - b - c + d) * FEEDBACK / 2;
      bus[out] += (a - d) * WET_GAIN;
      bus[out + 1] += (b - c) * WET_GAIN;
      at = at + 1 & WRAP;
    }
    filtered[0] = a, filtered[1] = b, filtered[2] = c, filtered[3] = d;
    this.#send = send;
    this.#at = at;
  }
}
