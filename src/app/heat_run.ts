// One heat being raced from this window, on the sofa or over the LAN: takes the players' controls
// to the match, and its scenes to their eyes, ears and hands.

import { basename } from "node:path";
import type { MatchResult } from "../game/mod.ts";
import type { InputFrame, Player, Press } from "../input/mod.ts";
import { BOT_COMMAND, cupTable, FORMATS } from "../match/mod.ts";
import type { Picture } from "../render/mod.ts";
import type { Action } from "../scene/mod.ts";
import type { ControlsView } from "../ui/mod.ts";
import type { App } from "./app.ts";
import { DRIVING_CAMERAS } from "./cameras/rig.ts";
import { type Billing, HeatView } from "./heat_view.ts";
import type { Keeper } from "./keeper.ts";
import { nextOf } from "./next_of.ts";
import type { Frame, World } from "./screen.ts";
import { isRacing } from "./spectator.ts";
import { surroundingsOf } from "./surroundings.ts";

/** Confirm and leave share their buttons with driving, which a thumb goes on doing past the line. */
const GUARD_MILLISECONDS = { driving: 1500, onFoot: 400 };

export class HeatRun implements World {
  /** False while it is paused. */
  isLive = false;
  /** What confirming does for players who are all out, while the rest race on. */
  skipLabel?: string;
  /** Set once `settle` has begun. */
  #result?: Promise<MatchResult>;
  #isDebugging = false;
  /** By player, and by `performance.now`. */
  readonly #lastDrivingAt: number[] = [];

  /** `first` gives the match's first scene, and `before` is the heat that this follows. */
  static async load(
    app: App,
    keeper: Keeper,
    billing: Billing,
    first: Promise<unknown>,
    before?: HeatRun,
  ): Promise<HeatRun> {
    const { heat } = billing;
    const scene = first.then(() => app.match.scene());
    // It is awaited once the course has loaded, and may fail before then.
    scene.catch(() => {});
    app.backdrop.stop();
    app.match.setDiagnosing(false);
    const ghost = FORMATS[heat.setup.mode].hasGhost
      ? billing.ghost ?? await keeper.bestGhost(billing)
      : undefined;
    const view = await HeatView.load(app.display, { ...billing, ghost }, scene);
    view.screen.panes.forEach(({ rig }, pane) => {
      rig.name = before?.view.screen.panes[pane]?.rig.name ?? rig.name;
      const profile = app.controls.seats.players[pane]?.profile;
      rig.isComfortable = app.settings.values.profiles.some(({ name, comfortCamera }) =>
        comfortCamera && name === profile
      );
    });
    for (const player of app.controls.seats.players) player.ignoreHeld();
    app.sound.enter(surroundingsOf(heat.course));
    app.sound.playMusic(FORMATS[heat.setup.mode].playlist);
    for (const message of keeper.takeTroubles()) app.warn(message);
    return new HeatRun(app, keeper, billing, view);
  }

  private constructor(
    private readonly app: App,
    private readonly keeper: Keeper,
    readonly billing: Billing,
    readonly view: HeatView,
  ) {}

  /** Whether anyone here still has a racer to drive. */
  get isDriving(): boolean {
    return this.billing.seats.some((seat) => isRacing(this.view.screen.scene, seat));
  }

  /** Tells the pause menu which controls to list. */
  get controlsView(): ControlsView {
    const { heat: { setup }, seats } = this.billing;
    return {
      scene: this.view.screen.scene,
      lacksPowerUps: setup.items.length === 0,
      lacksManualGears: !seats.some((seat) => setup.seats[seat].assists?.manualGears),
    };
  }

  show(frame: Frame): Picture["views"] {
    const { match, sound, controls } = this.app;
    const [scene, events] = [match.scene(), match.takeEvents()];
    this.view.advance(scene, events, frame.window);
    const role = this.billing.seats.length > 0 ? "race" : "backdrop";
    sound.hear(scene, events, this.view.screen.listeners, role);
    if (this.isLive) this.#forPlayers((player, seat) => player.feel(scene, seat, events));
    const legends = this.view.screen.panes.map((_, pane) =>
      (controls.seats.players[pane] ?? controls.lastUsed).legend
    );
    const confirmLabel = this.isDriving ? undefined : this.skipLabel;
    const insight = this.#isDebugging ? match.insight : undefined;
    return this.view.show(frame, { legends, confirmLabel }, insight);
  }

