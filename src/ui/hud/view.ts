// What the HUD is told about one player's view each frame.

import type { CourseMap, Point, Racer, Scene, Vec3 } from "../../scene/mod.ts";
import type { Viewport } from "../painter.ts";
import type { Device } from "../prompts.ts";

/** Where a point of the world shows, in pixels from the surface's top left. */
export interface Projected {
  x: number;
  y: number;
  /** Metres ahead of the camera. Behind it, `x` still lies to the point's side of the middle. */
  depth: number;
}

export interface HudView {
  scene: Scene;
  /** The player's. */
  seat: number;
  /** Whom the camera follows: someone else, once the player is out. */
  watched: number;
  viewport: Viewport;
  project(point: Vec3): Projected;
  device: Device;
  paused: boolean;
}

export function watchedRacer({ scene, watched }: HudView): Racer {
  return scene.racers[watched];
}

export function gateCentre({ left, right }: CourseMap["gates"][number]): Point {
  return [(left[0] + right[0]) / 2, (left[1] + right[1]) / 2];
}

export function byPlace({ racers }: Scene): Racer[] {
  return racers.toSorted((a, b) => a.standing.place - b.standing.place);
}
