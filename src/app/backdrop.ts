// The race of bots that goes on behind the menus, on whichever course is loaded. It runs on this
// thread, which leaves the match's Worker free to sit in a lobby.

import type { Course } from "../course/mod.ts";
import { blendScenes, Match, randomSeed } from "../match/mod.ts";
import type { Picture } from "../render/mod.ts";
import { type GameEvent, type Scene, TICKS_PER_SECOND } from "../scene/mod.ts";
import type { App } from "./app.ts";
import { backdropSetup } from "./backdrop_match.ts";
import type { CameraName } from "./cameras/rig.ts";
import type { Frame, World } from "./screen.ts";
import { SplitScreen } from "./split_screen.ts";
import { surroundingsOf } from "./surroundings.ts";

/** It opens with the field already at speed. */
const OPENING_SECONDS = 9;
const LONGEST_STEP_SECONDS = 0.1;

/** Round and round, each on the racer in that place as it begins. */
const CUTS: { camera: CameraName; place: number; seconds: number }[] = [
  { camera: "Chase", place: 5, seconds: 9 },
  { camera: "Trackside", place: 3, seconds: 8 },
  { camera: "Near", place: 4, seconds: 8 },
  { camera: "Trackside", place: 1, seconds: 6 },
];

interface Running {
  course: Course;
  match: Match;
  screen: SplitScreen;
  /** The latest tick's, and the one before. */
  scenes: [Scene, Scene];
  seconds: number;
  cuts: number;
  nextCutAt: number;
}

export class Backdrop implements World {
  readonly isLive = false;
  #running?: Running;
  #shownAt = 0;

  constructor(private readonly app: App) {}

  /** Call it when something else is to be shown. A new race begins when this next is. */
  stop(): void {
    this.#running = undefined;
  }

  show({ window, seconds: now }: Frame): Picture["views"] {
    const { display, sound } = this.app;
    if (this.#running?.course !== display.course || this.#running.match.finalResult) {
      this.#running = this.#start(display.course);
    }
    const running = this.#running;
    const { match, screen } = running;
    running.seconds += Math.min(LONGEST_STEP_SECONDS, now - this.#shownAt);
    this.#shownAt = now;

    const events: GameEvent[] = [];
    const ticks = running.seconds * TICKS_PER_SECOND;
    match.advanceTo(running.seconds, () => {
      events.push(...match.events());
      if (ticks - match.tick < 2) running.scenes = [running.scenes[1], match.scene()];
    });
    const scene = blendScenes(...running.scenes, ticks - match.tick);
    if (running.seconds >= running.nextCutAt) cut(running, scene);
    screen.advance(scene, events, window);
    sound.hear(scene, events, screen.listeners, "backdrop");
    return screen.views;
  }

  #start(course: Course): Running {
    const { display, sound } = this.app;
    const setup = backdropSetup(course, randomSeed());
    display.expect(setup);
    const match = new Match(setup, course.track);
    match.advanceTo(OPENING_SECONDS);
    const scene = match.scene();
    const screen = new SplitScreen(display, scene, [0], setup.mode);
    // Text lies over it, and is hard to read on a picture that shakes.
    screen.panes[0].rig.isComfortable = true;
    sound.enter(surroundingsOf(course));
    sound.setPaused(false);
    sound.playMusic("menu");
    const seconds = OPENING_SECONDS;
    return { course, match, screen, scenes: [scene, scene], seconds, cuts: 0, nextCutAt: 0 };
  }
}

function cut(running: Running, { racers }: Scene): void {
  const { camera, place, seconds } = CUTS[running.cuts++ % CUTS.length];
  const [{ rig, spectator }] = running.screen.panes;
  rig.name = camera;
  spectator.watched = Math.max(0, racers.findIndex(({ standing }) => standing.place === place));
  running.nextCutAt = running.seconds + seconds;
}
