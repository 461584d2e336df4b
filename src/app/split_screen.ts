// One race as one to eight views, each with its own camera and HUD. Races, replays, photos and the
// menus' backdrop are all shown through this.

import { vec3 } from "gl-matrix";
import type { Listener } from "../audio/mod.ts";
import { clamp, type Mode } from "../game/mod.ts";
import type { Insight } from "../match/mod.ts";
import { type Camera, type Picture, View } from "../render/mod.ts";
import type { GameEvent, Scene, Thing, Vec3, Viewport } from "../scene/mod.ts";
import { drawDividers, Hud, type HudView, Overview } from "../ui/mod.ts";
import { CameraRig, type Shot } from "./cameras/rig.ts";
import type { Display } from "./display.ts";
import { aloneIn } from "./ghostly.ts";
import type { Frame } from "./screen.ts";
import { Spectator } from "./spectator.ts";
import { splitLayout } from "./split_layout.ts";

/** What a screen adds to one view's HUD. */
export type Captions = Omit<
  HudView,
  "scene" | "seat" | "watched" | "viewport" | "project" | "debug" | "preferences" | "player"
>;

export interface Pane {
  readonly rig: CameraRig;
  readonly spectator: Spectator;
  readonly hud: Hud;
}

/** The longest step that effects take, so that a stalled frame does not fling them about. */
const LONGEST_STEP_SECONDS = 0.2;
const TIMING_SMOOTHING = 0.1;

export class SplitScreen {
  readonly panes: Pane[];
  /** If set, this pane alone fills the window. */
  solo?: Pane;
  /** Where boats pass through one another, each view shows the others as ghosts. */
  hasGhostlyRivals = false;
  readonly #display: Display;
  #overview?: Overview;
  #scene: Scene;
  #shots: (Shot & { pane: Pane; view: View; viewport: Viewport })[] = [];
  #spare?: Viewport;
  #drawnAt = 0;
  #frameMilliseconds = 0;

  /** On the course that is loaded, with no wakes or announcements left over. */
  constructor(display: Display, first: Scene, seats: number[], mode: Mode) {
    const { font, course: { track, map, title } } = this.#display = display;
    this.#scene = first;
    this.panes = seats.map((seat) => ({
      rig: new CameraRig(track),
      spectator: new Spectator(seat),
      hud: new Hud(font, map, title, mode),
    }));
    display.renderer.clearEffects();
  }

  get scene(): Scene {
    return this.#scene;
  }

  get views(): Picture["views"] {
    return this.#shots.map(({ view, scene, pane: { rig, spectator } }) => ({
      view,
      scene: seenBy(
        this.hasGhostlyRivals ? aloneIn(scene, spectator.watched) : scene,
        spectator.watched,
      ),
      isSteady: rig.isComfortable,
    }));
  }

  get listeners(): Listener[] {
    return this.#shots.map(({ pane, camera: { eye, target } }) => ({
      seat: pane.spectator.watched,
      position: eye,
      ahead: vec3.normalize([0, 0, 0], vec3.subtract([0, 0, 0], target, eye)) as Vec3,
    }));
  }

  /** `staged` takes the place of every pane's own camera. */
  advance(scene: Scene, events: readonly GameEvent[], window: Viewport, staged?: Camera): void {
    const seconds = clamp(scene.seconds - this.#scene.seconds, 0, LONGEST_STEP_SECONDS);
    const panes = this.solo ? [this.solo] : this.panes;
    const layout = splitLayout(panes.length, window, this.#display.settings.display.twoPlayers);
    this.#scene = scene;
    this.#spare = layout.spare;
    this.#shots = panes.map((pane, index) => {
      const viewport = layout.views[index];
      const aspect = viewport.width / viewport.height;
      const shot = staged
        ? { camera: staged, scene }
        : pane.rig.follow(scene, pane.spectator.watched, events, seconds, aspect);
      pane.hud.notice(events);
      return { ...shot, pane, viewport, view: new View(shot.camera, viewport) };
    });
    const eyes = this.#shots.map(({ camera }) => camera.eye);
    this.#display.renderer.advance(scene, events, eyes, seconds);
  }

  /** With an `insight`, the first view has the debug panel. */
  drawHuds(frame: Frame, captionsOf: (pane: number) => Captions, insight?: Insight): void {
    const { list, window, seconds } = frame;
    const { preferences, font, course, renderer } = this.#display;
    const milliseconds = Math.min(1000, 1000 * (seconds - this.#drawnAt));
    this.#frameMilliseconds += (milliseconds - this.#frameMilliseconds) * TIMING_SMOOTHING;
    this.#drawnAt = seconds;
    const debug = insight &&
      { ...insight, ...renderer.counters, frameMilliseconds: this.#frameMilliseconds };

    const isSplit = this.#shots.length > 1;
    this.#shots.forEach(({ pane: { hud, spectator: { seat, watched } }, view, viewport }, index) =>
      hud.draw(list, {
        ...captionsOf(index),
        scene: this.#scene,
        seat,
        watched,
        viewport,
        preferences,
        player: isSplit ? seat + 1 : undefined,
        project: (point) => view.project(point),
        debug: index === 0 ? debug : undefined,
      })
    );
    if (!isSplit) return;
    const viewports = this.#shots.map(({ viewport }) => viewport);
    if (this.#spare) {
      const { players } = captionsOf(0);
      this.#overview ??= new Overview(font, course.map);
      this.#overview.draw(list, {
        scene: this.#scene,
        viewport: this.#spare,
        players,
        preferences,
      });
      viewports.push(this.#spare);
    }
    drawDividers(list, font, viewports, window);
  }
}

function seenBy(scene: Scene, seat: number): Scene {
  const isShown = ({ onlyFor = seat }: Thing) => onlyFor === seat;
  return scene.things.every(isShown) ? scene : { ...scene, things: scene.things.filter(isShown) };
}
