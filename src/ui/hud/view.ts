// What the HUD is told about one player's view each frame.

import { vec3 } from "gl-matrix";
import type {
  Action,
  CourseMap,
  Legend,
  Point,
  Racer,
  Scene,
  Vec3,
  Viewport,
} from "../../scene/mod.ts";
import type { Preferences } from "../preferences.ts";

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
  legend: Legend;
  preferences: Preferences;
  /** Whose view it is, from 1, in split-screen only. */
  player?: number;
  /** The seats of all the people in the match, here or on the LAN, with those here first. */
  players: readonly number[];
  /** Shown under the course's title in the countdown. */
  modeTitle?: string;
  trial?: TrialView;
  /** How many gears the player's car has, if they are changed by hand. */
  manualGears?: number;
  /** Whether the player's vehicle floats. */
  canSwim?: boolean;
  /** What confirming does once the player is out, if it does anything. */
  confirmLabel?: string;
  replay?: ReplayView;
  debug?: DebugView;
}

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

export interface ReplayView {
  seconds: number;
  totalSeconds: number;
  /** 0.25 to 8. */
  speed: number;
  camera: string;
  paused: boolean;
}

/** What a click on a replay's controls asks for: an action, or a time to go to. */
export type ReplayWish = Action | { seconds: number };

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

/** Still racing, and not held by a guard. */
export function isInPlay({ racers, heist }: Scene, seat: number): boolean {
  return racers[seat].standing.status === "racing" && !heist?.thieves[seat].isHeld;
}

/** Whether the camera follows the player's own boat, live and still in play. */
export function isDriving({ scene, seat, watched, replay }: HudView): boolean {
  return seat === watched && !replay && isInPlay(scene, seat);
}

/** The number of the person in a seat. A bot has none, and nor has a person who is alone. */
export function playerIn(players: readonly number[], seat: number): number | undefined {
  return players.length > 1 && players.includes(seat) ? players.indexOf(seat) + 1 : undefined;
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
