// The race as it is heard. Frames may come only three times a second, so between them everything
// is carried on at its own velocity, and glides are stretched to span the wait.

import type { Ear, Frame, Moving } from "../desk.ts";
import { BLOCK_SECONDS, type Bus, glideShare } from "./block.ts";
import type { Clip } from "./clip.ts";
import { Hearing } from "./hearing.ts";
import { Reverb } from "./reverb.ts";
import { Voices } from "./voices.ts";

const MOST_VOICES = 64;

/** With no frame for this long, everything stays where it has got to. */
const FURTHEST_SECONDS = 0.6;
/** And for this long, as behind a menu that is out of focus, the loops die away rather than drone. */
const ABANDONED_SECONDS = 2;

const GLIDE = { leastSeconds: 0.035, shareOfFrame: 0.55 };

export class World {
  readonly voices: Voices;
  readonly #hearing = new Hearing();
  readonly #reverb = new Reverb();
  readonly #pace = { glide: glideShare(GLIDE.leastSeconds) };
  #level = 1;
  #tempo = 1;
  #sinceFrameSeconds = 0;

  constructor(clips: (Clip | undefined)[]) {
    this.voices = new Voices(MOST_VOICES, clips, this.#hearing);
  }

  /** More ears hear more boats close up, so they share out the power that one would have. */
  get level(): number {
    return this.#level / Math.sqrt(Math.max(1, this.#hearing.count));
  }

  beginFrame({ level, echo, tempo }: Frame): void {
    const waited = Math.min(FURTHEST_SECONDS, this.#sinceFrameSeconds);
    this.#pace.glide = glideShare(Math.max(GLIDE.leastSeconds, GLIDE.shareOfFrame * waited));
    this.#sinceFrameSeconds = 0;
    this.#hearing.count = 0;
    this.#reverb.amount = echo;
    this.#level = level;
    this.#tempo = tempo;
  }

  addEar(ear: Ear): void {
    this.#hearing.add(ear);
  }

  clear(isHeard: boolean): void {
    this.voices.stop(isHeard);
    if (!isHeard) this.#reverb.empty();
  }

  render(bus: Bus): void {
    this.voices.render(bus, this.#pace);
    this.#reverb.apply(bus);
    this.#sinceFrameSeconds += BLOCK_SECONDS;
    if (this.#sinceFrameSeconds > ABANDONED_SECONDS) this.voices.releaseUnwanted();
    if (this.#sinceFrameSeconds > FURTHEST_SECONDS) return;
    for (const ear of this.#hearing.ears) this.#carryOn(ear);
    for (const voice of this.voices.all) if (voice.state !== "free") this.#carryOn(voice.source);
  }

  #carryOn({ position, velocity }: Moving): void {
    const seconds = BLOCK_SECONDS * this.#tempo;
    for (let axis = 0; axis < 3; axis++) position[axis] += velocity[axis] * seconds;
  }
}
