// The frame loop: races in a window, one after another, until the player leaves.

import { setImmediate, setTimeout } from "node:timers/promises";
import type { MatchResult, MatchSetup } from "../game/mod.ts";
import { type Action, Controls } from "../input/mod.ts";
import { LiveMatch } from "../match/mod.ts";
import { openGpu } from "../render/mod.ts";
import type { Scene } from "../scene/mod.ts";
import { GameWindow, type Size, tuneAllocator, type WindowEvent } from "../window/mod.ts";
import { releaseMemory } from "./memory.ts";
import { loadPresentation, PLAYER_SEAT, type PresentationOptions } from "./presentation.ts";
import type { RaceScreen } from "./race_screen.ts";

/** How often to look for input while nothing moves, or while the window cannot be seen. */
const IDLE_MILLISECONDS = 40;

/** A pad's confirm is also its throttle, which a thumb goes on working for a moment. */
const PAD_GUARD_MILLISECONDS = 1500;

export interface SessionOptions extends PresentationOptions {
  /** The same match with another seed. */
  reseed(seed: number): MatchSetup;
  size: Size;
  fullscreen: boolean;
  autopilot: boolean;
  /** Leave this long after the first frame. */
  quitAfterSeconds?: number;
  /** Leave when a race ends, without waiting at its results. */
  quitAtEnd: boolean;
}

/** Gives the last race's result, as it stood when the player left. */
export async function runSession(options: SessionOptions): Promise<MatchResult> {
  tuneAllocator();
  using match = new LiveMatch();
  const { course, setup, autopilot, size, fullscreen } = options;
  const loading = match.load(setup, course.track.data, autopilot);
  // It is awaited below, and may fail before then.
  loading.catch(() => {});
  const gpu = await openGpu();
  const window = GameWindow.open({ title: "Spindrift", ...size, fullscreen });
  try {
    const format = navigator.gpu.getPreferredCanvasFormat();
    window.attach(gpu.device, format, true);
    const makeScreen = await loadPresentation(gpu, format, options);
    await loading;
    releaseMemory();
    await new Session(options, window, match, makeScreen).run();
    return await match.stop();
  } finally {
    window.close();
  }
}

class Session {
  readonly #controls = new Controls();
  #screen: RaceScreen;
  #seed: number;
  #paused = false;
  #leaving = false;
  /** These two are by `performance.now`. */
  #firstFrameAt = Infinity;
  #lastDrivingAt = 0;

  constructor(
    private readonly options: SessionOptions,
    private readonly window: GameWindow,
    private readonly match: LiveMatch,
    private readonly makeScreen: (first: Scene) => RaceScreen,
  ) {
    this.#screen = makeScreen(match.scene());
    this.#seed = options.setup.seed;
  }

  async run(): Promise<void> {
    const { quitAfterSeconds = Infinity } = this.options;
    while (!this.#leaving) {
      const shown = this.#show();
      // The first frame is slow, while the driver compiles shaders, so the clocks start after it.
      const isFirst = shown && this.#firstFrameAt === Infinity;
      if (isFirst) this.#firstFrameAt = performance.now();
      if (performance.now() - this.#firstFrameAt >= 1000 * quitAfterSeconds) return;
      if (isFirst) this.match.setPaused(this.#paused);
      // Scenes and signals arrive only while this thread yields.
      await (shown && !this.#paused ? setImmediate() : setTimeout(IDLE_MILLISECONDS));
      await this.#listen();
    }
  }

  /** Otherwise the player is free to race again or to leave. */
  get #isDriving(): boolean {
    return !this.#paused && !this.#screen.isPlayerOut;
  }

  async #listen(): Promise<void> {
    const events = this.window.poll();
    if (this.#isDriving) {
      this.#lastDrivingAt = performance.now();
      if (!this.options.autopilot && this.#losesPlayer(events)) this.#pause(true);
    }
    for (const action of this.#controls.handle(events)) await this.#act(action);
    const command = this.#controls.command();
    if (!this.#paused) this.match.command(PLAYER_SEAT, command);
  }

  #losesPlayer(events: WindowEvent[]): boolean {
    return events.some((event) =>
      (event.kind === "focus" && !event.focused) ||
      (event.kind === "pad-removed" && this.#controls.device === "pad")
    );
  }

  async #act(action: Action): Promise<void> {
    switch (action) {
      case "quit":
      case "leave":
        this.#leaving ||= action === "quit" || !this.#isDriving;
        return;
      case "pause":
        return this.#pause(!this.#paused);
      case "confirm":
        if (this.#paused) return this.#pause(false);
        return this.#meansToRaceAgain() ? await this.#raceAgain() : undefined;
      case "restart":
        return this.#paused ? await this.#raceAgain() : undefined;
      case "fullscreen":
        return this.window.toggleFullscreen();
      case "previous":
      case "next":
        return this.#screen.watchAnother(action === "next" ? 1 : -1);
    }
  }

  #pause(paused: boolean): void {
    this.#paused = paused;
    this.match.setPaused(paused);
  }

  #meansToRaceAgain(): boolean {
    const mayBeThrottle = this.#controls.device === "pad" &&
      performance.now() - this.#lastDrivingAt < PAD_GUARD_MILLISECONDS;
    return !this.#isDriving && !mayBeThrottle;
  }

  /** With the next seed, so that the bots take new lines. */
  async #raceAgain(): Promise<void> {
    const { reseed, course, autopilot } = this.options;
    this.#seed = (this.#seed + 1) >>> 0;
    await this.match.load(reseed(this.#seed), course.track.data, autopilot);
    this.#screen = this.makeScreen(this.match.scene());
    this.#pause(false);
  }

  /** Whether there was anywhere to show it. */
  #show(): boolean {
    // This may wait for the display, so the scene is taken after it.
    const target = this.window.nextFrame();
    const scene = this.match.scene();
    this.#leaving ||= scene.phase === "over" && this.options.quitAtEnd;
    const { width, height } = target ?? this.options.size;
    this.#screen.advance(scene, this.match.takeEvents(), width / height);
    if (!target) return false;
    this.#screen.draw(target, { device: this.#controls.device, paused: this.#paused });
    this.window.present();
    return true;
  }
}
