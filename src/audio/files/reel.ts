// An Ogg Vorbis file, decoded a packet at a time into stereo. Trouble with it ends it, and is
// reported rather than thrown.

import { causeOf, Failure } from "../../scene/mod.ts";
import { OggFile } from "./ogg_file.ts";
import type { Vorbis } from "./vorbis.ts";

const LONGEST_PACKET_FRAMES = 4096;
const RATES = { least: 4000, most: 192_000 };

/** Where each channel stands, by their number: left, right, centre, surrounds and bass. */
const LAYOUTS = ["M", "LR", "LCR", "LRlr", "LCRlr", "LCRlr.", "LCRlrc.", "LCRlrlr."];
const SHARES: Record<string, [left: number, right: number]> = {
  "M": [1, 1],
  "L": [1, 0],
  "R": [0, 1],
  "C": [0.7, 0.7],
  "l": [0.6, 0],
  "r": [0, 0.6],
  "c": [0.4, 0.4],
  ".": [0, 0],
};

export type Complaint = (path: string, cause: string) => void;

export class Reel {
  /** The latest packet's `count` frames, left and right in turn. */
  readonly stereo = new Float32Array(2 * LONGEST_PACKET_FRAMES);
  count = 0;
  /** Of the whole file. Infinite if it does not say. */
  frames = 0;
  framesPerSecond = 0;

  readonly #file = new OggFile();
  readonly #vorbis: Vorbis;
  readonly #complain: Complaint;
  #path = "";
  #shares: [left: number, right: number][] = [];
  #framesLeft = 0;

  constructor(vorbis: Vorbis, complain: Complaint) {
    this.#vorbis = vorbis;
    this.#complain = complain;
  }

  open(path: string): boolean {
    const file = this.#file, vorbis = this.#vorbis;
    this.#path = path;
    this.count = 0;
    try {
      file.open(path);
      vorbis.identify(file.readPacket(vorbis.packet));
      file.readPacket(undefined);
      vorbis.setUp(Math.max(0, file.readPacket(vorbis.packet)));
      this.#framesLeft = this.frames = file.lastGranule ?? Infinity;
      const rate = this.framesPerSecond = vorbis.framesPerSecond;
      if (this.frames === 0) throw new Failure("it holds no sound");
      if (rate < RATES.least || rate > RATES.most) throw new Failure(`it is sampled at ${rate} Hz`);
    } catch (error) {
      return this.fail(error);
    }
    // Past eight channels Vorbis names no places, so the first two are taken as left and right.
    this.#shares = [...LAYOUTS[vorbis.channels - 1] ?? "LR"].map((place) => SHARES[place]);
    return true;
  }

  /** Whether there was any more. */
  decode(): boolean {
    const vorbis = this.#vorbis;
    this.count = 0;
    try {
      while (this.count === 0 && this.#framesLeft > 0) {
        const length = this.#file.readPacket(vorbis.packet);
        if (length < 0) this.#framesLeft = 0;
        if (length > 0) this.count = Math.min(vorbis.decode(length), this.#framesLeft);
      }
    } catch (error) {
      return this.fail(error);
    }
    this.#framesLeft -= this.count;
    this.#mixDown();
    return this.count > 0;
  }

  close(): void {
    this.#framesLeft = this.count = 0;
    this.#file.close();
  }

  fail(error: unknown): false {
    this.close();
    // Deleting a file is how a player silences a sound, or drops a piece.
    if (error instanceof Deno.errors.NotFound) return false;
    // On bad input the decoder can also trap, or throw a string.
    const isSystems = error instanceof Error && "code" in error;
    const cause = isSystems ? causeOf(error) : "it is damaged";
    this.#complain(this.#path, error instanceof Failure ? error.message : cause);
    return false;
  }

  #mixDown(): void {
    const { stereo, count } = this, { floats } = this.#vorbis;
    stereo.fill(0, 0, 2 * count);
    for (let channel = 0; channel < this.#shares.length && count > 0; channel++) {
      const start = this.#vorbis.channelStart(channel);
      const left = this.#shares[channel][0], right = this.#shares[channel][1];
      for (let frame = 0; frame < count; frame++) {
        stereo[2 * frame] += floats[start + frame] * left;
        stereo[2 * frame + 1] += floats[start + frame] * right;
      }
    }
  }
}
