// Chooses what one view draws of each batch, so that particles never cost more than the tier allows.

import { vec3 } from "gl-matrix";
import type { Vec3 } from "../../scene/mod.ts";
import type { Sight } from "../pane.ts";
import type { Batch } from "./batches.ts";
import type { ParticleTier } from "./particle_tiers.ts";
import { Claim } from "./style.ts";

/** As many as fit in the 64 KiB of a uniform buffer. */
export const MOST_SHOWN = 800;

/** Radii, as shares of the picture's height. No particle is drawn bigger than `most`. */
export const APPARENT = { least: 0.0012, most: 0.2 };

/** Particles thin out beyond this many of their own radii from the eye, and grow to make up for it. */
const FULL_WITHIN_RADII = 22;
const GRAIN_POWER = -0.27;

/** A particle this close has faded out, so a batch counts as no nearer. */
const NEAREST_METRES = 5;

/**
 * By claim: the most that it may take of the tier's cover, and the share of that which it takes from
 * those after it. A blast is soon over, and is the thing to be seen.
 */
const SHARES = [{ most: 0.5, taken: 0.7 }, { most: 1.5, taken: 0.4 }, { most: 1, taken: 1 }];

export interface Choice {
  batch: Batch;
  metres: number;
  /** How many of its particles are drawn. A fraction is the chance of one more. */
  count: number;
  /** Multiplies their radius. */
  grain: number;
}

export class Selection {
  /** Furthest first. */
  readonly chosen: Choice[] = [];
  readonly #tier: ParticleTier;
  readonly #pool: Choice[] = [];
  /** By claim, in squares of the picture's height. */
  readonly #cover = new Float64Array(Object.keys(Claim).length);
  readonly #middle: Vec3 = [0, 0, 0];

  constructor(tier: ParticleTier) {
    this.#tier = tier;
  }

  choose(sight: Sight, ...lists: Batch[][]): void {
    const chosen = this.chosen, cover = this.#cover.fill(0);
    chosen.length = 0;
    for (const list of lists) for (const batch of list) this.#consider(sight, batch);
    chosen.sort((a, b) => b.metres - a.metres);
    if (chosen.length > MOST_SHOWN) chosen.splice(0, chosen.length - MOST_SHOWN);

    const { width, height } = sight.view.viewport;
    let left = this.#tier.sprayCover * width / height;
    const affordable = SHARES.map(({ most, taken }, claim) => {
      const allowed = Math.min(cover[claim], most * left);
      left -= taken * allowed;
      return allowed / cover[claim];
    });
    let total = 0;
    for (const choice of chosen) {
      const { claim, fineness } = choice.batch.jet;
      choice.count *= affordable[claim] ** (0.7 * fineness);
      choice.grain *= affordable[claim] ** (0.5 - 0.35 * fineness);
      total += choice.count;
    }
    const room = this.#tier.mostParticles - chosen.length;
    if (total > room) { for (const choice of chosen) choice.count *= room / total; }
  }

  #consider({ view, slot, detail }: Sight, batch: Batch): void {
    const { jet, size, ageSeconds, lastsSeconds } = batch;
    if ((batch.slot >= 0 && batch.slot !== slot) || (jet.isMist && !this.#tier.hasMist)) return;
    const age = jet.isEndless ? jet.seconds : Math.min(ageSeconds, jet.seconds);
    // How many seconds' worth of its first speed a particle has travelled, against the drag.
    const coasted = (1 - Math.exp(-jet.dragPerSecond * age)) / jet.dragPerSecond;
    const middle = this.#middle;
    vec3.scaleAndAdd(middle, batch.position, batch.velocity, jet.keeps * coasted);
    const metres = Math.max(NEAREST_METRES, view.metresTo(middle[0], middle[1], middle[2]));

    const life = jet.isEndless ? 0.5 : age / jet.seconds;
    const [first, last] = jet.radiusMetres;
    const widest = size * Math.max(first, last);
    const speed = (vec3.length(jet.push) + vec3.length(jet.stray)) * batch.strength;
    const sunk = Math.abs(jet.fallMetresPerSecondSquared) / jet.dragPerSecond;
    const reach = widest + vec3.length(batch.velocity) * lastsSeconds +
      (vec3.length(batch.wind) + size * sunk) * (age - coasted) +
      size * (vec3.length(jet.at) + vec3.length(jet.scatter) + speed * coasted);
    if (!view.seesSphere(middle[0], middle[1], middle[2], reach)) return;

    const nearness = Math.min(1, FULL_WITHIN_RADII * Math.max(widest, 0.5) / metres);
    const share = (this.#tier.spray * nearness * detail) ** jet.fineness;
    const grain = share ** GRAIN_POWER;
    const perMetre = grain * view.magnification / metres;
    if (widest * perMetre * detail < APPARENT.least) return;

    const choice = this.#pool[this.chosen.length] ??= { batch, metres, count: 0, grain };
    choice.batch = batch;
    choice.metres = metres;
    choice.count = batch.count * share;
    choice.grain = grain;
    this.chosen.push(choice);

    // Its share of the cover comes and goes smoothly, or all the rest would flicker.
    const born = jet.isEndless ? 1 : Math.min(1, ageSeconds / (lastsSeconds + 1e-3));
    const radius = size * (first + (last - first) * life * (2 - life)) * (1 - jet.variety / 2);
    const apparent = Math.min(radius * perMetre, APPARENT.most);
    // Some of a batch whose middle is out of sight is out of sight too.
    const inSight = Math.min(1, metres / (NEAREST_METRES + reach));
    this.#cover[jet.claim] += choice.count * born * (1 - life ** 3) * inSight * 4 * apparent ** 2;
  }
}
