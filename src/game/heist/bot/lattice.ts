// The places that a thief bot thinks about: a honeycomb over the navigation mesh. Every step
// between neighbours is the same length, so a plan can count time in steps.

import { length } from "../../exact.ts";
import { Mark } from "../guards/beat.ts";
import { HALF_CONE_COSINE } from "../guards/guard.ts";
import type { Site } from "../site.ts";
import { STATURE_METRES } from "../thief.ts";

export const SPACING_METRES = 0.9;
const ROW_METRES = SPACING_METRES * Math.sqrt(3) / 2;
export const WAYS = 6;
/** For each way, in rows and in half spacings east. */
const STEPS = [[0, 2], [1, 1], [1, -1], [0, -2], [-1, -1], [-1, 1]];
export const NOWHERE = -1;

/** No two nodes within this many rows and columns of each other share a slot. */
const WINDOW = 32;
export const SLOTS = WINDOW * WINDOW;

/** Each guard's round is looked at this many times, to learn where the light often falls. */
const LOOKS = 20;
/** A step there counts as this many more when it is always lit, and far less when it is at times. */
const TOLL_STEPS = { sometimes: 3, always: 30 };

const SHUNNED_METRES = 3;
/** It goes this much nearer to a goal than it has to. */
export const SLACK_METRES = 0.2;

/** To be within `metres` of a place, by a way that keeps clear of the `shunned` node if it can. */
export interface Goal {
  x: number;
  z: number;
  metres: number;
  shunned: number;
}

const LATTICES = new WeakMap<Site, Lattice>();

export class Lattice {
  readonly xs: number[] = [];
  readonly zs: number[] = [];
  readonly slots: number[] = [];
  /** `WAYS` for each node. */
  readonly links: Int32Array;
  /** By node: the share of the time that someone crouching there is lit, as far as it can tell. */
  readonly heat: Float32Array;
  readonly #site: Site;
  readonly #columns: number;
  readonly #nodeIn: Int32Array;
  readonly #queue: Int32Array;
  readonly #isQueued: Uint8Array;

  /** It takes a few frames' time to lay, so every attempt on a site shares one. */
  static of(site: Site): Lattice {
    return LATTICES.getOrInsertComputed(site, () => new Lattice(site));
  }

  private constructor(site: Site) {
    const { mesh, walls: { bounds } } = this.#site = site;
    const columns = this.#columns = Math.ceil((bounds.east - bounds.west) / SPACING_METRES);
    const rows = Math.ceil((bounds.south - bounds.north) / ROW_METRES);
    this.#nodeIn = new Int32Array(rows * columns).fill(NOWHERE);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const x = bounds.west + (column + row % 2 / 2) * SPACING_METRES;
        const z = bounds.north + row * ROW_METRES;
        if (!mesh.polygonAt(x, z)) continue;
        this.#nodeIn[row * columns + column] = this.xs.length;
        this.xs.push(x);
        this.zs.push(z);
        this.slots.push(row % WINDOW * WINDOW + column % WINDOW);
      }
    }
    const { xs, zs } = this;
    this.links = Int32Array.from({ length: WAYS * xs.length }, (_, link) => {
      const [from, [down, east]] = [Math.floor(link / WAYS), STEPS[link % WAYS]];
      const to = this.#at(xs[from] + east * SPACING_METRES / 2, zs[from] + down * ROW_METRES);
      return to !== NOWHERE && mesh.joins(xs[from], zs[from], xs[to], zs[to]) ? to : NOWHERE;
    });
    this.heat = this.#learnHeat();
    this.#queue = new Int32Array(xs.length + 1);
    this.#isQueued = new Uint8Array(xs.length);
  }

  /** The nearest node, if there is one within a step or so. */
  nearest(x: number, z: number): number {
    let best = NOWHERE;
    let least = Infinity;
    for (let down = -1; down <= 1; down++) {
      for (let east = -1; east <= 1; east++) {
        const node = this.#at(x + east * SPACING_METRES, z + down * ROW_METRES);
        if (node === NOWHERE || this.metresTo(node, x, z) >= least) continue;
        least = this.metresTo(best = node, x, z);
      }
    }
    return best;
  }

  metresTo(node: number, x: number, z: number): number {
    return length(x - this.xs[node], z - this.zs[node]);
  }

  /** Fills `steps` with how many each node is from the goal, tolls and all. */
  flood({ x, z, metres, shunned }: Goal, steps: Float32Array): void {
    const { links, heat, xs, zs } = this;
    const queue = this.#queue;
    const isQueued = this.#isQueued;
    const nearest = this.nearest(x, z);
    let end = 0;
    steps.fill(Infinity);
    for (let node = 0; node < steps.length; node++) {
      if (node !== nearest && this.metresTo(node, x, z) > metres - SLACK_METRES) continue;
      if (!this.#site.walls.isOpenOnMap(xs[node], zs[node], x, z)) continue;
      steps[queue[end++] = node] = 0;
      isQueued[node] = 1;
    }
    for (let next = 0; next !== end; next = (next + 1) % queue.length) {
      const from = queue[next];
      isQueued[from] = 0;
      const lit = heat[from];
      const isShunned = shunned !== NOWHERE &&
        this.metresTo(from, xs[shunned], zs[shunned]) < SHUNNED_METRES;
      const toll = lit * TOLL_STEPS.sometimes +
        (isShunned ? 1 : lit * lit * lit * lit) * TOLL_STEPS.always;
      const cost = Math.fround(steps[from] + 1 + toll);
      for (let way = 0; way < WAYS; way++) {
        const to = links[from * WAYS + way];
        if (to === NOWHERE || cost >= steps[to]) continue;
        steps[to] = cost;
        if (isQueued[to]) continue;
        isQueued[queue[end] = to] = 1;
        end = (end + 1) % queue.length;
      }
    }
  }

  #at(x: number, z: number): number {
    const { west, north } = this.#site.walls.bounds;
    const row = Math.round((z - north) / ROW_METRES);
    const column = Math.round((x - west) / SPACING_METRES - row % 2 / 2);
    return this.#nodeIn[row * this.#columns + column] ?? NOWHERE;
  }

  #learnHeat(): Float32Array {
    const { level, sight } = this.#site;
    const heat = new Float32Array(this.xs.length);
    level.guards.forEach(({ sight: metres }, guard) => {
      const beat = this.#site.beatOf(guard);
      const beam = Object.assign(new Mark(), { metres, leastCosine: HALF_CONE_COSINE });
      for (let look = 0; look < LOOKS; look++) {
        const [x, , z] = beat.read(beat.seconds * look / LOOKS, beam).position;
        for (let down = -metres; down < metres; down += ROW_METRES) {
          for (let east = -metres; east < metres; east += SPACING_METRES) {
            const node = this.#at(x + east, z + down);
            if (node === NOWHERE) continue;
            if (!sight.lights(beam, this.xs[node], this.zs[node], STATURE_METRES.crouched)) {
              continue;
            }
            heat[node] = Math.min(1, heat[node] + 1 / LOOKS);
          }
        }
      }
    });
    return heat;
  }
}
