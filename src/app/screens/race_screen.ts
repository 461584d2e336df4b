// Runs a programme's heats in real time, one after another, and again for as long as the player likes.

import type { MatchResult } from "../../game/mod.ts";
import type { Action, Controls } from "../../input/mod.ts";
import {
  cupTable,
  type Heat,
  type LiveMatch,
  type Programme,
  type ProgrammeResult,
  programmeResult,
  type Replay,
} from "../../match/mod.ts";
import type { WindowEvent } from "../../window/mod.ts";
import type { Display } from "../display.ts";
import type { Screen } from "../frame_loop.ts";
import { HeatView } from "../heat_view.ts";
import { type Keeper, PLAYER_SEAT } from "../keeper.ts";
import { DRIVING_CAMERAS, nextOf } from "../race_view.ts";

/** A pad's confirm and leave are also its throttle and rescue, which a thumb goes on working. */
const PAD_GUARD_MILLISECONDS = 1500;

export interface RaceOptions {
  programme: Programme;
  autopilot: boolean;
  /** In a time trial, raced in place of the player's best. */
  ghost?: Replay;
  /** Go straight on from heat to heat and leave after the last, without waiting at the results. */
  quitAtEnd: boolean;
  /** Told of each file that could not be kept. */
  warn(message: string): void;
}

export interface RaceParts {
  match: LiveMatch;
  keeper: Keeper;
  display: Display;
  controls: Controls;
}

export class RaceScreen implements Screen {
  isPaused = false;
  isDone = false;
  #seed: number;
  #heats: Heat[];
  #index = 0;
  /** Of the heats that have been settled. */
  #results: MatchResult[] = [];
  #shown!: HeatView;
  #isDebugging = false;
  /** By `performance.now`. */
  #lastDrivingAt = 0;
  /** Before the latest events, since unplugging the last pad hands over to the keyboard. */
  #wasOnPad = false;

  static async open(options: RaceOptions, parts: RaceParts): Promise<RaceScreen> {
    const screen = new RaceScreen(options, parts);
    await screen.#load();
    return screen;
  }

  private constructor(private readonly options: RaceOptions, private readonly parts: RaceParts) {
    this.#seed = options.programme.seed;
    this.#heats = options.programme.heats(this.#seed);
  }

  begin(): void {
    this.parts.match.setPaused(this.isPaused);
  }

  async listen(actions: Action[], events: WindowEvent[]): Promise<void> {
    const { match, controls } = this.parts;
    if (this.#isDriving) {
      this.#lastDrivingAt = performance.now();
      if (!this.options.autopilot && this.#losesPlayer(events)) this.#pause(true);
    }
    this.#wasOnPad = controls.device === "pad";
    if (this.#shown.isOver) {
      await this.#settle();
      if (this.options.quitAtEnd) {
        return this.#isLastHeat ? void (this.isDone = true) : await this.#goOn();
      }
    }
    for (const action of actions) await this.#act(action);
    this.#shown.view.isLookingBack = controls.isLookingBack;
    const command = controls.command();
    if (!this.isPaused) match.command(PLAYER_SEAT, command);
  }

  advance(aspect: number): void {
    const { match } = this.parts;
    this.#shown.advance(match.scene(), match.takeEvents(), aspect);
  }

  draw(target: GPUTexture): void {
    const { match, controls: { device } } = this.parts;
    this.#shown.draw(
      target,
      { device, paused: this.isPaused },
      this.#isDebugging ? match.insight : undefined,
    );
  }

  /** Keeps what there is to keep of the last heat, and gives the result as it stands. */
  async close(): Promise<ProgrammeResult> {
    this.parts.match.setPaused(true);
    await this.#settle();
    return programmeResult(this.options.programme, this.#results);
  }

  get #isDriving(): boolean {
    return !this.isPaused && !this.#shown.spectator.isPlayerOut;
  }

  /** Whether a press can only be meant as going on or leaving. */
  get #isFree(): boolean {
    const mayBeDriving = this.parts.controls.device === "pad" &&
      performance.now() - this.#lastDrivingAt < PAD_GUARD_MILLISECONDS;
    return this.isPaused || !(this.#isDriving || mayBeDriving);
  }

  get #isLastHeat(): boolean {
    return this.#index === this.#heats.length - 1;
  }

  #losesPlayer(events: WindowEvent[]): boolean {
    return events.some((event) =>
      (event.kind === "focus" && !event.focused) ||
      (event.kind === "pad-removed" && this.#wasOnPad)
    );
  }

  async #act(action: Action): Promise<void> {
    const { view, spectator } = this.#shown;
    switch (action) {
      case "leave":
        this.isDone ||= this.#isFree;
        return;
      case "pause":
        return this.#pause(!this.isPaused);
      case "confirm":
        return await this.#confirm();
      case "restart":
        return this.isPaused ? await this.#startOver() : undefined;
      case "previous":
      case "next":
        return spectator.watchAnother(action === "next" ? 1 : -1);
      case "camera":
        view.camera = nextOf(DRIVING_CAMERAS, view.camera);
        return this.#shown.say(`${view.camera} camera`);
      case "debug":
        this.#isDebugging = !this.#isDebugging;
        return this.parts.match.setDiagnosing(this.#isDebugging);
    }
  }

  #pause(paused: boolean): void {
    this.isPaused = paused;
    this.parts.match.setPaused(paused);
  }

  async #confirm(): Promise<void> {
    if (this.isPaused) return this.#pause(false);
    if (!this.#isFree) return;
    if (!this.#shown.isOver) return this.parts.match.skipToEnd();
    if (this.#shown.turnPage()) return;
    await (this.#isLastHeat ? this.#startOver() : this.#goOn());
  }

  async #goOn(): Promise<void> {
    this.#index++;
    await this.#load();
    this.#pause(false);
  }

  /** With the next seed, so that the bots take new lines. */
  async #startOver(): Promise<void> {
    await this.#settle();
    this.#seed = (this.#seed + 1) >>> 0;
    this.#heats = this.options.programme.heats(this.#seed);
    this.#results = [];
    this.#index = -1;
    await this.#goOn();
  }

  async #load(): Promise<void> {
    const { match, keeper, display } = this.parts;
    const { programme, autopilot } = this.options;
    const heat = this.#heats[this.#index];
    const first = match.load(heat.setup, heat.course.track.data, autopilot).then(() =>
      match.scene()
    );
    // It is awaited once the course has loaded, and may fail before then.
    first.catch(() => {});
    const ghost = heat.setup.mode === "trial"
      ? this.options.ghost ?? await keeper.bestGhost(heat)
      : undefined;
    const cup = programme.isCup ? { race: this.#index + 1, races: this.#heats.length } : undefined;
    const camera = this.#shown?.view.camera;
    this.#shown = await HeatView.load(display, { heat, cup, ghost }, first);
    if (camera) this.#shown.view.camera = camera;
    this.#tellTroubles();
  }

  /** Once for each heat: when it ends, or when the player leaves it. */
  async #settle(): Promise<void> {
    if (this.#results.length > this.#index) return;
    const { match, keeper } = this.parts;
    const report = await match.report();
    this.#results.push(report.result);
    const hasStarted = this.#shown.view.scene.phase !== "countdown";
    const records = await keeper.keep(this.#heats[this.#index], report, hasStarted);
    this.#shown.conclude(records, cupTable(this.#results));
    this.#tellTroubles();
  }

  #tellTroubles(): void {
    for (const message of this.parts.keeper.takeTroubles()) {
      this.options.warn(message);
      this.#shown.say(message.split("\n")[0]);
    }
  }
}
