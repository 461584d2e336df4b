// All that the game asks of the mixer. The mixer does it, and `Orders` carries it across threads.

import type { Vec3 } from "../scene/mod.ts";
import { CLIP_NAMES } from "./clips.ts";

export const PLAYLISTS = ["menu", "match", "smash", "heist"] as const;
export type Playlist = typeof PLAYLISTS[number];

export const NO_CLIP = -1;

/** What a desk is given is only borrowed, so callers fill in the same objects again and again. */
export interface Desk {
  /** Starts a frame of the world. Its ears and its loops follow, and then `endFrame`. */
  beginFrame(frame: Frame): void;
  addEar(ear: Ear): void;
  /** Keeps a loop going for this frame. It is known by its clip and its owner. */
  hold(source: Source): void;
  /** The loops that were not held die away. */
  endFrame(): void;
  /** Plays a clip once, in the world. */
  play(source: Source): void;
  /** Plays a clip once, over the world: from no direction, and even in a pause. */
  signal(source: Source): void;
  /** Everything in the world dies away. */
  clear(): void;
  /** Speaks a recording of the announcer's, after any that are waiting. */
  speak(recording: number): void;
  hush(): void;
}

/** What stays as it is set. */
export class Faders {
  music = 1;
  effects = 1;
  voice = 1;
  /** An index of `PLAYLISTS`, or -1. */
  playlist = -1;
  /** 0 or 1. */
  paused = 0;
  /** By the index of each clip's name: 1 to hold it in memory. */
  stock = new Uint8Array(CLIP_NAMES.length);
}

export class Frame {
  /** How loud the world is, 0..1. */
  level = 1;
  /** How much it rings, 0..1. */
  echo = 0;
  /** The world's seconds for each real one. */
  tempo = 1;
}

export class Ear {
  readonly position: Vec3 = [0, 0, 0];
  readonly velocity: Vec3 = [0, 0, 0];
  /** Which way it faces on the map, as a unit vector. */
  aheadX = 0;
  aheadZ = -1;
}

export class Source {
  clip = NO_CLIP;
  /** A loop of the same length, played in step with it, and how much of the sound is that one's. */
  blendClip = NO_CLIP;
  blend = 0;
  owner = 0;
  gain = 1;
  /** 1 plays it as it was recorded. */
  rate = 1;
  /** Above 0, a held clip starts again this often. */
  beatsPerSecond = 0;
  /** It is at about its full level within this distance. With 0 it has no place, and is always so. */
  reachMetres = 0;
  /** When voices run short, those with the least priority times loudness give way. */
  priority = 1;
  readonly position: Vec3 = [0, 0, 0];
  readonly velocity: Vec3 = [0, 0, 0];

  copy(other: Source): void {
    this.clip = other.clip;
    this.blendClip = other.blendClip;
    this.blend = other.blend;
    this.owner = other.owner;
    this.gain = other.gain;
    this.rate = other.rate;
    this.beatsPerSecond = other.beatsPerSecond;
    this.reachMetres = other.reachMetres;
    this.priority = other.priority;
    copyMotion(this, other);
  }
}

export interface Moving {
  position: Vec3;
  velocity: Vec3;
}

export function copyMotion(to: Moving, from: Moving): void {
  for (let axis = 0; axis < 3; axis++) {
    to.position[axis] = from.position[axis];
    to.velocity[axis] = from.velocity[axis];
  }
}
