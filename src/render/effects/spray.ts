// Throws particles from moving boats, from things and from events.

import { vec3 } from "gl-matrix";
import type { Heightfield } from "../../course/mod.ts";
import type { Body, GameEvent, Racer, Scene, Vec3 } from "../../scene/mod.ts";
import { BURSTS, type Volley } from "./bursts.ts";
import { AIR, BOW, EXHAUST, type Jet, PROPELLER, SKID, SPARK, TRAILS } from "./jets.ts";
import type { Particles, ParticleStyle } from "./particles.ts";
import { DROPLETS, FLAMES, FROTH, SPARKS, WIND } from "./styles.ts";

const FULL_SPEED_METRES_PER_SECOND = 28;

/** Spray thins out beyond this distance from the eye, and grows coarser to make up for it. */
const FULL_SPRAY_METRES = 10;
const FURTHEST_METRES = 110;

const STRONGEST_BURST = 1.2;
const WET_BELOW_METRES = 4;
const BURST_GRAIN = 1.35;

export class Spray {
  readonly #particles: Particles;
  readonly #random: () => number;
  readonly #terrain: Heightfield;
  readonly #density: number;
  readonly #position: Vec3 = [0, 0, 0];
  readonly #velocity: Vec3 = [0, 0, 0];

  constructor(particles: Particles, random: () => number, density: number, terrain: Heightfield) {
    this.#terrain = terrain;
    this.#particles = particles;
    this.#random = random;
    this.#density = density;
  }

  advance(scene: Scene, events: readonly GameEvent[], eye: Vec3, seconds: number): void {
    for (const racer of scene.racers) {
      const share = this.#shareAt(racer.body.position, eye);
      if (share > 0) this.#trail(racer, share, seconds);
    }
    for (const { body, velocity, trail } of scene.things) {
      if (!trail) continue;
      // A trail is a warning, so it thins less than spray does.
      const share = Math.sqrt(this.#shareAt(body.position, eye));
      for (const [jet, style] of TRAILS[trail]) {
        this.#run(jet, style, body, velocity, 1, 1, share, seconds);
      }
    }
    for (const event of events) this.#burst(event, scene, this.#shareAt(event.position, eye));
  }

  #shareAt(position: Vec3, eye: Vec3): number {
    const metres = vec3.distance(position, eye);
    return metres > FURTHEST_METRES ? 0 : Math.min(1, FULL_SPRAY_METRES / metres);
  }

  #trail(racer: Racer, share: number, seconds: number): void {
    const { velocity, wetness, throttle, drift, boostLevel, boosting, slipstream } = racer.motion;
    const pace = Math.min(1.2, vec3.length(velocity) / FULL_SPEED_METRES_PER_SECOND);
    const wash = wetness > 0 ? pace : 0;
    const run = (jet: Jet, style: ParticleStyle, side: number, strength: number) =>
      this.#run(jet, style, racer.body, velocity, side, strength, share, seconds);

    for (const side of [-1, 1]) {
      run(BOW, DROPLETS, side, wash);
      run(BOW, FROTH, side, wash * 0.85);
      if (drift && boostLevel > 0) run(SPARK, SPARKS[boostLevel - 1], side, 1);
      if (share > 0.9) run(AIR, WIND, side, boosting ? 1 : slipstream);
    }
    if (wetness > 0) {
      run(PROPELLER, DROPLETS, 1, throttle * (0.6 + 0.4 * pace));
      run(PROPELLER, FROTH, 1, throttle * 0.75);
    }
    if (drift) {
      run(SKID, DROPLETS, -drift, wash);
      run(SKID, FROTH, -drift, wash * 0.8);
    }
    if (boosting) run(EXHAUST, FLAMES[Math.max(0, boostLevel - 1)], 1, 1);
  }

  #run(
    jet: Jet,
    style: ParticleStyle,
    body: Body,
    carried: Vec3,
    side: number,
    strength: number,
    share: number,
    seconds: number,
  ): void {
    const position = this.#position, velocity = this.#velocity;
    const count = jet.perSecond * strength * share * this.#density * seconds;
    for (let left = Math.floor(count + this.#random()); left > 0; left--) {
      for (let axis = 0; axis < 3; axis++) {
        const mirror = axis === 0 ? side : 1;
        position[axis] = mirror * (jet.at[axis] + jet.scatter[axis] * this.#spread());
        velocity[axis] = strength *
          (mirror * jet.push[axis] * (1 + 0.4 * this.#spread()) + 0.6 * this.#spread());
      }
      const secondsAgo = seconds * this.#random();
      vec3.add(position, vec3.transformQuat(position, position, body.rotation), body.position);
      vec3.scaleAndAdd(position, position, carried, -secondsAgo);
      vec3.transformQuat(velocity, velocity, body.rotation);
      vec3.scaleAndAdd(velocity, velocity, carried, jet.keeps);
      this.#particles.throw(style, position, velocity, this.#grain(share), secondsAgo);
    }
  }

  #burst({ kind, seat, position, amount }: GameEvent, { racers }: Scene, share: number): void {
    const burst = BURSTS[kind];
    if (!burst) return;
    const ratio = burst.fullAt ? amount / burst.fullAt : 1;
    const [size, strength] = burst.foams ? [ratio, 1] : [1, Math.min(STRONGEST_BURST, ratio)];
    const [x, , z] = racers[seat]?.motion.velocity ?? [0, 0, 0];
    const carried: Vec3 = [burst.keeps * x, 0, burst.keeps * z];
    const isAtSea = position[1] < WET_BELOW_METRES &&
      this.#terrain.heightAt(position[0], position[2]) < 0;
    for (const volley of burst.volleys) {
      if (volley.wet && !isAtSea) continue;
      this.#volley(volley, position, carried, size, strength, share);
    }
  }

  #volley(
    volley: Volley,
    [x, y, z]: Vec3,
    carried: Vec3,
    size: number,
    strength: number,
    share: number,
  ): void {
    const { styles, ringMetres, aboveMetres, out, up } = volley;
    // What gives a burst its shape is the same at any distance and on any tier.
    const isSpray = !styles[0].solid && !styles[0].urgent;
    const count = Math.floor(volley.count * strength * (isSpray ? share * this.#density : 1));
    const scale = size * (isSpray ? BURST_GRAIN * this.#grain(share) : 1);
    const speedIn = ([least, most]: Volley["out"]) =>
      (least + (most - least) * this.#random()) * size * Math.sqrt(strength);
    for (let index = 0; index < count; index++) {
      const angle = 2 * Math.PI * (index + this.#random()) / count;
      const east = Math.cos(angle), south = Math.sin(angle);
      const ring = ringMetres * size, speed = speedIn(out);
      vec3.set(this.#position, x + ring * east, y + aboveMetres * size, z + ring * south);
      vec3.set(this.#velocity, carried[0] + east * speed, speedIn(up), carried[2] + south * speed);
      this.#particles.throw(
        styles[index % styles.length],
        this.#position,
        this.#velocity,
        scale,
        0,
      );
    }
  }

  /** Fewer particles are bigger ones. */
  #grain(share: number): number {
    return (share * this.#density) ** -0.3;
  }

  #spread(): number {
    return 2 * this.#random() - 1;
  }
}
