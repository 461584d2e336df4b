// What the CPU knows of particles: when and where each jet threw a batch of them. The GPU works out
// every particle from that and its age, so time passes here at no cost for each particle.

import { quat, vec3 } from "gl-matrix";
import type { Quat, Vec3 } from "../../scene/mod.ts";
import type { ParticleTier } from "./particle_tiers.ts";
import { Claim, type Jet } from "./style.ts";

const MOST_BATCHES = 2048;

/** Spray leaves this share of a list free, so that a blast always has a place in it. */
const RESERVED_SHARE = 0.1;

/** What a jet is fixed to, at the instant when a batch begins. */
export interface Source {
  position: Vec3;
  rotation: Quat;
  velocity: Vec3;
  /** The air's velocity there. */
  wind: Vec3;
  /** Multiplies every length. */
  size: number;
  /** Multiplies how fast particles are thrown. */
  strength: number;
  /** The only view that shows it, or -1. */
  slot: number;
}

export interface Batch extends Source {
  jet: Jet;
  /** Before the tier and the distance have had their say. */
  count: number;
  ageSeconds: number;
  /** Its particles leave one after another over this time. */
  lastsSeconds: number;
  seed: number;
}

export function blankSource(): Source {
  return {
    position: [0, 0, 0],
    rotation: [0, 0, 0, 1],
    velocity: [0, 0, 0],
    wind: [0, 0, 0],
    size: 1,
    strength: 1,
    slot: -1,
  };
}

export function blankBatch(jet: Jet, seed = 0): Batch {
  const own = { jet, count: jet.count, ageSeconds: 0, lastsSeconds: 0, seed };
  return Object.assign(blankSource(), own);
}

export function hasRoom({ length }: unknown[], most: number, { claim }: Jet): boolean {
  return length < most * (claim === Claim.spray ? 1 - RESERVED_SHARE : 1);
}

export class Batches {
  /** Oldest first. */
  readonly alive: Batch[] = [];
  readonly #spare: Batch[] = [];
  readonly #hasFrills: boolean;
  #thrown = 0;

  constructor({ hasFrills }: ParticleTier) {
    this.#hasFrills = hasFrills;
  }

  throw(jet: Jet, source: Source, count: number, lastsSeconds: number, ageSeconds = 0): void {
    if (count <= 0 || (jet.isFrill && !this.#hasFrills)) return;
    if (!hasRoom(this.alive, MOST_BATCHES, jet)) return;
    const batch = this.#spare.pop() ?? blankBatch(jet);
    vec3.scaleAndAdd(batch.position, source.position, source.velocity, -ageSeconds);
    quat.copy(batch.rotation, source.rotation);
    vec3.copy(batch.velocity, source.velocity);
    vec3.copy(batch.wind, source.wind);
    batch.size = source.size;
    batch.strength = source.strength;
    batch.slot = source.slot;
    batch.jet = jet;
    batch.count = count;
    batch.ageSeconds = ageSeconds;
    batch.lastsSeconds = lastsSeconds;
    batch.seed = this.#thrown++ & 0xffff;
    this.alive.push(batch);
  }

  advance(seconds: number): void {
    let kept = 0;
    for (const batch of this.alive) {
      batch.ageSeconds += seconds;
      if (batch.ageSeconds < batch.lastsSeconds + batch.jet.seconds) this.alive[kept++] = batch;
      else this.#spare.push(batch);
    }
    this.alive.length = kept;
  }
}
