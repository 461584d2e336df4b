// Chooses what one view draws of each batch, so that particles never cost more than the tier allows.

import type { Course } from "../../course/mod.ts";
import type { Scene } from "../../scene/mod.ts";
import type { Sight } from "../pane.ts";
import { type Batch, hasRoom } from "./batches.ts";
import { spanBefore, Whereabouts } from "./flight.ts";
import type { ParticleTier } from "./particle_tiers.ts";
import { Claim, Sprite } from "./style.ts";

/** As many as fit in the 64 KiB of a uniform buffer. */
export const MOST_SHOWN = 800;

/** A radius, as a share of the picture's height. */
const LEAST_APPARENT = 0.0012;

/** Particles thin out beyond this many of their own radii from the eye, and grow to make up for it. */
const FULL_WITHIN_RADII = 22;
const GRAIN_POWER = -0.27;

/** What yields is drawn as if this much further off, so that sparks and flames show through spray. */
const YIELDING_METRES = 5;

/** An endless batch is judged by its particles at this share of their life. */
const TYPICAL_LIFE = 0.4;

/** A particle this close has faded out, so a batch counts as no nearer. */
const NEAREST_METRES = 5;

/**
 * By claim: the most that it may have of the cover that is left, and how much of that counts against
 * the claims after it. A blast is soon over and is the thing to be seen, so it is measured against
 * the whole.
 */
const SHARES = [
  { most: 0.5, taken: 0.7 },
  { most: 0.75, taken: 1 },
  { most: 1.3, taken: 0.3 },
  { most: 1, taken: 1 },
];

/** No claim leaves the next with nothing. */
const MOST_TAKEN = 0.75;

export interface Choice {
  batch: Batch;
  /** What it is sorted by. */
  metres: number;
  /** How many of its particles are drawn. A fraction is the chance of one more. */
  count: number;
  /** Multiplies their radius. */
  grain: number;
  /** The share of their life that they have in this view. */
  span: number;
  /** The height of the sea or the ground under it. */
  floor: number;
}

export class Selection {
  /** Furthest first. */
  readonly chosen: Choice[] = [];
  readonly #tier: ParticleTier;
  readonly #track: Course["track"];
  readonly #pool: Choice[] = [];
  /** By claim, in squares of the picture's height. */
  readonly #cover = new Float64Array(Object.keys(Claim).length);
  readonly #whereabouts = new Whereabouts();

  constructor(tier: ParticleTier, { track }: Course) {
    this.#track = track;
    this.#tier = tier;
  }

  choose(sight: Sight, scene: Scene, ...lists: Batch[][]): void {
    const chosen = this.chosen, cover = this.#cover.fill(0);
    chosen.length = 0;
    for (const list of lists) for (const batch of list) this.#consider(sight, scene, batch);
    chosen.sort((a, b) => Math.sign(b.metres - a.metres) | 0);

    const { width, height } = sight.view.viewport;
    const whole = this.#tier.sprayCover * width / height;
    let left = whole;
    const affordable = SHARES.map(({ most, taken }, claim) => {
      const allowed = Math.min(cover[claim], most * (claim === Claim.blast ? whole : left));
      left -= Math.min(taken * allowed, MOST_TAKEN * left);
      return cover[claim] > 0 ? allowed / cover[claim] : 1;
    });
    let total = 0;
    for (const choice of chosen) {
      const { claim, fineness } = choice.batch.jet;
      choice.count *= affordable[claim] ** (0.7 * fineness);
      choice.grain *= affordable[claim] ** (0.5 - 0.35 * fineness);
      total += choice.count;
    }
    const room = this.#tier.mostParticles - chosen.length;
    if (total <= room) return;
    for (const choice of chosen) choice.count *= room / total;
  }

  #consider({ view, slot, detail }: Sight, { seconds, sea }: Scene, batch: Batch): void {
    const { jet, size, position, velocity, ageSeconds, lastsSeconds } = batch;
    if ((batch.slot >= 0 && batch.slot !== slot) || !hasRoom(this.chosen, MOST_SHOWN, jet)) return;
    const span = jet.sprite === Sprite.sheet
      ? spanBefore(view, batch, this.#tier.sheetClearMetres)
      : 1;
    if (span <= 0) return;
    const age = jet.isEndless
      ? TYPICAL_LIFE * span * jet.seconds
      : Math.min(ageSeconds, jet.seconds);
    this.#whereabouts.find(batch, age);
    const { x, y, z, spread } = this.#whereabouts;
    const first = jet.radiusMetres[0], last = jet.radiusMetres[1];
    const widest = size * Math.max(first, last);
    const trail = (Math.abs(velocity[0]) + Math.abs(velocity[2])) *
      (jet.isEndless ? age : lastsSeconds);
    const inside = view.metresInside(x, y, z);
    if (inside < -(widest + trail + spread * (jet.isEndless ? 3 : 1))) return;

    const metres = Math.max(NEAREST_METRES, view.metresTo(x, y, z));
    const nearness = Math.min(1, FULL_WITHIN_RADII * Math.max(widest, 0.5) / metres);
    const share = (this.#tier.spray * nearness * detail) ** jet.fineness;
    const grain = share ** GRAIN_POWER;
    const perMetre = grain * view.magnification / metres;
    if (widest * perMetre * Math.sqrt(detail) < LEAST_APPARENT) return;

    const choice = this.#pool[this.chosen.length] ??= {
      batch,
      metres,
      count: 0,
      grain,
      span,
      floor: 0,
    };
    choice.batch = batch;
    // Going by its source keeps the layers of one burst in the order that they were thrown.
    choice.metres = view.metresTo(position[0], position[1], position[2]) +
      YIELDING_METRES * jet.yields;
    choice.count = batch.count * share;
    choice.grain = grain;
    choice.span = span;
    choice.floor = Math.max(
      this.#track.terrain.heightAt(x, z),
      this.#track.waterHeight(x, z, seconds, sea),
    );
    this.chosen.push(choice);

    // Its share of the cover comes and goes smoothly, or all the rest would flicker.
    const life = age / jet.seconds;
    const born = jet.isEndless ? 1 : Math.min(1, ageSeconds / (lastsSeconds + 1e-3));
    const inSight = Math.max(0, Math.min(1, 0.5 + inside / (spread + widest)));
    const radius = size * (first + (last - first) * life * (2 - life)) * (1 - jet.variety / 2);
    const apparent = Math.min(radius * perMetre, jet.mostApparent);
    const blur = jet.blurSeconds * jet.fastest * size * perMetre;
    const area = 4 * apparent * (apparent + blur);
    this.#cover[jet.claim] += choice.count * born * (1 - life ** 3) * inSight * span * area;
  }
}
