// Throws particles from moving boats, from things and from events.

import { vec3 } from "gl-matrix";
import type { Heightfield } from "../../course/mod.ts";
import type { Body, GameEvent, Racer, Scene, Vec3 } from "../../scene/mod.ts";
import { BURSTS, type Volley } from "./bursts.ts";
import { AIR, BOW, EXHAUST, type Jet, PROPELLER, SKID, SPARK, TRAILS } from "./jets.ts";
import { grainOf, type Particles, type ParticleStyle, shareAt } from "./particles.ts";
import { DROPLETS, FLAMES, FROTH, SPARKS, WIND } from "./styles.ts";

const FULL_SPEED_METRES_PER_SECOND = 28;

/** Air rushes past only for an eye that travels with the boat. */
const WIND_WITHIN_METRES = 11;

const STRONGEST_BURST = 1.2;
const WET_BELOW_METRES = 4;
const BURST_GRAIN = 1.35;

/** Which views show a stream, and whether those further off may show less of it. */
interface Audience {
  thins: boolean;
  slot: number;
}
const BY_DISTANCE: Audience = { thins: true, slot: -1 };
const EVERY_VIEW: Audience = { thins: false, slot: -1 };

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

  /** It throws what the nearest of `eyes` needs, and each view thins that out for itself. */
  advance(scene: Scene, events: readonly GameEvent[], eyes: Vec3[], seconds: number): void {
    for (const racer of scene.racers) {
      const share = shareFor(eyes, racer.body.position);
      if (share > 0) this.#trail(racer, share, seconds);
      if (racer.motion.boosting || racer.motion.slipstream > 0) this.#blow(racer, eyes, seconds);
    }
    for (const { body, velocity, trail } of scene.things) {
      if (!trail) continue;
      // A trail is a warning, so it thins less than spray does.
      const share = Math.sqrt(shareFor(eyes, body.position));
      for (const [jet, style] of TRAILS[trail]) {
        this.#run(jet, style, body, velocity, 1, 1, share, seconds, EVERY_VIEW);
      }
    }
    for (const event of events) this.#burst(event, scene, shareFor(eyes, event.position));
  }

  #blow({ body, motion }: Racer, eyes: Vec3[], seconds: number): void {
    const strength = motion.boosting ? 1 : motion.slipstream;
    eyes.forEach((eye, slot) => {
      if (vec3.distance(body.position, eye) > WIND_WITHIN_METRES) return;
      for (const side of [-1, 1]) {
        this.#run(AIR, WIND, body, motion.velocity, side, strength, 1, seconds, {
          thins: false,
          slot,
        });
      }
    });
  }

  #trail(racer: Racer, share: number, seconds: number): void {
    const { velocity, wetness, throttle, drift, boostLevel, boosting } = racer.motion;
    const pace = Math.min(1.2, vec3.length(velocity) / FULL_SPEED_METRES_PER_SECOND);
    const wash = wetness > 0 ? pace : 0;
    const run = (jet: Jet, style: ParticleStyle, side: number, strength: number) =>
      this.#run(jet, style, racer.body, velocity, side, strength, share, seconds, BY_DISTANCE);

    for (const side of [-1, 1]) {
      run(BOW, DROPLETS, side, wash);
      run(BOW, FROTH, side, wash * 0.85);
      if (drift && boostLevel > 0) run(SPARK, SPARKS[boostLevel - 1], side, 1);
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
    { thins, slot }: Audience,
  ): void {
    const position = this.#position, velocity = this.#velocity;
    const grain = grainOf(share * this.#density);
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
      this.#particles.throw(style, position, velocity, grain, secondsAgo, thins ? share : 0, slot);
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
    const scale = size * (isSpray ? BURST_GRAIN * grainOf(share * this.#density) : 1);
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
        isSpray ? share : 0,
      );
    }
  }

  #spread(): number {
    return 2 * this.#random() - 1;
  }
}

function shareFor(eyes: Vec3[], position: Vec3): number {
  let nearest = Infinity;
  for (const eye of eyes) nearest = Math.min(nearest, vec3.distance(position, eye));
  return shareAt(nearest);
}
