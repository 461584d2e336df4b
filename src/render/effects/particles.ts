// A fixed pool of particles, thrown and left to fall.

import { vec3 } from "gl-matrix";
import type { Colour, Vec3 } from "../../scene/mod.ts";

export const MOST_PARTICLES = 3072;

/** Spray thins out beyond this distance from the eye, and grows coarser to make up for it. */
const FULL_SPRAY_METRES = 10;
const FURTHEST_METRES = 110;

/** The channels of `sprites.png`. */
export const Sprite = { droplets: 0, puff: 1, glow: 2, bead: 3 } as const;

export const DEBRIS_MODELS = ["puff", "plume", "spangle", "splinter"] as const;

export interface ParticleStyle {
  sprite: number;
  from: Colour;
  to: Colour;
  opacity: number;
  /** 1 adds light, and 0 covers what is behind. */
  glow: number;
  radiusMetres: number;
  /** How many times bigger it is at the end. */
  growth: number;
  seconds: number;
  /** Its size and its life each stray by up to this share. */
  variety: number;
  fallMetresPerSecondSquared: number;
  dragPerSecond: number;
  /** It is drawn out over the distance that it seems to move in this time. */
  blurSeconds: number;
  /** It may be big in the picture, and ordinary spray gives way to it when there is too much. */
  urgent?: boolean;
  /** It is this model, and not a sprite. */
  solid?: { model: typeof DEBRIS_MODELS[number]; pose: "upright" | "tumbling" | "face-on" };
}

export interface Particle {
  style: ParticleStyle;
  position: Vec3;
  velocity: Vec3;
  /** From 0 when thrown to 1 when gone. */
  life: number;
  lifePerSecond: number;
  size: number;
  /** 1 or -1, so that neighbours do not look alike. */
  flip: number;
  /** How much of its stream was thrown, for the nearest eye; 0 if every view shows all of it. */
  share: number;
  /** Below `share`. A view that needs less of the stream shows only the lowest ranks. */
  rank: number;
  /** The only view that shows it, or -1. */
  slot: number;
}

export class Particles {
  readonly #pool: Particle[] = [];
  readonly #random: () => number;
  #alive = 0;

  constructor(random: () => number) {
    this.#random = random;
  }

  forEach(visit: (particle: Particle) => void): void {
    for (let index = 0; index < this.#alive; index++) visit(this.#pool[index]);
  }

  /** `secondsAgo` spreads a frame's particles over the frame, so that slow frames leave no clumps. */
  throw(
    style: ParticleStyle,
    position: vec3,
    velocity: vec3,
    scale: number,
    secondsAgo: number,
    share: number,
    slot = -1,
  ): void {
    if (this.#alive === MOST_PARTICLES) return;
    const particle = this.#pool[this.#alive++] ??= {
      style,
      position: [0, 0, 0],
      velocity: [0, 0, 0],
      life: 0,
      lifePerSecond: 0,
      size: 0,
      flip: 1,
      share: 0,
      rank: 0,
      slot,
    };
    particle.style = style;
    vec3.copy(particle.position, position);
    vec3.copy(particle.velocity, velocity);
    particle.life = 0;
    particle.lifePerSecond = 1 / (style.seconds * this.#varied(style));
    particle.size = style.radiusMetres * scale * this.#varied(style);
    particle.flip = this.#random() < 0.5 ? -1 : 1;
    particle.share = share;
    particle.rank = share * this.#random();
    particle.slot = slot;
    if (!age(particle, secondsAgo)) this.#alive--;
  }

  advance(seconds: number): void {
    const pool = this.#pool;
    for (let index = this.#alive - 1; index >= 0; index--) {
      const particle = pool[index];
      if (age(particle, seconds)) continue;
      pool[index] = pool[--this.#alive];
      pool[this.#alive] = particle;
    }
  }

  #varied({ variety }: ParticleStyle): number {
    return 1 + variety * (2 * this.#random() - 1);
  }
}

/** How much of a stream of spray it takes to look whole from this far away. */
export function shareAt(metres: number): number {
  return metres > FURTHEST_METRES ? 0 : Math.min(1, FULL_SPRAY_METRES / metres);
}

/** Fewer particles are bigger ones. */
export function grainOf(share: number): number {
  return share ** -0.3;
}

export function radiusOf({ style, size, life }: Particle): number {
  return size * (1 + (style.growth - 1) * life);
}

/** Whether it is still alive. */
function age(particle: Particle, seconds: number): boolean {
  const { position, velocity, style } = particle;
  vec3.scale(velocity, velocity, 1 / (1 + style.dragPerSecond * seconds));
  velocity[1] -= style.fallMetresPerSecondSquared * seconds;
  vec3.scaleAndAdd(position, position, velocity, seconds);
  particle.life += particle.lifePerSecond * seconds;
  return particle.life < 1;
}
