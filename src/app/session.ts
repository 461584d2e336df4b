// The frame loop: races in a window, one after another, until the player leaves.

import { setImmediate, setTimeout } from "node:timers/promises";
import type { MatchResult } from "../game/mod.ts";
import { type Action, Controls } from "../input/mod.ts";
import { LiveMatch } from "../match/mod.ts";
import { openGpu } from "../render/mod.ts";
import type { Scene } from "../scene/mod.ts";
import { GameWindow, type Size } from "../window/mod.ts";
import { loadPresentation, PLAYER_SEAT, type PresentationOptions } from "./presentation.ts";
import type { RaceScreen } from "./race_screen.ts";

/** How often to look for input while nothing moves, or while the window cannot be seen. */
const IDLE_MILLISECONDS = 40;

/** A button is both the throttle and "race again", so the results ignore it for a moment. */
const RESULTS_GUARD_SECONDS = 1;

export interface SessionOptions extends PresentationOptions {
  size: Size;
  fullscreen: boolean;
  autopilot: boolean;
  /** Leave this long after the first frame. */
  quitAfterSeconds?: number;
  /** Leave when the first race ends, without waiting at its results. */
  quitAtEnd: boolean;
}

/** Gives the last race's result, as it stood when the player left. */
export async function runSession(options: SessionOptions): Promise<MatchResult> {
  using match = new LiveMatch();
  const { course, setup, autopilot, size, fullscreen } = options;
  const loading = match.load(setup, course.track.data, autopilot);
  const gpu = await openGpu();
  const window = GameWindow.open({ title: "Spindrift", ...size, fullscreen });
  try {
    const format = navigator.gpu.getPreferredCanvasFormat();
    window.attach(gpu.device, format, true);
    const makeScreen = await loadPresentation(gpu, format, options);
    await loading;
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
  #overSince = Infinity;
  #leaving = false;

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
    // The first frame is slow, while the driver compiles shaders, so the clock starts after it.
    this.#show();
    this.match.setPaused(false);
    const deadline = performance.now() + 1000 * (this.options.quitAfterSeconds ?? Infinity);
    while (!this.#leaving && performance.now() < deadline) {
      await this.#listen();
      const shown = this.#show();
      // Scenes and signals arrive only while this thread yields.
      await (shown && !this.#paused ? setImmediate() : setTimeout(IDLE_MILLISECONDS));
    }
  }

  async #listen(): Promise<void> {
    const events = this.window.poll();
    const lostPlayer = events.some((event) =>
      event.kind === "pad-removed" || (event.kind === "focus" && !event.focused)
    );
    if (lostPlayer && !this.options.autopilot && !this.#screen.isPlayerOut) this.#pause(true);
    for (const action of this.#controls.handle(events)) await this.#act(action);
    const command = this.#controls.command();
    if (!this.#paused) this.match.command(PLAYER_SEAT, command);
  }

  async #act(action: Action): Promise<void> {
    const atResults = this.match.scene().seconds - this.#overSince > RESULTS_GUARD_SECONDS;
    const waiting = this.#paused || atResults;
    switch (action) {
      case "quit":
      case "leave":
        this.#leaving ||= action === "quit" || waiting;
        return;
      case "pause":
        return this.#pause(!this.#paused);
      case "confirm":
        return waiting ? await this.#raceAgain() : undefined;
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

  /** With the next seed, so that the bots take new lines. */
  async #raceAgain(): Promise<void> {
    const { setup, course, autopilot } = this.options;
    this.#seed = (this.#seed + 1) >>> 0;
    await this.match.load({ ...setup, seed: this.#seed }, course.track.data, autopilot);
    this.#screen = this.makeScreen(this.match.scene());
    this.#overSince = Infinity;
    this.#pause(false);
  }

  /** Whether there was anywhere to show it. */
  #show(): boolean {
    // This may wait for the display, so the scene is taken after it.
    const target = this.window.nextFrame();
    const scene = this.match.scene();
    if (scene.phase === "over") {
      this.#overSince = Math.min(this.#overSince, scene.seconds);
      this.#leaving ||= this.options.quitAtEnd;
    }
    const { width, height } = target ?? this.options.size;
    this.#screen.advance(scene, this.match.takeEvents(), width / height);
    if (!target) return false;
    this.#screen.draw(target, { device: this.#controls.device, paused: this.#paused });
    this.window.present();
    return true;
  }
}
