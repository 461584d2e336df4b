// Plays a replay: pause, seek, slow and fast, any racer, any camera.

import { clamp } from "../../game/mod.ts";
import type { Action, Controls } from "../../input/mod.ts";
import type { Replay } from "../../match/mod.ts";
import type { Display } from "../display.ts";
import type { Screen } from "../frame_loop.ts";
import { nextOf, type RaceView, REPLAY_CAMERAS } from "../race_view.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SEEK_SECONDS = 5;

/** After a seek, this much is played unseen, so that wakes and spray are already there. */
const RUN_UP = { seconds: 2, stepSeconds: 0.05 };

export class ReplayScreen implements Screen {
  isPaused = false;
  isDone = false;
  readonly #replay: Replay;
  readonly #display: Display;
  readonly #controls: Controls;
  readonly #quitAtEnd: boolean;
  #view: RaceView;
  #seconds = 0;
  #speed = 1;
  #aspect = 1;
  #isDebugging = false;
  /** By `performance.now`. */
  #advancedAt?: number;

  constructor(replay: Replay, display: Display, controls: Controls, quitAtEnd: boolean) {
    this.#replay = replay;
    this.#display = display;
    this.#controls = controls;
    this.#quitAtEnd = quitAtEnd;
    this.#view = display.view(replay.sceneAt(0), replay.heroSeat);
  }

  begin(): void {
    this.#advancedAt = performance.now();
  }

  listen(actions: Action[]): void {
    for (const action of actions) this.#act(action);
    this.#view.isLookingBack = this.#controls.isLookingBack;
    // Nobody drives, but taps are forgotten only as a command is taken.
    this.#controls.command();
  }

  advance(aspect: number): void {
    const now = performance.now();
    const elapsed = this.isPaused ? 0 : (now - (this.#advancedAt ?? now)) / 1000;
    this.#advancedAt &&= now;
    this.#aspect = aspect;
    this.#playTo(Math.min(this.#replay.seconds, this.#seconds + elapsed * this.#speed));
    if (this.#seconds < this.#replay.seconds) return;
    this.isPaused = true;
    this.isDone ||= this.#quitAtEnd;
  }

  draw(target: GPUTexture): void {
    const { camera } = this.#view;
    const replay = {
      seconds: this.#seconds,
      totalSeconds: this.#replay.seconds,
      speed: this.#speed,
      camera,
    };
    const insight = this.#isDebugging
      ? { lines: [], botStates: [], tickMicroseconds: 0 }
      : undefined;
    this.#view.draw(
      target,
      { device: this.#controls.device, paused: this.isPaused, replay },
      insight,
    );
  }

  #act(action: Action): void {
    const view = this.#view;
    switch (action) {
      case "confirm":
      case "pause":
      case "playOrStop":
        if (this.#seconds === this.#replay.seconds) this.#seek(0);
        this.isPaused = !this.isPaused;
        break;
      case "previous":
      case "next":
        this.#seek(this.#seconds + (action === "next" ? 1 : -1) * SEEK_SECONDS * this.#speed);
        break;
      case "faster":
      case "slower":
        this.#speed = SPEEDS[SPEEDS.indexOf(this.#speed) + (action === "faster" ? 1 : -1)] ??
          this.#speed;
        break;
      case "follow":
        view.seat = view.watched = (view.watched + 1) % view.scene.racers.length;
        break;
      case "camera":
        view.camera = nextOf(REPLAY_CAMERAS, view.camera);
        break;
      case "debug":
        this.#isDebugging = !this.#isDebugging;
        break;
      case "leave":
        this.isDone = true;
    }
  }

  #seek(seconds: number): void {
    const goal = clamp(seconds, 0, this.#replay.seconds);
    const { watched, camera } = this.#view;
    this.#seconds = Math.max(0, goal - RUN_UP.seconds);
    this.#view = this.#display.view(this.#replay.sceneAt(this.#seconds), watched);
    this.#view.camera = camera;
    while (this.#seconds < goal) this.#playTo(Math.min(goal, this.#seconds + RUN_UP.stepSeconds));
  }

  #playTo(seconds: number): void {
    const events = this.#replay.eventsBetween(this.#seconds, seconds);
    this.#seconds = seconds;
    this.#view.advance(this.#replay.sceneAt(seconds), events, this.#aspect);
  }
}
