// One heat of a LAN game. Nobody can pause it, and it ends when the lobby beneath it says so.

import type { MatchResult } from "../../game/mod.ts";
import type { InputFrame } from "../../input/mod.ts";
import type { LanGame, LanHeat } from "../../match/mod.ts";
import type { Action } from "../../scene/mod.ts";
import { Bulletin } from "../../ui/mod.ts";
import type { App } from "../app.ts";
import { HeatRun } from "../heat_run.ts";
import type { Keeper } from "../keeper.ts";
import { PauseMenu } from "../menus/pause_menu.ts";
import type { Frame, Screen } from "../screen.ts";

const LEAVE = "Leave the game";

export interface LanRaceOptions {
  heat: LanHeat;
  keeper: Keeper;
  /** Close as soon as the race is over. */
  skipsResults: boolean;
  /** Takes this machine out of the game. */
  leave(): void;
}

export class LanRaceScreen implements Screen {
  /** Of the heats of a cup that came before. */
  readonly #earlier: MatchResult[];
  readonly #sign: Bulletin;
  #hasBegun = false;
  /** Whether it is over, and has all its pages. */
  #isSettled = false;
  #isAway = false;

  static async open(app: App, lan: LanGame, options: LanRaceOptions): Promise<LanRaceScreen> {
    const { heat, heat: { seats, cup }, keeper } = options;
    const world = await HeatRun.load(app, keeper, { heat, seats, cup }, lan.load(heat));
    return new LanRaceScreen(app, lan, options, world);
  }

  private constructor(
    private readonly app: App,
    private readonly lan: LanGame,
    private readonly options: LanRaceOptions,
    readonly world: HeatRun,
  ) {
    this.#earlier = lan.lobby.results.slice(0, (options.heat.cup?.race ?? 1) - 1);
    this.#sign = new Bulletin(app.display.font);
    world.isLive = true;
    app.sound.setPaused(false);
    if (options.heat.seats.length === 0) {
      app.say("You are watching, and will play in the next match");
    }
  }

  enter(): void {
    this.#setAway(false);
  }

  async listen(input: InputFrame): Promise<void> {
    const { app, world, options } = this;
    // Only now, because the first frame is slow while shaders are compiled.
    if (!this.#hasBegun) this.lan.begin();
    this.#hasBegun = true;
    for (const { profile } of input.unplugged) {
      app.say(`${profile}'s pad is unplugged. A bot takes over`);
    }
    if (world.view.isOver) {
      await world.settle(this.#earlier);
      this.#isSettled = true;
      if (options.skipsResults) return app.screens.pop(this);
    }
    const actions = world.listen(input);
    const has = (action: Action) => actions.includes(action);
    // Leaving takes the other players' friend away, so it is never one press.
    if (has("pause") || has("leave")) this.#openMenu();
    else if (has("confirm") && world.view.isOver && !this.#awaitsHost) {
      app.sound.cue("confirm");
      if (!world.view.turnPage()) app.screens.pop(this);
    }
  }

  draw(frame: Frame): void {
    const { list, window: viewport, seconds } = frame, { preferences } = this.app.display;
    const onward = this.#hasNextHeat ? "Next race" : "Lobby";
    this.world.drawPage(frame, this.#awaitsHost ? undefined : onward, "Menu");
    const caption = this.#awaitsHost ? "Waiting for the host…" : this.lan.holdUp;
    this.#sign.draw(list, { viewport, preferences, seconds, caption });
  }

  async close(): Promise<void> {
    this.#setAway(false);
    this.lan.dismiss(this.options.heat);
    await this.world.settle(this.#earlier);
  }

  get #hasNextHeat(): boolean {
    const { cup } = this.options.heat;
    return cup !== undefined && cup.race < cup.races;
  }

  /** Between a cup's heats, a guest's last page stays up until the next is called. */
  get #awaitsHost(): boolean {
    const { isHost, stage } = this.lan.lobby;
    const hasReadAll = this.#isSettled && this.world.view.isOnLastPage;
    return hasReadAll && this.#hasNextHeat && !isHost && stage !== "lobby";
  }

  #setAway(isAway: boolean): void {
    if (isAway !== this.#isAway) this.lan.setAway(this.#isAway = isAway);
  }

  #openMenu(): void {
    const { app, world } = this;
    this.#setAway(true);
    app.screens.push(
      new PauseMenu(app, {
        ...world.controlsView,
        resume: () => {},
        saveReplay: () => world.shelveReplay(),
        leave: this.options.leave,
        leaveLabel: LEAVE,
        isLive: !world.view.isOver,
        tick: () => world.standInForAll(),
      }),
    );
  }
}
