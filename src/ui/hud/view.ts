// What the HUD is told about one player's view each frame.

import { vec3 } from "gl-matrix";
import type { CourseMap, Point, Racer, Scene, Vec3, Viewport } from "../../scene/mod.ts";
import type { Device } from "../prompts.ts";

const FORWARDS = [0, 0, -1] as const;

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
  /** Shown under the course's title in the countdown. */
  modeTitle?: string;
  trial?: TrialView;
  records?: RecordsView;
  cup?: CupView;
  /** What shows once the race is over: the results, unless given. */
  page?: Page;
  /** What the confirming button does on that page. */
  confirmLabel?: string;
  replay?: ReplayView;
  notice?: Notice;
  debug?: DebugView;
}

export type Page = "results" | "records" | "cup" | "podium";

export interface MedalSeconds {
  gold: number;
  silver: number;
  bronze: number;
}

export interface TrialView {
  medalSeconds: MedalSeconds | null;
  ghostSeconds: number | null;
  /** The latest, negative when ahead, and the scene's `seconds` when it was taken. */
  split: { deltaSeconds: number; atSeconds: number } | null;
}

export interface RecordEntry {
  name: string;
  vehicle: string;
  seconds: number;
  /** YYYY-MM-DD. */
  date: string;
  earlierRules: boolean;
}

export interface RecordsView {
  title: string;
  /** Fastest first. */
  entries: readonly RecordEntry[];
  newIndex: number | null;
}

export interface CupRow {
  seat: number;
  points: number;
  /** Those of its points that the race just run gave. */
  gained: number;
}

export interface CupView {
  /** The race just run, from 1. */
  race: number;
  races: number;
  /** In the cup's order. */
  rows: readonly CupRow[];
}

export interface ReplayView {
  seconds: number;
  totalSeconds: number;
  /** 0.25 to 8. */
  speed: number;
  camera: string;
}

/** A brief line, timed from the scene's `seconds` when it was given. */
export interface Notice {
  text: string;
  atSeconds: number;
}

export interface DebugView {
  frameMilliseconds: number;
  tickMicroseconds: number;
  drawCalls: number;
  triangles: number;
  /** By seat, and null where a player drives. */
  botStates: readonly (string | null)[];
}

export function watchedRacer({ scene, watched }: HudView): Racer {
  return scene.racers[watched];
}

/** Whether the camera follows the player's own boat, live and still racing. */
export function isDriving({ scene, seat, watched, replay }: HudView): boolean {
  return seat === watched && !replay && scene.racers[seat].standing.status === "racing";
}

export function gateCentre({ left, right }: CourseMap["gates"][number]): Point {
  return [(left[0] + right[0]) / 2, (left[1] + right[1]) / 2];
}

/** In radians, clockwise from north. */
export function headingOf({ body }: Racer): number {
  const [east, , south] = vec3.transformQuat([0, 0, 0], FORWARDS, body.rotation);
  return Math.atan2(east, -south);
}

export function byPlace({ racers }: Scene): Racer[] {
  return racers.toSorted((a, b) => a.standing.place - b.standing.place);
}