  /** `lastLabel` says what confirming does on the last page, or on any if the rest are optional. */
  drawPage(
    frame: Frame,
    lastLabel: string | undefined,
    leaveLabel: string,
    areOptional = false,
  ): void {
    if (!this.view.isOver) return;
    const hasMore = !this.view.isOnLastPage;
    this.view.drawPage(frame, {
      legend: this.app.controls.lastUsed.legend,
      confirmLabel: hasMore && !areOptional ? "Next" : lastLabel,
      optionLabel: hasMore && areOptional ? "Records" : undefined,
      leaveLabel,
    });
  }

  /** Drives the racers and the cameras, and gives the actions that are left for the screen. */
  listen({ presses, pointer }: InputFrame): Action[] {
    const { scene, panes } = this.view.screen;
    /** Those who are holding a driving button, or have just tapped one. */
    const working = new Set<Player | undefined>();
    this.#forPlayers((player, seat) => {
      if (isRacing(scene, seat)) this.#lastDrivingAt[player.index] = performance.now();
      panes[player.index].rig.isLookingBack = player.isLookingBack;
      if (!player.device) return this.#standIn(seat);
      const command = player.command(FORMATS[this.billing.heat.setup.mode].isOnFoot);
      if (command.buttons) working.add(player);
      this.app.match.command(seat, command);
    });
    // A machine that returns to a LAN game may bring fewer players than it had.
    for (const seat of this.billing.seats.slice(this.app.controls.seats.players.length)) {
      this.#standIn(seat);
    }
    for (const press of presses) this.#act(press);

    const clicked = this.view.pages.spots.point(pointer);
    const meant = presses.filter((press) =>
      !press.isRepeat && this.#isMeant(press, working.has(press.player))
    );
    return [
      ...meant.map(({ action }) => action),
      ...clicked ? [clicked] : pointer.rightClicked ? ["pause" as const] : [],
    ];
  }

  /** Has a bot drive for everyone here, until the next `listen`. */
  standInForAll(): void {
    for (const seat of this.billing.seats) this.#standIn(seat);
  }

  /** Keeps what there is to keep, once: when the heat ends, or when the players leave it. */
  settle(earlier: MatchResult[]): Promise<MatchResult> {
    return this.#result ??= this.#keep(earlier);
  }

  /** Saves the heat so far where the replays menu finds it. */
  async shelveReplay(): Promise<void> {
    const { app, keeper, billing } = this;
    const path = await keeper.shelve(billing.heat, await app.match.report());
    if (path) app.say(`Saved the replay as ${basename(path)}`);
    for (const message of keeper.takeTroubles()) app.warn(message);
  }

  async #keep(earlier: MatchResult[]): Promise<MatchResult> {
    const { app, keeper, billing, view } = this;
    const report = await app.match.report();
    const hasStarted = view.screen.scene.phase !== "countdown";
    const records = await keeper.keep(billing, report, hasStarted);
    view.conclude(records, cupTable([...earlier, report.result]));
    if (view.isOver && records?.newIndices.includes(0)) app.sound.announce("record");
    for (const message of keeper.takeTroubles()) app.warn(message);
    return report.result;
  }

  #standIn(seat: number): void {
    this.app.match.command(seat, BOT_COMMAND);
  }

  #forPlayers(visit: (player: Player, seat: number) => void): void {
    const { players } = this.app.controls.seats;
    this.billing.seats.slice(0, players.length).forEach((seat, index) =>
      visit(players[index], seat)
    );
  }

  /** Whether a press can only be meant as pausing, going on or leaving. */
  #isMeant({ action, device, player }: Press, isWorking: boolean): boolean {
    if (action === "pause") return true;
    if (this.isDriving) return false;
    if (device.kind === "keyboard" && !isWorking) return true;
    const restedFor = performance.now() - (this.#lastDrivingAt[player?.index ?? -1] ?? -Infinity);
    const { isOnFoot } = FORMATS[this.billing.heat.setup.mode];
    return restedFor >= GUARD_MILLISECONDS[isOnFoot ? "onFoot" : "driving"];
  }

  #act({ action, player, isRepeat }: Press): void {
    const { scene, panes } = this.view.screen;
    const pane = panes.length === 1 ? panes[0] : player && panes[player.index];
    if (action === "debug") this.app.match.setDiagnosing(this.#isDebugging = !this.#isDebugging);
    if (!pane || isRepeat) return;
    if (action === "previous" || action === "next") {
      pane.spectator.watchAnother(scene, action === "next" ? 1 : -1);
    } else if (action === "camera" && !this.view.isOver) {
      pane.rig.name = nextOf(DRIVING_CAMERAS, pane.rig.name);
      if (panes.length === 1) this.app.say(`${pane.rig.title} camera`);
    }
  }
}
