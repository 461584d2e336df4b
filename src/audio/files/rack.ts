// Holds the clips that the mixer is asked to stock, and lets go of the rest.

import { Failure } from "../../scene/mod.ts";
import { CLIP_NAMES, type ClipName, isLoop } from "../clips.ts";
import { Clip } from "../mixer/clip.ts";
import type { Mixer } from "../mixer/mixer.ts";
import type { Reel } from "./reel.ts";

const LONGEST_CLIP_SECONDS = 15;
const FULL_SCALE = 32767;

export class Rack {
  readonly #mixer: Mixer;
  readonly #folder: string;
  readonly #idleReel: () => Reel | undefined;
  /** By index: 1 once it has been read, or found to be unplayable. */
  readonly #isRead = new Uint8Array(CLIP_NAMES.length);

  /** It borrows a reel for each clip, as one of its own would take more memory than it saves. */
  constructor(mixer: Mixer, folder: string, idleReel: () => Reel | undefined) {
    this.#mixer = mixer;
    this.#folder = folder;
    this.#idleReel = idleReel;
  }

  /** Says whether it read a clip. It reads only one, so that the music need not stop for it. */
  restock(): boolean {
    const mixer = this.#mixer, { clips, faders: { stock } } = mixer, isRead = this.#isRead;
    let missing = -1;
    for (let index = 0; index < stock.length; index++) {
      if (stock[index] === isRead[index]) continue;
      if (stock[index]) missing = index;
      else if (!mixer.isPlaying(index)) {
        clips[index]?.release();
        clips[index] = undefined;
        isRead[index] = 0;
      }
    }
    const reel = missing >= 0 && this.#idleReel();
    if (!reel) return false;
    clips[missing] = loadClip(reel, this.#folder, CLIP_NAMES[missing]);
    isRead[missing] = 1;
    return true;
  }
}

function loadClip(reel: Reel, folder: string, name: ClipName): Clip | undefined {
  if (!reel.open(`${folder}/${name}.ogg`)) return undefined;
  if (reel.frames > LONGEST_CLIP_SECONDS * reel.framesPerSecond) {
    reel.fail(new Failure(`it is over ${LONGEST_CLIP_SECONDS} s long`));
    return undefined;
  }
  return new Clip(reel.frames, reel.framesPerSecond, isLoop(name), (samples) => {
    for (let start = 0; reel.decode(); start += reel.count) narrow(reel, samples, start);
    reel.close();
  });
}

function narrow({ stereo, count }: Reel, samples: Int16Array, start: number): void {
  for (let frame = 0; frame < count; frame++) {
    const middle = (stereo[2 * frame] + stereo[2 * frame + 1]) / 2;
    samples[start + frame] = Math.max(-1, Math.min(1, middle)) * FULL_SCALE;
  }
}
