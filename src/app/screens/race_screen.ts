// Runs a programme's heats on this machine alone, one after another, and again for as long as the
// players like.

import type { Course } from "../../course/mod.ts";
import type { MatchResult } from "../../game/mod.ts";
import type { InputFrame } from "../../input/mod.ts";
import {
  FORMATS,
  type Heat,
  type Programme,
  type ProgrammeResult,
  programmeResult,
  type Replay,
} from "../../match/mod.ts";
import type { Action } from "../../scene/mod.ts";
import type { App } from "../app.ts";
import { CourseWatcher } from "../course_watcher.ts";
import { HeatRun } from "../heat_run.ts";
import { Keeper } from "../keeper.ts";
import type { Frame, Screen } from "../screen.ts";

export interface RaceOptions {
  programme: Programme;
  autopilot?: boolean;
  /** In a time trial, raced in place of the best so far. */
  ghost?: Replay;
  /** Go straight on from heat to heat and leave after the last, without waiting at the results. */
  quitAtEnd?: boolean;
}

export class RaceScreen implements Screen {
  readonly keeper: Keeper;
  world!: HeatRun;
  #seed: number;
  #heats: Heat[];
  /** Of the heats before this one. */
  #earlier: MatchResult[] = [];
  #result?: ProgrammeResult;
  #isPaused = true;
  /** The latest heat whose clock has been started. */
  #begun?: HeatRun;
  #watcher?: CourseWatcher;
  /** Raced in place of the programme's course, once that has been edited. */
  #edited?: Course;

  /** The players who are seated drive the first seats. */
  static async open(app: App, options: RaceOptions): Promise<RaceScreen> {
    const screen = new RaceScreen(app, options);
    await screen.#load();
    if (!options.programme.isCup) screen.#watcher = new CourseWatcher(app, screen.#heats[0]);
    return screen;
  }

  private constructor(private readonly app: App, private readonly options: RaceOptions) {
    this.keeper = new Keeper(options.autopilot ?? false);
    this.#seed = options.programme.seed;
    this.#heats = options.programme.heats(this.#seed);
  }

  /** As it stood when the screen closed. */
  get result(): ProgrammeResult {
    return this.#result!;
  }

  keepUp(): void {
    const edited = this.app.loading ? undefined : this.#watcher?.takeEdit();
    if (!edited) return;
    this.#edited = edited;
    this.#startOver();
  }

  async listen(input: InputFrame): Promise<void> {
    const { world, options } = this;
    // The clock starts only now, because the first frame is slow while shaders are compiled.
    if (this.#isPaused) this.#setPaused(false);
    world.isLive = input.isFocused || !world.view.isOver;
    const lacksPad = this.#begun !== world &&
      this.app.controls.seats.players.some((it) => !it.device);
    this.#begun = world;
    const losesPlayer = lacksPad || input.lostFocus || input.unplugged.length > 0;
    if (losesPlayer && world.isDriving && !options.autopilot) return void await this.#pause();
    if (world.view.isOver) {
      await this.#settle();
      if (options.quitAtEnd) return this.#isLastHeat ? this.#leave() : this.#goOn();
    }
    const actions = world.listen(input);
    const has = (action: Action) => actions.includes(action);
    if (has("pause")) {
      // After a slow frame, the press that was meant for the menu may come in the same poll.
      const first = input.presses.findIndex(({ action }) => action === "pause");
      const pointer = { ...input.pointer, clicked: false, rightClicked: false };
      (await this.#pause()).listen({ ...input, pointer, presses: input.presses.slice(first + 1) });
    } else if (has("leave")) this.#leave();
    else if (has("confirm")) this.#confirm();
    else if (has("option") && this.#isOnFoot && world.view.turnPage()) {
      this.app.sound.cue("confirm");
    }
  }

  draw(frame: Frame): void {
    this.world.drawPage(
      frame,
      this.#isLastHeat ? FORMATS[this.#heats[0].setup.mode].again : "Next race",
      this.#leaveLabel,
      this.#isOnFoot,
    );
  }

  async close(): Promise<void> {
    this.#watcher?.[Symbol.dispose]();
    this.#setPaused(true);
    this.#result = programmeResult(this.options.programme, await this.#settle());
  }

  get #isLastHeat(): boolean {
    return this.#earlier.length === this.#heats.length - 1;
  }

  get #isOnFoot(): boolean {
    return FORMATS[this.#heats[0].setup.mode].isOnFoot ?? false;
  }

  get #leaveLabel(): string {
    return this.app.screens.bottom === this ? "Quit" : "Leave";
  }

  #setPaused(paused: boolean): void {
    this.#isPaused = paused;
    this.world.isLive = !paused;
    this.app.match.setPaused(paused);
    this.app.sound.setPaused(paused);
  }

  async #pause(): Promise<Screen> {
    this.#setPaused(true);
    const { PauseMenu } = await import("../menus/pause_menu.ts");
    const menu = new PauseMenu(this.app, {
      ...this.world.controlsView,
      resume: () => {},
      restart: () => this.#startOver(),
      saveReplay: () => this.world.shelveReplay(),
      leave: () => this.#leave(),
      leaveLabel: this.#leaveLabel,
    });
    this.app.screens.push(menu);
    return menu;
  }

  #leave(): void {
    this.app.screens.pop(this);
  }

  #confirm(): void {
    const { view } = this.world;
    this.app.sound.cue("confirm");
    if (!view.isOver) this.app.match.skipToEnd();
    // A heist is tried again at one press, and its records are there for those who ask.
    else if (!this.#isOnFoot && view.turnPage()) return;
    else if (this.#isLastHeat) this.#startOver();
    else this.#goOn();
  }

  #goOn(): void {
    this.#loadAfter(this.#heats[this.#earlier.length + 1], (results) => this.#earlier = results);
  }

  /** With the next seed, so that the bots take new lines. A heist's patrols stay as they were learnt. */
  #startOver(): void {
    this.#loadAfter(this.#heats[0], () => {
      if (!this.#isOnFoot) this.#seed = (this.#seed + 1) >>> 0;
      this.#heats = this.options.programme.heats(this.#seed)
        .map((heat) => ({ ...heat, course: this.#edited ?? heat.course }));
      this.#earlier = [];
    });
  }

  #loadAfter({ course }: Heat, moveOn: (results: MatchResult[]) => void): void {
    const work = async () => {
      moveOn(await this.#settle());
      await this.#load();
    };
    // A sunny curtain would flash between one attempt in the dark and the next.
    this.app.loading = { title: this.#isOnFoot ? undefined : course.title, work };
  }

  async #load(): Promise<void> {
    const { app, options: { programme, autopilot = false, ghost } } = this;
    const race = this.#earlier.length + 1;
    const heat = this.#heats[race - 1];
    const loaded = app.match.load(heat.setup, heat.course.track.data, autopilot);
    const cup = programme.isCup ? { race, races: this.#heats.length } : undefined;
    const seats = app.controls.seats.players.map(({ index }) => index);
    this.world = await HeatRun.load(
      app,
      this.keeper,
      { heat, seats, cup, ghost },
      loaded,
      this.world,
    );
    this.world.skipLabel = "Results";
    this.#isPaused = true;
  }

  /** Gives the results so far. */
  async #settle(): Promise<MatchResult[]> {
    return [...this.#earlier, await this.world.settle(this.#earlier)];
  }
}
