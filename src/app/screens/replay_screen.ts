// Plays a replay: pause, seek, slow and fast, any racer, any camera.

import { clamp } from "../../game/mod.ts";
import type { InputFrame } from "../../input/mod.ts";
import { FORMATS, type Replay } from "../../match/mod.ts";
import type { Picture } from "../../render/mod.ts";
import type { Action, GameEvent, Viewport } from "../../scene/mod.ts";
import type { App } from "../app.ts";
import { REPLAY_CAMERAS } from "../cameras/rig.ts";
import { peopleIn } from "../entrants.ts";
import { nextOf } from "../next_of.ts";
import type { Frame, Screen, World } from "../screen.ts";
import { SplitScreen } from "../split_screen.ts";
import { surroundingsOf } from "../surroundings.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SEEK_SECONDS = 5;
const NO_INSIGHT = { lines: [], botStates: [], tickMicroseconds: 0 };

/** After a seek, this much is played unseen, so that wakes and spray are already there. */
const RUN_UP = { seconds: 2, stepSeconds: 0.05 };

export class ReplayScreen implements Screen, World {
  readonly world = this;
  /** False while it is paused. */
  isLive = true;
  readonly #people: number[];
  readonly #isSofaEmpty: boolean;
  #screen: SplitScreen;
  #window: Viewport = { x: 0, y: 0, width: 1, height: 1 };
  #seconds = 0;
  #speed = 1;
  #isDebugging = false;
  /** By `performance.now`. The clock starts after the first frame, which is slow. */
  #advancedAt?: number;

  static async open(app: App, replay: Replay, quitAtEnd = false): Promise<ReplayScreen> {
    app.backdrop.stop();
    await app.display.load(replay.course, replay.models);
    app.display.expect(replay.setup);
    app.sound.playMusic(FORMATS[replay.setup.mode].playlist);
    return new ReplayScreen(app, replay, quitAtEnd);
  }

  private constructor(
    private readonly app: App,
    private readonly replay: Replay,
    private readonly quitAtEnd: boolean,
  ) {
    this.#people = peopleIn(replay.setup);
    // Looking back is a player's doing, so there must be one.
    this.#isSofaEmpty = app.controls.seats.players.length === 0;
    if (this.#isSofaEmpty) app.controls.seats.fill(1);
    this.#screen = this.#viewFrom(replay.heroSeat);
  }

  listen({ presses, pointer }: InputFrame): void {
    const { screens, controls: { seats: { players } } } = this.app;
    this.#advancedAt ??= performance.now();
    const actions = presses.map(({ action }) => action);
    const wish = this.#pane.hud.spots.point(pointer);
    if (typeof wish === "object") this.#seek(wish.seconds);
    else if (pointer.clicked) actions.push(wish ?? "playOrStop");
    // Esc is cancel too, but pauses.
    const goesBack = screens.bottom !== this && actions.includes("cancel") &&
      !actions.includes("playOrStop");
    if (pointer.rightClicked || goesBack) actions.push("leave");
    if (pointer.wheel) actions.push(pointer.wheel > 0 ? "up" : "down");
    for (const action of actions) this.#act(action);
    this.#pane.rig.isLookingBack = players.some(({ isLookingBack }) => isLookingBack);
    // Nobody drives, but taps are forgotten only as a command is taken.
    for (const player of players) player.command();
    if (this.quitAtEnd && this.#seconds === this.replay.seconds) screens.pop(this);
  }

  show(frame: Frame): Picture["views"] {
    const { app: { sound, controls }, replay } = this;
    const now = performance.now();
    const elapsed = this.isLive ? (now - (this.#advancedAt ?? now)) / 1000 : 0;
    this.#advancedAt &&= now;
    this.#window = frame.window;
    const events = this.#playTo(Math.min(replay.seconds, this.#seconds + elapsed * this.#speed));
    this.isLive &&= this.#seconds < replay.seconds;
    sound.setPaused(!this.isLive);
    sound.hear(this.#screen.scene, events, this.#screen.listeners, "race");

    const bar = {
      seconds: this.#seconds,
      totalSeconds: replay.seconds,
      speed: this.#speed,
      camera: this.#pane.rig.title,
      paused: !this.isLive,
    };
    const captions = { legend: controls.lastUsed.legend, players: this.#people, replay: bar };
    this.#screen.drawHuds(frame, () => captions, this.#isDebugging ? NO_INSIGHT : undefined);
    return this.#screen.views;
  }

  /** All that it shows is in its HUD. */
  draw(): void {}

  close(): void {
    if (this.#isSofaEmpty) this.app.controls.seats.clear();
  }

  get #pane() {
    return this.#screen.panes[0];
  }

  #playOrStop(): void {
    if (this.#seconds === this.replay.seconds) this.#seek(0);
    this.isLive = !this.isLive;
    this.#advancedAt = performance.now();
  }

  #act(action: Action): void {
    const { rig, spectator } = this.#pane;
    switch (action) {
      case "playOrStop":
        this.#playOrStop();
        break;
      case "previous":
      case "next":
        this.#seek(this.#seconds + (action === "next" ? 1 : -1) * SEEK_SECONDS * this.#speed);
        break;
      case "up":
      case "down":
        this.#speed = SPEEDS[SPEEDS.indexOf(this.#speed) + (action === "up" ? 1 : -1)] ??
          this.#speed;
        break;
      case "follow":
        spectator.seat = spectator.watched = (spectator.seat + 1) % this.replay.setup.seats.length;
        break;
      case "camera":
        rig.name = nextOf(REPLAY_CAMERAS, rig.name);
        break;
      case "debug":
        this.#isDebugging = !this.#isDebugging;
        break;
      case "leave":
        this.app.screens.pop(this);
    }
  }

  #seek(seconds: number): void {
    const goal = clamp(seconds, 0, this.replay.seconds);
    const { spectator, rig } = this.#pane;
    this.#seconds = Math.max(0, goal - RUN_UP.seconds);
    this.#screen = this.#viewFrom(spectator.seat);
    this.#pane.rig.name = rig.name;
    while (this.#seconds < goal) this.#playTo(Math.min(goal, this.#seconds + RUN_UP.stepSeconds));
  }

  #viewFrom(seat: number): SplitScreen {
    const { app: { sound, display }, replay } = this;
    sound.enter(surroundingsOf(replay.course));
    const screen = new SplitScreen(
      display,
      replay.sceneAt(this.#seconds),
      [seat],
      replay.setup.mode,
    );
    screen.hasGhostlyRivals = replay.setup.mode === "trial";
    return screen;
  }

  /** Gives the events on the way. */
  #playTo(seconds: number): GameEvent[] {
    const events = this.replay.eventsBetween(this.#seconds, seconds);
    this.#seconds = seconds;
    this.#screen.advance(this.replay.sceneAt(seconds), events, this.#window);
    return events;
  }
}
