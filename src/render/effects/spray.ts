// Throws particles from moving boats and from events.

import { vec3 } from "gl-matrix";
import type { GameEvent, Racer, Scene, Vec3 } from "../../scene/mod.ts";
import type { Particles, ParticleStyle } from "./particles.ts";
import { BURSTS, DROPLETS, FLAMES, FROTH, SPARKS, WIND } from "./styles.ts";

const FULL_SPEED_METRES_PER_SECOND = 28;

/** Spray thins out beyond this distance from the eye, and grows coarser to make up for it. */
const FULL_SPRAY_METRES = 10;
const FURTHEST_METRES = 110;

/** A stream of particles from a place on a boat, in the boat's own axes. */
interface Jet {
  perSecond: number;
  at: Vec3;
  /** Each particle starts within this of `at`. */
  scatter: Vec3;
  /** Metres a second, on top of the share of the boat's own speed that it keeps. */
  push: Vec3;
  keeps: number;
}

const BOW: Jet = {
  perSecond: 34,
  at: [0.85, 0, -0.1],
  scatter: [0.05, 0.05, 0.9],
  push: [4.2, 3, 0],
  keeps: 0.8,
};
const PROPELLER: Jet = {
  perSecond: 28,
  at: [0, -0.1, 2.6],
  scatter: [0.2, 0, 0.2],
  push: [0, 3.6, 0],
  keeps: 0.78,
};
const SKID: Jet = {
  perSecond: 60,
  at: [1, 0, 1.2],
  scatter: [0.1, 0.1, 1],
  push: [6, 5.2, 0],
  keeps: 0.85,
};
const SPARK: Jet = {
  perSecond: 55,
  at: [0.85, 0.25, 2],
  scatter: [0.1, 0.1, 0.2],
  push: [2.2, 3.4, 0],
  keeps: 0.95,
};
const EXHAUST: Jet = {
  perSecond: 80,
  at: [0, 0.45, 2.8],
  scatter: [0.06, 0.06, 0.1],
  push: [0, 0.6, 4],
  keeps: 0.97,
};
const AIR: Jet = {
  perSecond: 16,
  at: [2.6, 1.9, -7],
  scatter: [1.2, 1.5, 3],
  push: [0, 0, 0],
  keeps: 0,
};

export class Spray {
  readonly #particles: Particles;
  readonly #random: () => number;
  readonly #density: number;
  readonly #position: Vec3 = [0, 0, 0];
  readonly #velocity: Vec3 = [0, 0, 0];

  constructor(particles: Particles, random: () => number, density: number) {
    this.#particles = particles;
    this.#random = random;
    this.#density = density;
  }

  advance(scene: Scene, events: readonly GameEvent[], eye: Vec3, seconds: number): void {
    for (const racer of scene.racers) {
      const share = this.#shareAt(racer.body.position, eye);
      if (share > 0) this.#trail(racer, share, seconds);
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
      this.#run(jet, style, racer, side, strength, share, seconds);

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
    { body, motion }: Racer,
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
      vec3.scaleAndAdd(position, position, motion.velocity, -secondsAgo);
      vec3.transformQuat(velocity, velocity, body.rotation);
      vec3.scaleAndAdd(velocity, velocity, motion.velocity, jet.keeps);
      this.#particles.throw(style, position, velocity, this.#grain(share), secondsAgo);
    }
  }

  /** A ring that leaps up and out from round the hull. */
  #burst({ kind, seat, position, amount }: GameEvent, { racers }: Scene, share: number): void {
    const burst = BURSTS[kind];
    if (!burst) return;
    const strength = burst.fullAt ? Math.min(1.2, amount / burst.fullAt) : 1;
    const [carriedX, , carriedZ] = racers[seat]?.motion.velocity ?? [0, 0, 0];
    const count = Math.floor(burst.count * strength * share * this.#density);
    for (let index = 0; index < count; index++) {
      const angle = 2 * Math.PI * this.#random();
      const x = Math.cos(angle), z = Math.sin(angle);
      const speed = burst.metresPerSecond * Math.sqrt(strength) * (0.5 + 0.5 * this.#random());
      vec3.set(this.#position, position[0] + 1.3 * x, position[1], position[2] + 1.3 * z);
      vec3.set(
        this.#velocity,
        0.85 * carriedX + x * speed,
        speed * (0.5 + this.#random() * 0.6),
        0.85 * carriedZ + z * speed,
      );
      const style = burst.styles[index % burst.styles.length];
      this.#particles.throw(style, this.#position, this.#velocity, 1.35 * this.#grain(share), 0);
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
