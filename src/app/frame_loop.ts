// Opens the window, and shows its screens until none is left.

import { setImmediate, setTimeout } from "node:timers/promises";
import type { InputFrame } from "../input/mod.ts";
import type { LiveMatch } from "../match/mod.ts";
import { releaseMemory, settleAllocator, trimAllocator } from "../memory/mod.ts";
import { openGpu } from "../render/mod.ts";
import { DrawList } from "../scene/mod.ts";
import { drawCurtain, loadFont } from "../ui/mod.ts";
import {
  addPadMappings,
  GameWindow,
  tuneDrivers,
  type WindowEvent,
  type Windowlike,
} from "../window/mod.ts";
import { App, type Launch } from "./app.ts";
import { Display } from "./display.ts";
import { cacheFolder } from "./folders/mod.ts";
import type { Frame, Screen } from "./screen.ts";

/** How often to look for input while no frames are drawn. */
const IDLE_MILLISECONDS = 100;
/** The mouse's cursor hides once it has lain still for this long. */
const CURSOR_SECONDS = 3;
/** How often the holes that compilers leave in the C heap are given back, which takes 0.5 ms. */
const TRIM_EVERY_SECONDS = 1;
const TIMER_LATENESS_SECONDS = 0.0015;
/**
 * A busy thread is handed Workers' messages only once in 31 turns, and until then would draw the
 * same scene again. These take 0.3 ms, where a sleep would take 2.
 */
const TURNS_FOR_MESSAGES = 32;

interface LoopOptions {
  /** Seconds after the first frame. */
  quitAfter?: number;
  /** In place of the window's own. */
  poll?(): WindowEvent[];
}

/** `match` is one that was started early. Gives the first screen back once it has closed. */
export async function showInWindow<First extends Screen>(
  launch: Launch,
  openFirst: (app: App) => Promise<First>,
  match?: LiveMatch,
): Promise<First> {
  using resources = new DisposableStack();
  const app = await openApp(launch, resources, openWindow, match);
  const first = await openFirst(app);
  app.screens.push(first);
  await app.screens.settle();
  const loop = new FrameLoop(app, launch.options);
  while (app.screens.top) await loop.turn();
  return first;
}

/** With no screen yet. It and its window last as long as `resources`. */
export async function openApp(
  launch: Launch,
  resources: DisposableStack | AsyncDisposableStack,
  open: (launch: Launch) => Windowlike,
  match?: LiveMatch,
): Promise<App> {
  const { options, settings } = launch;
  tuneDrivers(cacheFolder());
  const gpu = await openGpu();
  const window = open(launch);
  resources.defer(() => window.close());
  const format = navigator.gpu.getPreferredCanvasFormat();
  const display = new Display(gpu, format, await loadFont(), settings.values, options.quality);
  display.attach(window);
  const app = new App(launch, window, display, match);
  resources.defer(() => app[Symbol.dispose]());
  return app;
}

export function openWindow({ options, settings }: Launch): GameWindow {
  const { width, height, fullscreen, monitor } = settings.values.display;
  const window = GameWindow.open({
    title: "Spindrift",
    ...options.size ?? { width, height },
    fullscreen: options.fullscreen ?? (fullscreen && !options.size),
  });
  if (monitor > 0) window.moveToDisplay(monitor);
  addPadMappings(settings.padMappings);
  return window;
}

export class FrameLoop {
  readonly #quitAfter: number;
  readonly #poll: () => WindowEvent[];
  readonly #list = new DrawList();
  #firstFrameAt = Infinity;
  /** When the last frame was begun, unless the loop has rested since. */
  #drawnAt?: number;
  /** Under a frame cap, when the next frame may begin. */
  #dueAt = 0;
  #pointedAt = -Infinity;
  #isFocused = true;
  #hasDrawn = false;
  #trimmedAt = 0;

  constructor(private readonly app: App, { quitAfter = Infinity, poll }: LoopOptions) {
    this.#quitAfter = quitAfter;
    this.#poll = poll ?? (() => app.window.poll());
  }

