// The GPU, all that is loaded on it to show a course, and how finely that is drawn.

import { Buffer } from "node:buffer";
import type { Course } from "../course/mod.ts";
import { conditionsOf, type MatchSetup } from "../game/mod.ts";
import { type Gpu, type Picture, type Quality, Renderer, TIERS } from "../render/mod.ts";
import type { Font, Preferences } from "../ui/mod.ts";
import type { GameWindow } from "../window/mod.ts";
import { menuModels } from "./backdrop_match.ts";
import { Governor } from "./governor.ts";
import { releaseMemory } from "./memory.ts";
import type { Settings } from "./storage/mod.ts";

const TEXT_SCALES = { normal: 1, large: 1.15, largest: 1.3 };
const QUALITIES = Object.keys(TIERS) as Quality[];
const GOAL_FRAMES_PER_SECOND = { software: 25, card: 60 };

/** A race that starts by day ends in daylight if it has no more laps than this. */
const LAPS_BEFORE_DUSK = 5;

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
  #expectsAnyWeather = false;
  #governor = new Governor();
  #loaded?: Loaded;

  constructor(
    gpu: Gpu,
    format: GPUTextureFormat,
    readonly font: Font,
    readonly settings: Settings,
    quality?: Quality,
  ) {
    this.#gpu = gpu;
    this.#format = format;
    this.#forcedQuality = quality;
    this.#suitedQuality = gpu.isSoftware ? "low" : gpu.isDiscrete ? "ultra" : "high";
  }

  /** Not to be kept, or it would outlive its course. */
  get renderer(): Renderer {
    return this.#loaded!.renderer;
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

  attach(window: GameWindow): void {
    window.attach(this.#gpu.device, this.#format, this.settings.display.vsync);
  }

  followSettings(): void {
    this.#forcedQuality = undefined;
    this.#governor = new Governor();
  }

  /** What is loaded already is kept, if it is all that is wanted. */
  async load(course: Course, wanted: string[] = []): Promise<void> {
    const models = new Set([...this.hasMenus ? menuModels(course) : [], ...wanted]);
    if (this.#holds(course, models) && !this.needsReload) return releaseMemory();
    if (this.needsReload) this.#governor = new Governor();
    // Two courses are never held at once, nor one on top of what reading its files left behind.
    this.#loaded = undefined;
    releaseMemory();
    const { quality } = this;
    const renderer = await Renderer.create({
      device: this.#gpu.device,
      format: this.#format,
      tier: TIERS[quality],
      course,
      models: [...models],
    });
    this.#loaded = { course, models, quality, renderer };
    releaseMemory();
  }

  /** Call it between `load` and the countdown, so that no hour or weather of the race stalls it. */
  expect(setup: MatchSetup): void {
    const { weather, time } = conditionsOf(setup, this.course.usual);
    this.#expectsAnyWeather = weather !== "clear" || time !== "day" ||
      setup.laps > LAPS_BEFORE_DUSK;
    this.#prepare();
  }

  async reload(): Promise<void> {
    await this.load(this.course, [...this.#loaded!.models]);
    this.#prepare();
  }

  #prepare(): void {
    if (this.#expectsAnyWeather) this.renderer.prepareForAnyWeather();
    else this.renderer.prepareForFineDay();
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
