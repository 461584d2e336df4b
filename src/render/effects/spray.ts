// Throws particles from moving boats and cars, from things, from events and from the crests in a gale.

import { quat, vec3 } from "gl-matrix";
import { type Course, randomSource } from "../../course/mod.ts";
import {
  type Body,
  type GameEvent,
  GROUNDS,
  type Racer,
  type Scene,
  type Vec3,
  type Weather,
  type Wheels,
} from "../../scene/mod.ts";
import { type Batches, blankSource } from "./batches.ts";
import { BURSTS } from "./bursts.ts";
import { floorUnder, isLand, waterlineOf } from "./footing.ts";
import { CHARGES, EXHAUSTS, RUSH, SPINDRIFT, TAILPIPES, TRAILS, WASHES } from "./jets.ts";
import { type Kick, KICKS, PUDDLES } from "./land_jets.ts";
import type { Jet } from "./style.ts";

/** A stream is thrown this far ahead at a time, as if its source held its course. */
const BATCH_SECONDS = 0.08;

/** After a longer frame than this, the stream has a gap. */
const LONGEST_FRAME_SECONDS = 0.25;

/** How far off a body's trail can be seen, and the loose drops round a boat's sheets. */
const SEEN_METRES = { trail: 150, drops: 55 };

/** Air rushes past only for an eye that travels with the boat. */
const RUSH_WITHIN_METRES = 11;

const STRONGEST_BURST = 1.2;

/** A burst that is higher than this throws up neither water nor earth. */
const THROWS_WITHIN_METRES = 4;

/** Places ahead of each eye are tried, and blow if they are at this share of the waves' heights. */
const CRESTS = { triesPerSecond: 260, withinMetres: 50, leadSeconds: 1.6, height: 0.15 };

/** Wheels throw up all that they can from this speed, and are not worth a batch below that strength. */
const KICK = { fullMetresPerSecond: 22, weakest: 0.06 };

/** Past this much snow or rain, wheels throw that up instead of what it lies on. */
const COVERED = 0.5;

const AT_REST = blankSource();

export interface Eye {
  position: Vec3;
  velocity: Vec3;
}

export function isNear(eyes: Eye[], { position }: Body, metres = SEEN_METRES.trail): boolean {
  return eyes.some((eye) => vec3.distance(position, eye.position) < metres);
}

export class Spray {
  readonly #batches: Batches;
  readonly #track: Course["track"];
  readonly #random = randomSource(1);
  readonly #source = blankSource();
  /** How long ago the streams ran out. */
  #lateSeconds = 0;

  constructor(batches: Batches, { track }: Course) {
    this.#batches = batches;
    this.#track = track;
  }

