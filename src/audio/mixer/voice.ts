// One clip being played. Whatever is asked of it, it glides there, so nothing can make it click.

import { FRAMES_PER_SECOND } from "../../window/mod.ts";
import { spline } from "../curves.ts";
import { NO_CLIP, Source } from "../desk.ts";
import { BLOCK_FRAMES, type Bus, glideShare, SILENT } from "./block.ts";
import type { Clip } from "./clip.ts";
import { type Hearing, Placing } from "./hearing.ts";

const FULL_SCALE = 32768;
const PLACING_GLIDE = glideShare(0.025);
const RELEASE_GLIDE = glideShare(0.03);
const STEAL_GLIDE = glideShare(0.005);

/** Each owner's loops start this far round from the last's, so that twin engines are not in phase. */
const OWNER_TURNS = 0.382;

/** How quickly held voices follow what is asked of them, as a `glideShare`. */
export interface Pace {
  glide: number;
}

export class Voice {
  /** What is asked of it. */
  readonly source = new Source();
  readonly placing = new Placing();
  state: "free" | "once" | "held" | "released" | "stolen" = "free";
  /** Whether it has been held in this frame. */
  isWanted = false;

  #clip!: Clip;
  #blendClip!: Clip;
  /** In the clip's frames. A beat rests past its end. */
  #at = 0;
  #rate = 0;
  #gain = 0;
  #blend = 0;
  #doppler = 0;
  #left = 0;
  #right = 0;
  #brightness = 0;
  #filtered = 0;

  get isSounding(): boolean {
    return this.state === "once" || this.state === "held";
  }

  start(state: "once" | "held", source: Source, clips: (Clip | undefined)[], hearing: Hearing) {
    const clip = this.#clip = clips[source.clip]!;
    const blendClip = source.blendClip === NO_CLIP ? clip : clips[source.blendClip];
    this.#blendClip = blendClip?.frames === clip.frames ? blendClip : clip;
    this.state = state;
    this.source.copy(source);
    hearing.place(source, this.placing);

    const { left, right, doppler } = this.placing;
    this.#at = clip.isLoop ? Math.abs(source.owner * OWNER_TURNS % 1) * clip.frames : 0;
    this.#left = clip.isLoop ? 0 : left;
    this.#right = clip.isLoop ? 0 : right;
    this.#gain = source.gain;
    this.#rate = source.rate;
    this.#blend = source.blend;
    this.#doppler = doppler;
    this.#brightness = brightnessOf(this.placing);
    this.#filtered = 0;
  }

  render(bus: Bus, hearing: Hearing, pace: Pace): void {
    const { source, placing, state, isSounding } = this;
    const askedGain = source.gain;
    source.gain = this.#gain += (askedGain - this.#gain) * pace.glide;
    hearing.place(source, placing);
    source.gain = askedGain;

    this.#rate += (source.rate - this.#rate) * pace.glide;
    this.#doppler += (placing.doppler - this.#doppler) * PLACING_GLIDE;
    this.#brightness += (brightnessOf(placing) - this.#brightness) * PLACING_GLIDE;
    const glide = isSounding ? PLACING_GLIDE : state === "stolen" ? STEAL_GLIDE : RELEASE_GLIDE;
    const leftStep = ((isSounding ? placing.left : 0) - this.#left) * glide / BLOCK_FRAMES;
    const rightStep = ((isSounding ? placing.right : 0) - this.#right) * glide / BLOCK_FRAMES;
    const blendStep = (source.blend - this.#blend) * pace.glide / BLOCK_FRAMES;

    const { samples, frames, framesPerSecond, isLoop } = this.#clip;
    const others = this.#blendClip.samples;
    const isBlended = others !== samples && Math.max(source.blend, this.#blend) > SILENT;
    const speed = this.#rate * this.#doppler * framesPerSecond;
    const step = speed / FRAMES_PER_SECOND;
    const brightness = this.#brightness;
    let at = this.#at, blend = this.#blend, filtered = this.#filtered;
    let left = this.#left, right = this.#right;
    if (state === "held" && at >= frames && at * source.beatsPerSecond >= speed) at = 0;
    const end = at + step * BLOCK_FRAMES;

    for (let out = 0; out < 2 * BLOCK_FRAMES && at < frames; out += 2) {
      const index = at | 0;
      let a = +samples[index], b = +samples[index + 1];
      let c = +samples[index + 2], d = +samples[index + 3];
      if (isBlended) {
        blend += blendStep;
        a += (others[index] - a) * blend;
        b += (others[index + 1] - b) * blend;
        c += (others[index + 2] - c) * blend;
        d += (others[index + 3] - d) * blend;
      }
      filtered += (spline(a, b, c, d, at - index) / FULL_SCALE - filtered) * brightness;
      bus[out] += filtered * (left += leftStep);
      bus[out + 1] += filtered * (right += rightStep);
      at += step;
      if (isLoop && at >= frames) at %= frames;
    }

    this.#at = isLoop ? at : end;
    this.#filtered = at < frames ? filtered : 0;
    this.#blend = blend;
    this.#left += leftStep * BLOCK_FRAMES;
    this.#right += rightStep * BLOCK_FRAMES;
    const hasEnded = at >= frames && state !== "held";
    if (hasEnded || (!isSounding && this.#left + this.#right < SILENT)) this.state = "free";
  }
}

/** The coefficient of a one-pole low-pass filter. */
function brightnessOf({ cutoffHertz }: Placing): number {
  return 1 - Math.exp(-2 * Math.PI * cutoffHertz / FRAMES_PER_SECOND);
}
