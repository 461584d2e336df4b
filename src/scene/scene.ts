// What is where at one instant, as plain data. The picture and the HUD are made from this alone.

import type { Colour, Point, Quat, Vec3 } from "./geometry.ts";
import type { GroundName } from "./ground.ts";
import type { HeistScene } from "./heist.ts";
import type { Cloud, Lantern } from "./lantern.ts";
import type { Sea } from "./sea.ts";
import type { SmashScene } from "./smash.ts";
import type { Weather } from "./weather.ts";

export const TICKS_PER_SECOND = 60;

export interface Scene {
  /** Since tick 0. The waves run on this clock. */
  seconds: number;
  /** Since the start signal, so negative during the countdown. */
  raceSeconds: number;
  phase: "countdown" | "racing" | "over";
  /** How long those still racing have left, once the end is near enough to show. */
  secondsLeft: number | null;
  /** Until the last racer drops out, in a mode where that happens. */
  secondsToDrop: number | null;
  laps: number;
  /** Missing this many gates disqualifies. */
  missedGateLimit: number;
  sea: Sea;
  weather: Weather;
  /** By seat. */
  racers: Racer[];
  things: Thing[];
  lanterns?: Lantern[];
  clouds?: Cloud[];
  smash?: SmashScene;
  heist?: HeistScene;
}

export type RacerStatus =
  | "racing"
  | "finished"
  | "disqualified"
  | "eliminated"
  | "caught"
  | "unfinished";

export interface Racer {
  name: string;
  colour: Colour;
  body: Body;
  motion: Motion;
  standing: Standing;
  /** The power-up that it holds, by the name of its icon, and how many uses are left. */
  item: { name: string; count: number } | null;
  /** What is about to hit it, soonest first. */
  threats: Threat[];
}

export interface Threat {
  /** The name of its icon. */
  name: string;
  position: Vec3;
  seconds: number;
}

/** Anything else that moves or comes and goes: a crate, a rocket, a shield, a ghost. */
export interface Thing {
  /** The same for as long as it lasts, and not soon used again. */
  id: number;
  body: Body;
  scale: number;
  velocity: Vec3;
  paint: Colour;
  /** Below 1 it is drawn as glass. */
  opacity: number;
  /** What it leaves behind it. */
  trail: "smoke" | "sparkle" | "column" | null;
  /** Its icon on the minimap, if it shows there. */
  marker: string | null;
  /** The one seat whose views show it. */
  onlyFor?: number;
}

/** A model in the world. */
export interface Body {
  model: string;
  position: Vec3;
  rotation: Quat;
  parts: Part[];
  /** For a skinned model, the animations that are blended. Their weights add up to 1. */
  pose?: Clip[];
}

export interface Clip {
  name: string;
  /** How many times it has played, which only grows, so that it can be blended. */
  turns: number;
  weight: number;
}

/** A model fixed to each of its parent's sockets of that name, and turned there. */
export interface Part {
  model: string;
  socket: string;
  rotation: Quat;
  /** Metres above the socket, as a wheel rides on its spring. */
  lift?: number;
}

/** How a vehicle is moving, for cameras, spray and dials. */
export interface Motion {
  velocity: Vec3;
  /** 0..1 */
  throttle: number;
  /** How much of the hull is in the water, 0..1. */
  wetness: number;
  /** -1 while drifting left, 1 right, otherwise 0. */
  drift: number;
  /** The boost meter, 0..1. It fills in a drift and drains while `boosting`. */
  boost: number;
  /** How many of the meter's three steps are charged, or were when the boost fired. */
  boostLevel: number;
  boosting: boolean;
  /** 0..1 */
  slipstream: number;
  /** Whether it has just been hit or rescued, and cannot be hit again yet. */
  immune: boolean;
  /** Changes whenever the vehicle is put somewhere else, so nothing is smoothed across that. */
  teleports: number;
  wheels?: Wheels;
  /** For someone on foot: how high the highest point that can be seen is above the ground. */
  statureMetres?: number;
}

export interface Wheels {
  /** From 1, or -1 in reverse. */
  gear: number;
  /** 0 at idle, 1 at the limit. */
  revs: number;
  isBraking: boolean;
  /** The share of the wheels that are on the ground. */
  contact: number;
  /** How hard the tyres slide or spin, 0..1. */
  skid: number;
  ground: GroundName;
}

export interface Standing {
  /** From 1. */
  place: number;
  status: RacerStatus;
  /** The lap being driven, from 1. */
  lap: number;
  /** Seconds, once finished. */
  time: number | null;
  lastLapSeconds: number | null;
  bestLapSeconds: number | null;
  missedGates: number;
  /** How much longer the engine is held back for a missed gate. */
  penaltySeconds: number;
  /** The gates that may be taken next, as indices of the course's gates: two or more at a fork. */
  nextGates: number[];
  warning: "wrong-way" | "off-course" | null;
}

/** What a minimap shows of a course. */
export interface CourseMap {
  /** The map is a square of this side, centred on the origin. */
  sizeMetres: number;
  /** Ground height in metres: `samples` rows from north to south, with the sea below 0. */
  heights: Float32Array;
  samples: number;
  /** Indices of `GROUND_NAMES`, in rows as the heights are, where the ground is painted. */
  ground?: { cells: Uint8Array; samples: number };
  /** The outlines of what stands in the way. */
  walls?: Point[][];
  /** The way from each gate to each that can follow it. */
  legs: Point[][];
  /** Gate 0 is the start and finish line. */
  gates: { left: Point; right: Point }[];
}
