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
  #doppler = 0;
  #brightness = 0;
  #filtered = 0;
  /** Frames of the clip for each of the output's. */
  #step = 0;
  // These slide to their next values across a block.
  #left = 0;
  #right = 0;
  #blend = 0;
  #nextLeft = 0;
  #nextRight = 0;
  #nextBlend = 0;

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
    this.#nextLeft = this.#left + ((isSounding ? placing.left : 0) - this.#left) * glide;
    this.#nextRight = this.#right + ((isSounding ? placing.right : 0) - this.#right) * glide;
    this.#nextBlend = this.#blend + (source.blend - this.#blend) * pace.glide;

    const { frames, framesPerSecond, isLoop } = this.#clip;
    const speed = this.#rate * this.#doppler * framesPerSecond;
    const isBeatDue = state === "held" && this.#at * source.beatsPerSecond >= speed;
    if (isBeatDue && this.#at >= frames) this.#at = 0;
    this.#step = speed / FRAMES_PER_SECOND;
    this.#mix(bus);

    const hasEnded = !isLoop && this.#at >= frames && state !== "held";
    if (hasEnded || (!isSounding && this.#left + this.#right < SILENT)) this.state = "free";
  }

  #mix(bus: Bus): void {
    const { samples, frames, isLoop } = this.#clip, others = this.#blendClip.samples;
    const isBlended = others !== samples && Math.max(this.#blend, this.#nextBlend) > SILENT;
    const step = this.#step, brightness = this.#brightness, curve = spline, length = bus.length;
    const leftStep = (this.#nextLeft - this.#left) / BLOCK_FRAMES / FULL_SCALE;
    const rightStep = (this.#nextRight - this.#right) / BLOCK_FRAMES / FULL_SCALE;
    const blendStep = (this.#nextBlend - this.#blend) / BLOCK_FRAMES;
    let left = this.#left / FULL_SCALE, right = this.#right / FULL_SCALE;
    let at = this.#at, blend = this.#blend, filtered = this.#filtered;

    for (let out = 0; out < length; out += 2, at += step) {
      if (at >= frames) {
        if (!isLoop) break;
        at %= frames;
      }
      const i = at | 0, share = at - i;
      let sample = curve(samples[i], samples[i + 1], samples[i + 2], samples[i + 3], share);
      if (isBlended) {
        // The second clip is the duller one, so a straight line will do for it.
        const other = others[i + 1] + (others[i + 2] - others[i + 1]) * share;
        sample += (other - sample) * (blend += blendStep);
      }
      filtered += (sample - filtered) * brightness;
      bus[out] += filtered * (left += leftStep);
      bus[out + 1] += filtered * (right += rightStep);
    }
    this.#filtered = isLoop || at < frames ? filtered : 0;
    this.#at = isLoop ? at : this.#at + step * BLOCK_FRAMES;
    this.#left = this.#nextLeft;
    this.#right = this.#nextRight;
    this.#blend = this.#nextBlend;
  }
}

/** The coefficient of a one-pole low-pass filter. */
function brightnessOf({ cutoffHertz }: Placing): number {
  return 1 - Math.exp(-2 * Math.PI * cutoffHertz / FRAMES_PER_SECOND);
}
