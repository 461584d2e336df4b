// Makes a bench's measurements one after another, in a game that has none of the player's files.

import { setTimeout } from "node:timers/promises";
import { type Course, openCourse } from "../../course/mod.ts";
import { loadModes } from "../../game/mod.ts";
import { USUAL_CHOICES } from "../../match/mod.ts";
import { PlatformError, type Size, type Windowlike } from "../../window/mod.ts";
import type { Launch } from "../app.ts";
import { divertFolders } from "../folders/mod.ts";
import { openApp, openWindow } from "../frame_loop.ts";
import { SettingsStore } from "../storage/mod.ts";
import { timeMenu } from "./menus.ts";
import { Offscreen } from "./offscreen.ts";
import type { Case, Measure, Opened, Shown } from "./plan.ts";
import { timeFrames, timeLoading, timeSeeking } from "./shown.ts";
import { timeRollbacks, timeTicks } from "./simulated.ts";
import { Stopwatch, type Timing } from "./stopwatch.ts";
import { TestBed } from "./test_bed.ts";

/** More would say no more, so a measurement then ends early. */
const MOST_SAMPLES: Record<Measure, number> = {
  frames: Infinity,
  ticks: 7200,
  rollback: 300,
  loading: 3,
  seeking: 12,
  menus: 5,
};

export interface BenchOptions {
  size: Size;
  offscreen?: boolean;
  /** For each measurement. */
  seconds: number;
  /** The fewest to be timed, however long they take. */
  frames: number;
  /** How many seconds into a match its frames begin to be timed. */
  from: number;
}

export type Figures = Case & Timing;

/** Where frames were drawn. */
export interface Setting extends Size {
  gpu: string;
  isOffscreen: boolean;
}

export interface Observer {
  /** Aborting it ends the bench early, without the measurement that was under way. */
  stop: AbortController;
  opened(setting: Setting): void;
  begins(which: Case): void;
  measured(figures: Figures): void;
  warn: Launch["warn"];
}

export async function runBench(
  cases: Case[],
  options: BenchOptions,
  observer: Observer,
): Promise<void> {
  const { signal } = observer.stop;
  await using bench = new Bench(options, observer);
  try {
    for (const which of cases) {
      // Signals are heard only while this thread waits on a timer.
      await setTimeout(0);
      signal.throwIfAborted();
      observer.begins(which);
      observer.measured({ ...which, ...await bench.measure(which) });
    }
  } catch (error) {
    if (!signal.aborted || error !== signal.reason) throw error;
  }
}

class Bench {
  readonly #resources = new AsyncDisposableStack();
  /** Opened for the first measurement that needs it. */
  #bed?: TestBed;
  /** Only the latest is kept, as in the game, or collecting garbage would take longer. */
  #held?: { name: string; course: Course };

  constructor(private readonly options: BenchOptions, private readonly observer: Observer) {}

  async measure(which: Case): Promise<Timing> {
    const { seconds, frames } = this.options, { measure } = which;
    const fewest = measure === "frames" ? frames : 1;
    const watch = new Stopwatch({ seconds, fewest, most: MOST_SAMPLES[measure] });
    if ("mode" in which) await loadModes([which.mode]);
    if ("quality" in which) await this.#show(watch, which);
    else (measure === "ticks" ? timeTicks : timeRollbacks)(watch, which, await this.#open(which));
    return watch.timing;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#resources.disposeAsync();
  }

  async #show(watch: Stopwatch, which: Shown | Opened): Promise<void> {
    const bed = this.#bed ??= await this.#openBed();
    await bed.close();
    bed.quality = which.quality;
    bed.app.display.hasMenus = which.measure === "menus";
    switch (which.measure) {
      case "menus":
        return timeMenu(watch, bed, which.menu, await this.#open(USUAL_CHOICES));
      case "loading":
        return timeLoading(watch, bed, which);
      case "seeking":
        return timeSeeking(watch, bed, which, await this.#open(which));
      case "frames":
        return timeFrames(watch, bed, which, await this.#open(which), this.options.from);
    }
  }

  async #open({ course: name }: { course: string }): Promise<Course> {
    if (this.#held?.name !== name) this.#held = { name, course: await openCourse(name) };
    return this.#held.course;
  }

  async #openBed(): Promise<TestBed> {
    const { options: { size, offscreen }, observer: { stop, warn, opened } } = this;
    const resources = this.#resources;
    const folder = Deno.makeTempDirSync({ prefix: "spindrift-bench-" });
    resources.defer(() => Deno.remove(folder, { recursive: true }));
    divertFolders(folder);
    const settings = new SettingsStore();
    Object.assign(settings.values.display, { vsync: false, frameCap: 0, renderScale: 1 });
    Object.assign(settings.values.sound, { music: 0, effects: 0, voice: 0 });
    resources.defer(() => settings.save());

    const launch = { options: { size }, settings, warn };
    const open = () => offscreen ? new Offscreen(size) : windowIfAny(launch, size);
    const app = await openApp(launch, resources, open);
    const bed = resources.adopt(new TestBed(app, stop), (bed) => bed.close());
    const isOffscreen = app.window instanceof Offscreen;
    opened({ gpu: app.display.gpuName, ...app.window.size, isOffscreen });
    return bed;
  }
}

function windowIfAny(launch: Launch, size: Size): Windowlike {
  try {
    return openWindow(launch);
  } catch (error) {
    if (error instanceof PlatformError) return new Offscreen(size);
    throw error;
  }
}
