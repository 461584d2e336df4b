// Sound is mixed a block at a time. Levels are decided once a block, and slide across it.

import { FRAMES_PER_SECOND } from "../../window/mod.ts";

export const BLOCK_FRAMES = 256;
export const BLOCK_SECONDS = BLOCK_FRAMES / FRAMES_PER_SECOND;

/** A level below this cannot be heard: -66 dB. */
export const SILENT = 0.0005;

/** A block of frames, left and right in turn. */
export type Bus = Float64Array;

export function makeBus(): Bus {
  return new Float64Array(2 * BLOCK_FRAMES);
}

/** The share of the way to its target that a value goes in one block, if it lags by this long. */
export function glideShare(lagSeconds: number): number {
  return 1 - Math.exp(-BLOCK_SECONDS / lagSeconds);
}

/** A level that glides to its target. */
export class Fader {
  target = 0;
  #level = 0;
  #riseShare = 0;
  #fallShare = 0;

  constructor(riseSeconds: number, fallSeconds = riseSeconds) {
    this.setLag(riseSeconds, fallSeconds);
  }

  get isSilent(): boolean {
    return this.#level < SILENT && this.target < SILENT;
  }

  setLag(riseSeconds: number, fallSeconds: number): void {
    this.#riseShare = glideShare(riseSeconds);
    this.#fallShare = glideShare(fallSeconds);
  }

  /** Goes to the target at once, which is safe only between sounds. */
  jump(): void {
    this.#level = this.target;
  }

  /** Adds one bus to another at this level, and empties the first. */
  pour(from: Bus, into: Bus): void {
    const length = from.length;
    let level = this.#level;
    const share = this.target > level ? this.#riseShare : this.#fallShare;
    const step = (this.target - level) * share / BLOCK_FRAMES;
    for (let at = 0; at < length; at += 2) {
      level += step;
      into[at] += from[at] * level;
      into[at + 1] += from[at + 1] * level;
    }
    from.fill(0);
    this.#level = level;
  }
}
