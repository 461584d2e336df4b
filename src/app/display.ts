// The GPU, all that is loaded on it to show a course, and how finely that is drawn.

import { Buffer } from "node:buffer";
import type { Course } from "../course/mod.ts";
import { conditionsOf, Forecast, loadModes, type MatchSetup } from "../game/mod.ts";
import { plugGpuPool, releaseMemory } from "../memory/mod.ts";
import { type Gpu, type Picture, type Quality, Renderer, TIERS } from "../render/mod.ts";
import type { Weather } from "../scene/mod.ts";
import type { Font, Preferences } from "../ui/mod.ts";
import type { Windowlike } from "../window/mod.ts";
import { menuModels } from "./backdrop_match.ts";
import { Governor } from "./governor.ts";
import type { Settings } from "./storage/mod.ts";

const TEXT_SCALES = { normal: 1, large: 1.15, largest: 1.3 };
const QUALITIES = Object.keys(TIERS) as Quality[];
const GOAL_FRAMES_PER_SECOND = { software: 25, card: 60 };

/** How far ahead the weather is foreseen: a whole day, unless the match has few laps. */
const OUTLOOK = { fewLaps: 5, shortSeconds: 420, daySeconds: 2400, stepSeconds: 15 };

interface Loaded {
  course: Course;
  models: Set<string>;
  quality: Quality;
  renderer: Renderer;
}

export class Display {
  /** Whether the menus may follow a match, and so need their models kept loaded. */
  hasMenus = true;
  readonly #gpu: Gpu;
  readonly #format: GPUTextureFormat;
  /** From the command line, which also fixes the scale at 1. */
  #forcedQuality?: Quality;
  #suitedQuality: Quality;
  #outlook: Weather[] = [];
  #governor = new Governor();
  #loaded?: Loaded;

  constructor(
    gpu: Gpu,
    format: GPUTextureFormat,
    readonly font: Font,
    readonly settings: Settings,
    quality?: Quality,
  ) {
    plugGpuPool(gpu.device);
    this.#gpu = gpu;
    this.#format = format;
    this.#forcedQuality = quality;
    this.#suitedQuality = gpu.isSoftware ? "low" : gpu.isDiscrete ? "ultra" : "high";
  }

  /** Not to be kept, or it would outlive its course. */
  get renderer(): Renderer {
    return this.#loaded!.renderer;
  }

  get gpuName(): string {
    return this.#gpu.name;
  }

  get course(): Course {
    return this.#loaded!.course;
  }

  get quality(): Quality {
    const chosen = this.#forcedQuality ?? this.settings.display.quality;
    return chosen === "auto" ? this.#suitedQuality : chosen;
  }

  /** Whether the command line is overruling the settings. */
  get isForced(): boolean {
    return this.#forcedQuality !== undefined;
  }

  get scale(): number {
    const chosen = this.#forcedQuality ? 1 : this.settings.display.renderScale;
    return chosen === "auto" ? this.#governor.scale : chosen;
  }

  get preferences(): Preferences {
    const { units, textSize, minimap } = this.settings.interface;
    return { units, minimap, textScale: TEXT_SCALES[textSize] };
  }

  /** Whether `reload` would change the tier. That takes a moment, so it is not done in a race. */
  get needsReload(): boolean {
    return this.#loaded?.quality !== this.quality;
  }

  attach(window: Windowlike): void {
    window.attach(this.#gpu.device, this.#format, this.settings.display.vsync);
  }

  followSettings(): void {
    this.#forcedQuality = undefined;
    this.#governor = new Governor();
  }

  /** What is loaded already is kept, if it is all that is wanted. */
  async load(course: Course, wanted: string[] = []): Promise<void> {
    if (this.hasMenus) await loadModes(course.modes);
    const models = new Set([...this.hasMenus ? menuModels(course) : [], ...wanted]);
    if (this.#holds(course, models) && !this.needsReload) return releaseMemory();
    if (this.needsReload) this.#governor = new Governor();
    // Two courses are never held at once.
    const isFirst = !this.#loaded;
    if (!isFirst) await this.unload();
    const { quality } = this;
    const renderer = await Renderer.create({
      device: this.#gpu.device,
      format: this.#format,
      tier: TIERS[quality],
      course,
      models: [...models],
    });
    this.#loaded = { course, models, quality, renderer };
    // As the game starts there is room to spare, so the frame loop does this after the first frame.
    if (!isFirst) releaseMemory();
  }

  /**
   * The renderer's objects are freed as it is collected, but not while the queue still holds them.
   * The next course would then be put among them, and keep their blocks of memory from being freed.
   */
  async unload(): Promise<void> {
    if (this.#loaded) {
      const { queue } = this.#gpu.device;
      this.#loaded = undefined;
      queue.submit([]);
      await queue.onSubmittedWorkDone();
    }
    releaseMemory();
  }

  /** Call it between `load` and the countdown, so that no hour or weather of the race stalls it. */
  expect(setup: MatchSetup): void {
    const { usual, track } = this.course, { fewLaps, stepSeconds } = OUTLOOK;
    const forecast = new Forecast(conditionsOf(setup, usual), setup.seed, track.sea);
    const seconds = setup.laps <= fewLaps ? OUTLOOK.shortSeconds : OUTLOOK.daySeconds;
    this.#outlook = Array.from(
      { length: seconds / stepSeconds + 1 },
      (_, step) => forecast.weatherAt(step * stepSeconds),
    );
    this.#prepare();
  }

  async reload(): Promise<void> {
    await this.load(this.course, [...this.#loaded!.models]);
    this.#prepare();
  }

  #prepare(): void {
    this.renderer.prepareFor(this.#outlook);
    if (!this.#forcedQuality) this.renderer.prepareToScale();
  }

  draw(target: GPUTexture, picture: Omit<Picture, "scale">): void {
    this.renderer.draw(target, { ...picture, scale: this.scale });
  }

  /** Takes note of how long a frame took to follow the one before. */
  pace(frameSeconds: number, refreshesPerSecond: number): void {
    const usual = GOAL_FRAMES_PER_SECOND[this.#gpu.isSoftware ? "software" : "card"];
    const limits = [usual, this.settings.display.frameCap, refreshesPerSecond].filter(Boolean);
    this.#governor.count(frameSeconds, 1 / Math.min(...limits));
    if (!this.#governor.wantsLowerTier || this.#loaded!.quality !== this.#suitedQuality) return;
    this.#suitedQuality = QUALITIES[Math.max(0, QUALITIES.indexOf(this.#suitedQuality) - 1)];
  }

  #holds({ files, usual }: Course, models: Set<string>): boolean {
    const held = this.#loaded;
    return held !== undefined && models.isSubsetOf(held.models) &&
      held.course.usual.direction === usual.direction &&
      Object.keys({ ...held.course.files, ...files }).every((name) =>
        name in files && name in held.course.files &&
        Buffer.compare(held.course.files[name], files[name]) === 0
      );
  }
}