  /** Draws, waits and listens, once. There must be a screen. Gives whether it drew a frame. */
  async turn(): Promise<boolean> {
    const { app, app: { screens } } = this;
    const timer = setTimeout(0);
    const isWanted = this.#isFocused || app.isStale || screens.world?.isLive === true;
    const hasDrawn = isWanted && this.#draw();
    if (now() - this.#firstFrameAt >= this.#quitAfter) this.#quit();
    else if (app.loading) await this.#load();
    else {
      // Scenes and signals arrive only while this thread yields.
      await (hasDrawn ? this.#awaitNextFrame(timer) : this.#rest());
      const events = this.#poll();
      app.isStale ||= events.some(({ kind }) => kind === "redraw");
      await this.#listen(app.controls.handle(events));
    }
    if (await screens.settle()) app.isStale = true;
    return hasDrawn;
  }

  /** Gives whether the window could be seen. */
  #draw(): boolean {
    const { window, display, screens } = this.app;
    // This may wait for the display, so the world moves on after it.
    const target = window.nextFrame();
    const seconds = now();
    if (target && this.#drawnAt) display.pace(seconds - this.#drawnAt, window.refreshesPerSecond);
    this.#drawnAt = seconds;
    const { width, height } = target ?? window.size;
    const frame = { window: { x: 0, y: 0, width, height }, seconds, list: this.#list };
    try {
      frame.list.clear();
      const views = screens.world?.show(frame) ?? [];
      this.#drawOverlay(frame);
      if (target) display.draw(target, { views, overlay: frame.list });
    } finally {
      // Deno panics if the window closes on a frame that was never presented.
      if (target) window.present();
    }
    if (!target) return false;
    this.app.isStale = false;
    if (!this.#hasDrawn) settleAllocator();
    this.#hasDrawn = true;
    if (seconds - this.#trimmedAt > TRIM_EVERY_SECONDS) {
      this.#trimmedAt = seconds;
      trimAllocator();
    }
    if (this.#firstFrameAt === Infinity && this.app.isTimed && !this.app.loading) {
      this.#firstFrameAt = now();
      releaseMemory();
    }
    return true;
  }

  #drawOverlay(frame: Frame): void {
    const { screens, loading, bulletin, sound, settings, display } = this.app;
    const { list, window: viewport, seconds } = frame;
    if (loading?.title !== undefined) {
      return drawCurtain(list, display.font, viewport, loading.title);
    }
    screens.top!.draw(frame);
    const caption = settings.values.interface.captions ? sound.caption : undefined;
    bulletin.draw(list, { viewport, preferences: display.preferences, seconds, caption });
  }

  /** A race that closes packs its replay, which would otherwise pile on top of its garbage. */
  #quit(): void {
    releaseMemory();
    this.app.screens.clear();
  }

  async #load(): Promise<void> {
    const { work } = this.app.loading!;
    this.app.loading = undefined;
    await work();
    this.#drawnAt = undefined;
    this.app.isStale = true;
  }

  /**
   * Deno looks at sockets and signals only when it waits on a timer, or else once in 61 turns.
   * `timer` was set before the frame was drawn, so it is usually due and costs nothing.
   */
  async #awaitNextFrame(timer: Promise<void>): Promise<void> {
    await timer;
    for (let turn = 0; turn < TURNS_FOR_MESSAGES; turn++) await setImmediate();
    const { frameCap } = this.app.settings.values.display;
    // Counted from the last deadline, so that lateness does not add up.
    this.#dueAt = Math.max(now(), this.#dueAt + (frameCap && 1 / frameCap));
    const spare = () => this.#dueAt - now();
    if (spare() > TIMER_LATENESS_SECONDS) {
      await setTimeout(1000 * (spare() - TIMER_LATENESS_SECONDS));
    }
    while (spare() > 0) await setImmediate();
  }

  async #rest(): Promise<void> {
    this.#drawnAt = undefined;
    await setTimeout(IDLE_MILLISECONDS);
  }

  async #listen(input: InputFrame): Promise<void> {
    const { app, app: { window, screens, display } } = this;
    const has = (wanted: string) => input.presses.some(({ action }) => action === wanted);
    if (has("quit")) return this.#quit();
    if (has("fullscreen")) app.toggleFullscreen();
    this.#isFocused = input.isFocused;
    app.isStale ||= input.lostFocus || input.pointer.moved || input.presses.length > 0;
    if (input.pointer.moved) this.#pointedAt = now();
    window.showCursor(now() - this.#pointedAt < CURSOR_SECONDS);

    const { top } = screens;
    screens.keepUp();
    if (screens.top === top && !app.loading) await top!.listen(input);
    const [unbound] = input.unbound;
    if (unbound && !screens.world?.isLive) {
      (await import("./menus/settings/mod.ts")).offerGuide(app, unbound);
    }
    for (const message of app.settings.takeNotices()) app.warn(message);
    for (const message of app.sound.takeNotices()) app.say(message);
    if (display.needsReload && !screens.world?.isLive && !app.loading) await display.reload();
  }
}

function now(): number {
  return performance.now() / 1000;
}
