// A fixed set of voices, given to the sounds that matter most.

import type { Source } from "../desk.ts";
import type { Bus } from "./block.ts";
import type { Clip } from "./clip.ts";
import { type Hearing, Placing } from "./hearing.ts";
import { type Pace, Voice } from "./voice.ts";

/** A source quieter than this is not worth a voice: -36 dB. */
const FAINTEST = 0.015;

/** A voice is taken over only by a sound that matters this much more, so that two cannot squabble. */
const STEAL_MARGIN = 1.2;

export class Voices {
  readonly all: Voice[];
  readonly #most: number;
  readonly #clips: (Clip | undefined)[];
  readonly #hearing: Hearing;
  readonly #placing = new Placing();

  constructor(most: number, clips: (Clip | undefined)[], hearing: Hearing) {
    // Those that are dying away do not count against the limit.
    this.all = Array.from({ length: 2 * most }, () => new Voice());
    this.#most = most;
    this.#clips = clips;
    this.#hearing = hearing;
  }

  play(source: Source): void {
    if (this.#isAudible(source)) this.#start("once", source);
  }

  hold(source: Source): void {
    if (!this.#isAudible(source)) return;
    const voice = this.#holding(source) ?? this.#start("held", source);
    if (!voice) return;
    voice.source.copy(source);
    voice.isWanted = true;
  }

  isPlaying(clip: number): boolean {
    return this.all.some(({ state, source }) =>
      state !== "free" && (source.clip === clip || source.blendClip === clip)
    );
  }

  releaseUnwanted(): void {
    for (const voice of this.all) {
      if (voice.state === "held" && !voice.isWanted) voice.state = "released";
      voice.isWanted = false;
    }
  }

  /** Without `isHeard`, there is no need to fade. */
  stop(isHeard: boolean): void {
    for (const voice of this.all) {
      if (voice.state !== "free") voice.state = isHeard ? "released" : "free";
    }
  }

  render(bus: Bus, pace: Pace): void {
    for (const voice of this.all) {
      if (voice.state !== "free") voice.render(bus, this.#hearing, pace);
    }
  }

  #isAudible(source: Source): boolean {
    this.#hearing.place(source, this.#placing);
    const { loudness, doppler } = this.#placing;
    // This also turns away any NaN, which would stay in a filter for ever.
    return loudness > FAINTEST && source.rate * doppler > 0 && !!this.#clips[source.clip];
  }

  #holding({ clip, owner }: Source): Voice | undefined {
    for (const voice of this.all) {
      const { state, source } = voice;
      if (state === "held" && source.clip === clip && source.owner === owner) return voice;
    }
  }

  #start(state: "once" | "held", source: Source): Voice | undefined {
    let free: Voice | undefined, least: Voice | undefined;
    let leastWorth = source.priority * this.#placing.loudness / STEAL_MARGIN;
    let sounding = 0;
    for (const voice of this.all) {
      if (voice.state === "free") free ??= voice;
      if (!voice.isSounding) continue;
      sounding++;
      const worth = voice.source.priority * voice.placing.loudness;
      if (worth < leastWorth) {
        least = voice;
        leastWorth = worth;
      }
    }
    if (!free) return undefined;
    if (sounding === this.#most) {
      if (!least) return undefined;
      least.state = "stolen";
    }
    free.start(state, source, this.#clips, this.#hearing);
    return free;
  }
}
