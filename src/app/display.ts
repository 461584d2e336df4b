// The GPU and all that is loaded on it to show a course.

import type { Course } from "../course/mod.ts";
import { type Gpu, type Quality, Renderer, TIERS } from "../render/mod.ts";
import type { Scene } from "../scene/mod.ts";
import { type Font, loadFont } from "../ui/mod.ts";
import { releaseMemory } from "./memory.ts";
import { RaceView } from "./race_view.ts";

export class Display {
  readonly #gpu: Gpu;
  readonly #format: GPUTextureFormat;
  readonly #quality: Quality;
  #loaded?: { course: Course; renderer: Renderer; font: Font };

  /** Without a `quality`, it takes one that suits the GPU. */
  constructor(gpu: Gpu, format: GPUTextureFormat, quality?: Quality) {
    this.#gpu = gpu;
    this.#format = format;
    this.#quality = quality ?? (gpu.isSoftware ? "low" : "high");
  }

  /** Not to be kept, or it would outlive its course. */
  get renderer(): Renderer {
    return this.#loaded!.renderer;
  }

  /** Replaces the course that was loaded, unless it is the same one. */
  async load(course: Course, models: string[]): Promise<void> {
    if (this.#loaded?.course === course) return;
    const font = this.#loaded?.font ?? await loadFont();
    // Two courses are never held at once, nor one on top of what reading its files left behind.
    this.#loaded = undefined;
    releaseMemory();
    const { device } = this.#gpu;
    const tier = TIERS[this.#quality];
    const renderer = await Renderer.create({ device, format: this.#format, tier, course, models });
    this.#loaded = { course, renderer, font };
    releaseMemory();
  }

  /** A fresh view of the loaded course, with no wakes or announcements left over. */
  view(first: Scene, seat: number): RaceView {
    const { font, course } = this.#loaded!;
    return new RaceView(this, font, course, first, seat);
  }
}