  advance(scene: Scene, events: readonly GameEvent[], eyes: Eye[], seconds: number): void {
    vec3.set(this.#source.wind, scene.weather.windX, 0, scene.weather.windZ);
    for (const event of events) this.#burst(event, scene);
    this.#lateSeconds = Math.min(this.#lateSeconds + seconds, LONGEST_FRAME_SECONDS);
    if (this.#lateSeconds < 0) return;

    for (const racer of scene.racers) {
      const isVehicle = racer.motion.statureMetres === undefined;
      if (isVehicle && isNear(eyes, racer.body)) this.#trail(racer, eyes, scene.weather);
    }
    for (const { body, velocity, trail } of scene.things) {
      const jets = trail && TRAILS[trail];
      if (!jets || !isNear(eyes, body)) continue;
      this.#moveTo(body.position, velocity, body.rotation);
      this.#stream(jets, 1);
    }
    if (scene.weather.storm > 0) eyes.forEach((eye) => this.#tearCrests(scene, eye, eyes));
    this.#lateSeconds = -BATCH_SECONDS;
  }

  #trail({ body, motion }: Racer, eyes: Eye[], weather: Weather): void {
    const { velocity, wetness, drift, boostLevel, boosting, slipstream, wheels } = motion;
    this.#moveTo(body.position, velocity, body.rotation);
    if (wheels && wheels.contact > 0) {
      const { stream, rolling } = kickOf(wheels, wetness, weather);
      const pace = Math.min(1, vec3.length(velocity) / KICK.fullMetresPerSecond);
      const strength = Math.max(rolling * pace, wheels.skid * (0.5 + 0.5 * pace));
      if (strength > KICK.weakest) this.#stream(stream, strength);
    } else if (wetness > 0 && isNear(eyes, body, SEEN_METRES.drops)) {
      // A hull that slams down does not take its spray under with it.
      this.#source.velocity[1] = 0;
      this.#source.position[1] += waterlineOf(motion);
      for (const wash of WASHES) this.#stream(wash.spray, wash.strength(motion));
      this.#source.velocity[1] = velocity[1];
    }
    if (drift && boostLevel > 0) this.#stream(CHARGES[boostLevel - 1], 1);
    if (boosting) this.#stream((wheels ? TAILPIPES : EXHAUSTS)[Math.max(0, boostLevel - 1)], 1);
    eyes.forEach(({ position }, slot) => {
      if (vec3.distance(body.position, position) > RUSH_WITHIN_METRES) return;
      this.#source.slot = slot;
      this.#stream(RUSH, boosting ? 1 : slipstream);
    });
  }

  #stream(jets: Jet[], strength: number): void {
    const late = this.#lateSeconds, lasts = late + BATCH_SECONDS;
    this.#source.strength = strength;
    for (const jet of jets) {
      this.#batches.throw(jet, this.#source, jet.count * strength * lasts, lasts, late);
    }
  }

  #tearCrests({ sea, seconds, weather }: Scene, { position, velocity }: Eye, eyes: Eye[]): void {
    const tallest = sea.waves.reduce((sum, { heightMetres }) => sum + heightMetres, 0);
    // Eyes that race together see each other's.
    const company = eyes.filter((eye) =>
      vec3.distance(eye.position, position) < CRESTS.withinMetres
    );
    const perSecond = CRESTS.triesPerSecond * weather.storm / company.length;
    const near = (axis: number) =>
      position[axis] + velocity[axis] * CRESTS.leadSeconds +
      CRESTS.withinMetres * (2 * this.#random() - 1);
    for (let left = perSecond * (this.#lateSeconds + BATCH_SECONDS); left > 0; left--) {
      const x = near(0), z = near(2);
      const y = this.#track.waterHeight(x, z, seconds, sea);
      if (y < CRESTS.height * tallest || this.#track.terrain.heightAt(x, z) > 0) continue;
      this.#moveTo([x, y, z]);
      for (const jet of SPINDRIFT) this.#throwWhole(jet);
    }
  }

  #burst({ kind, seat, position, amount }: GameEvent, { racers, weather }: Scene): void {
    const { wheels, wetness } = racers[seat]?.motion ?? {};
    const burst = kind === "landing" && wheels
      ? kickOf(wheels, wetness, weather).landing
      : BURSTS[kind];
    if (!burst) return;
    const source = this.#source, ratio = burst.fullAt ? amount / burst.fullAt : 1;
    this.#moveTo(position, burst.foams ? undefined : racers[seat]?.motion.velocity);
    source.velocity[1] = 0;
    if (burst.foams) source.size = ratio;
    else source.strength = Math.sqrt(Math.min(STRONGEST_BURST, ratio));
    const medium = this.#mediumAt(position);
    for (const jet of burst.jets) if (!jet.madeOf || jet.madeOf === medium) this.#throwWhole(jet);
  }

  #mediumAt(position: Vec3): Jet["madeOf"] {
    const track = this.#track, [x, y, z] = position;
    const floor = isLand(track) ? floorUnder(track, position) : track.terrain.heightAt(x, z);
    if (y - Math.max(0, floor) > THROWS_WITHIN_METRES) return undefined;
    if (floor < 0 || track.ground.at(x, z) === GROUNDS.water) return "water";
    return isLand(track) ? "earth" : undefined;
  }

  #throwWhole(jet: Jet): void {
    const source = this.#source;
    this.#batches.throw(jet, source, jet.count * source.strength ** 2, jet.lastsSeconds);
  }

  #moveTo(position: Vec3, velocity = AT_REST.velocity, rotation = AT_REST.rotation): void {
    const source = this.#source;
    vec3.copy(source.position, position);
    vec3.copy(source.velocity, velocity);
    quat.copy(source.rotation, rotation);
    source.size = source.strength = 1;
    source.slot = -1;
  }
}

function kickOf({ ground }: Wheels, wading = 0, { snowCover, wetness }: Weather): Kick {
  if (wading > 0 || ground === "water") return KICKS.water;
  if (snowCover > COVERED) return KICKS.snow;
  const { thrown } = GROUNDS[ground];
  return wetness > COVERED && (thrown === "smoke" || thrown === "dust") ? PUDDLES : KICKS[ground];
}
