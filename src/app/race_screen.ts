// What one player sees of one race: the camera, the world and the HUD. The window and `photo` both
// draw through this.

import type { Course } from "../course/mod.ts";
import { type Camera, type Renderer, View } from "../render/mod.ts";
import { DrawList, type GameEvent, type Scene } from "../scene/mod.ts";
import { type Font, Hud, type HudView } from "../ui/mod.ts";
import { ChaseCamera } from "./chase_camera.ts";

/** A player who is out stays with their own boat for as long as the HUD announces why. */
const LINGER_SECONDS = 5;

/** The longest step that effects take, so that a stalled frame does not fling them about. */
const LONGEST_STEP_SECONDS = 0.2;

export class RaceScreen {
  readonly #renderer: Renderer;
  readonly #hud: Hud;
  readonly #chase: ChaseCamera;
  readonly #seat: number;
  readonly #list = new DrawList();
  #scene: Scene;
  #camera!: Camera;
  #watched: number;
  /** When the racer being watched stopped racing. */
  #outSince = Infinity;

  constructor(renderer: Renderer, font: Font, course: Course, first: Scene, seat: number) {
    this.#renderer = renderer;
    this.#hud = new Hud(font, course.map, course.title);
    this.#chase = new ChaseCamera(course.track);
    this.#scene = first;
    this.#seat = this.#watched = seat;
  }

  get isPlayerOut(): boolean {
    return this.#scene.racers[this.#seat].standing.status !== "racing";
  }

  advance(scene: Scene, events: readonly GameEvent[], aspect: number): void {
    const seconds = Math.max(
      0,
      Math.min(LONGEST_STEP_SECONDS, scene.seconds - this.#scene.seconds),
    );
    this.#scene = scene;
    if (scene.racers[this.#watched].standing.status !== "racing") {
      this.#outSince = Math.min(this.#outSince, scene.seconds);
      if (scene.seconds - this.#outSince > LINGER_SECONDS) this.watchAnother(1);
    }
    this.#camera = this.#chase.follow(scene, this.#watched, events, seconds, aspect);
    this.#hud.notice(events);
    this.#renderer.advance(scene, events, this.#camera.eye, seconds);
  }

  /** Once the player is out, moves down or up the order of those who are still racing. */
  watchAnother(step: 1 | -1): void {
    const { racers } = this.#scene;
    const racing = racers.filter(({ standing }) => standing.status === "racing")
      .sort((a, b) => a.standing.place - b.standing.place);
    if (!this.isPlayerOut || racing.length === 0) return;
    const now = racing.indexOf(racers[this.#watched]);
    this.#watched = racers.indexOf(racing.at(now < 0 ? 0 : (now + step) % racing.length)!);
    this.#outSince = Infinity;
  }

  draw(target: GPUTexture, prompts: Pick<HudView, "device" | "paused">): void {
    const { width, height } = target;
    const view = new View(this.#camera, width, height);
    this.#list.clear();
    this.#hud.draw(this.#list, {
      ...prompts,
      scene: this.#scene,
      seat: this.#seat,
      watched: this.#watched,
      viewport: { x: 0, y: 0, width, height },
      project: (point) => view.project(point),
    });
    this.#renderer.draw(target, this.#scene, view, this.#list);
  }
}
