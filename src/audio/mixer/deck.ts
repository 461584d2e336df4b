// Plays one file at a time, decoding it as it goes and bringing it to 48 kHz.

import { FRAMES_PER_SECOND } from "../../window/mod.ts";
import { spline } from "../curves.ts";
import type { Reel } from "../files/reel.ts";
import { BLOCK_FRAMES, BLOCK_SECONDS, type Bus } from "./block.ts";

/** A file that stops short does not click: its last frame dies away by this much each frame. */
const END_DECAY = 0.98;
const END_FRAMES = 512;

export class Deck {
  readonly #reel: Reel;
  /** The last four frames, oldest first. The sound is now between the middle two. */
  readonly #recent = new Float64Array(8);
  #share = 0;
  #at = 0;
  #framesPastEnd = END_FRAMES;
  /** How far it has faded in, 0..1, and how much that changes in a block. */
  #presence = 0;
  #fadeStep = 0;
  #secondsLeft = 0;

  constructor(reel: Reel) {
    this.#reel = reel;
  }

  get isPlaying(): boolean {
    return this.#framesPastEnd < END_FRAMES;
  }

  get secondsLeft(): number {
    return this.#secondsLeft;
  }

  /** Whether the file could be opened. */
  play(path: string, fadeSeconds: number): boolean {
    if (!this.#reel.open(path)) return false;
    this.#secondsLeft = this.#reel.frames / this.#reel.framesPerSecond;
    this.#recent.fill(0);
    this.#share =
      this.#at =
      this.#framesPastEnd =
      this.#presence =
        0;
    this.#fadeStep = BLOCK_SECONDS / fadeSeconds;
    return true;
  }

  fadeOut(seconds: number): void {
    this.#fadeStep = Math.min(this.#fadeStep, -BLOCK_SECONDS / seconds);
  }

  render(bus: Bus): void {
    if (!this.isPlaying) return;
    const reel = this.#reel, recent = this.#recent;
    const step = reel.framesPerSecond / FRAMES_PER_SECOND;
    const presence = Math.max(0, Math.min(1, this.#presence + this.#fadeStep));
    // A quarter of a sine keeps the power of a cross-fade level.
    let gain = Math.sin(this.#presence * Math.PI / 2);
    const gainStep = (Math.sin(presence * Math.PI / 2) - gain) / BLOCK_FRAMES;
    let share = this.#share;

    for (let out = 0; out < 2 * BLOCK_FRAMES; out += 2) {
      for (share += step; share >= 1; share--) this.#advance();
      gain += gainStep;
      bus[out] += gain * spline(recent[0], recent[2], recent[4], recent[6], share);
      bus[out + 1] += gain * spline(recent[1], recent[3], recent[5], recent[7], share);
    }
    this.#share = share;
    this.#presence = presence;
    this.#secondsLeft -= BLOCK_SECONDS;
    if (presence === 0) this.#framesPastEnd = END_FRAMES;
    if (!this.isPlaying) reel.close();
  }

  #advance(): void {
    const reel = this.#reel, recent = this.#recent;
    recent[0] = recent[2], recent[1] = recent[3];
    recent[2] = recent[4], recent[3] = recent[5];
    recent[4] = recent[6], recent[5] = recent[7];
    if (this.#at >= reel.count) {
      this.#at = 0;
      if (!reel.decode()) {
        recent[6] *= END_DECAY, recent[7] *= END_DECAY;
        this.#framesPastEnd++;
        return;
      }
    }
    recent[6] = reel.stereo[2 * this.#at];
    recent[7] = reel.stereo[2 * this.#at++ + 1];
  }
}
