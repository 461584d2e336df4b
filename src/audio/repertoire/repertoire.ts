import type { Scene } from "../../scene/mod.ts";
import type { Commentary } from "../announcer/calls.ts";
import type { Effect, EventEffects } from "./effects.ts";
import type { Loop } from "./loops.ts";

/** All that is heard of one kind of match, but for its vehicles and its surroundings. */
export interface Repertoire {
  events: EventEffects;
  /** For `item-used`, by what the racer was holding. */
  items?: Record<string, Effect[]>;
  /** By model. They grow and fade with the thing's scale. */
  things?: Record<string, ThingLoop>;
  moods?: Mood[];
  /** Without it, the announcer is silent. */
  commentary?: Commentary;
}

export interface ThingLoop extends Loop {
  rate: number;
}

/** A loop that has no place, and is as strong as it is for whichever player it is strongest. */
export interface Mood extends Loop {
  /** 0..1 */
  strength(scene: Scene, seat: number): number;
  /** Each pair is at no strength and at full strength. */
  levels: [number, number];
  rates?: [number, number];
  beatsPerSecond?: [number, number];
}
