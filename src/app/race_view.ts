// One view of one race: the camera, the world and the HUD. Races, replays and photos all draw
// through this.

import type { Course } from "../course/mod.ts";
import { clamp, type Track } from "../game/mod.ts";
import type { Insight } from "../match/mod.ts";
import { type Camera, View } from "../render/mod.ts";
import { DrawList, type GameEvent, type Scene } from "../scene/mod.ts";
import { type Font, Hud, type HudView } from "../ui/mod.ts";
import { BOOMS, ChaseCamera } from "./cameras/chase.ts";
import { cockpitCamera, withoutPilot } from "./cameras/cockpit.ts";
import { TracksideCamera } from "./cameras/trackside.ts";
import type { Display } from "./display.ts";

export const DRIVING_CAMERAS = ["Chase", "Near", "Cockpit"] as const;
export const REPLAY_CAMERAS = [...DRIVING_CAMERAS, "Trackside"] as const;
export type CameraName = typeof REPLAY_CAMERAS[number];

/** What a screen adds to the HUD. */
export type Captions = Omit<
  HudView,
  "scene" | "seat" | "watched" | "viewport" | "project" | "debug"
>;

/** The longest step that effects take, so that a stalled frame does not fling them about. */
const LONGEST_STEP_SECONDS = 0.2;
const TIMING_SMOOTHING = 0.1;

export class RaceView {
  /** The seat whose HUD it shows, and the one that its camera follows. */
  seat: number;
  watched: number;
  camera: CameraName = "Chase";
  isLookingBack = false;

  readonly #display: Display;
  readonly #track: Track;
  readonly #hud: Hud;
  readonly #chase: ChaseCamera;
  readonly #trackside: TracksideCamera;
  readonly #list = new DrawList();
  #scene: Scene;
  #shot!: Camera;
  #drawnAt = performance.now();
  #frameMilliseconds = 0;

  constructor(display: Display, font: Font, course: Course, first: Scene, seat: number) {
    this.#display = display;
    this.#track = course.track;
    this.#hud = new Hud(font, course.map, course.title);
    this.#chase = new ChaseCamera(course.track);
    this.#trackside = new TracksideCamera(course.track);
    this.#scene = first;
    this.seat = this.watched = seat;
    display.renderer.clearEffects();
  }

  get scene(): Scene {
    return this.#scene;
  }

  /** `shot` takes the place of the chosen camera. */
  advance(scene: Scene, events: readonly GameEvent[], aspect: number, shot?: Camera): void {
    const seconds = clamp(scene.seconds - this.#scene.seconds, 0, LONGEST_STEP_SECONDS);
    // The chase camera keeps up even while unused, so that switching to it is a clean cut.
    this.#chase.boom = this.isLookingBack
      ? BOOMS.lookBack
      : this.camera === "Near"
      ? BOOMS.near
      : BOOMS.chase;
    const chase = this.#chase.follow(scene, this.watched, events, seconds, aspect);
    const camera = shot || this.isLookingBack ? "Chase" : this.camera;
    this.#scene = camera === "Cockpit" ? withoutPilot(scene, this.watched) : scene;
    if (camera === "Cockpit") this.#shot = cockpitCamera(this.#track, scene, this.watched, aspect);
    else if (camera === "Trackside") {
      this.#shot = this.#trackside.follow(scene, this.watched, aspect);
    } else this.#shot = shot ?? chase;
    this.#hud.notice(events);
    this.#display.renderer.advance(scene, events, this.#shot.eye, seconds);
  }

  /** With an `insight`, it shows the debug overlay. */
  draw(target: GPUTexture, captions: Captions, insight?: Insight): void {
    const now = performance.now();
    this.#frameMilliseconds += (now - this.#drawnAt - this.#frameMilliseconds) * TIMING_SMOOTHING;
    this.#drawnAt = now;

    const { renderer } = this.#display;
    const { width, height } = target;
    const view = new View(this.#shot, width, height);
    this.#list.clear();
    this.#hud.draw(this.#list, {
      ...captions,
      scene: this.#scene,
      seat: this.seat,
      watched: this.watched,
      viewport: { x: 0, y: 0, width, height },
      project: (point) => view.project(point),
      debug: insight &&
        { ...insight, ...renderer.counters, frameMilliseconds: this.#frameMilliseconds },
    });
    renderer.draw(target, this.#scene, view, this.#list, insight?.lines);
  }
}

/** The item after or before `current`, round and round; the first if it is not there. */
export function nextOf<Item>(items: readonly Item[], current: Item, step: 1 | -1 = 1): Item {
  const index = items.indexOf(current);
  return items.at(index < 0 ? 0 : (index + step) % items.length)!;
}
