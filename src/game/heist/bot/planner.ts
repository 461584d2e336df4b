// Times a thief bot's moves: A* through places and the next few seconds together, where waiting is
// a move like any other and light is very dear.

import { AStar, type Graph } from "../../paths/a_star.ts";
import { Pose } from "../figure.ts";
import type { Job } from "../job.ts";
import { LOCK } from "../loot.ts";
import { Foresight, MOST_STEPS, Risk } from "./foresight.ts";
import { Lattice, NOWHERE, SLOTS, SPACING_METRES, WAYS } from "./lattice.ts";

/** A plan ends this far off, which is well within the lattice's window. */
const RANGE_METRES = 10;
/** By `Risk`, what a step there costs. Either of the last two outweighs any progress. */
const TOLL_STEPS = [0, 0, 0, 70, 200];
/** What each step that is left at the end of a plan counts as. Above 1, it makes the search short. */
const HASTE = 2;
/** The last node, which every plan ends in. The others are a step's `SLOTS` each. */
const DONE = SLOTS * (MOST_STEPS + 1);

export interface Aim {
  /** By node of the lattice: the steps from there to where it wants to be. */
  toGo: Float32Array;
  /** How long it must be safe there, and how far ahead it looks, in steps. */
  staySteps: number;
  foresightSteps: number;
  mayRun: boolean;
  isChased: boolean;
}

/** What to do next. */
export interface Move {
  x: number;
  z: number;
  steps: number;
  gait: number;
}

export class Planner implements Graph {
  readonly size = DONE + 1;
  readonly lattice: Lattice;
  readonly toChest: Float32Array;
  readonly #job: Job;
  readonly #foresight: Foresight;
  readonly #search = new AStar(this);
  /** By slot. */
  readonly #nodes = new Int32Array(SLOTS);
  /** One more than each `Risk` that this plan has worked out, or 0. */
  readonly #risks = new Uint8Array(DONE);
  #aim!: Aim;
  #position!: Float64Array;

  constructor(job: Job) {
    this.#job = job;
    this.#foresight = new Foresight(job);
    this.lattice = Lattice.of(job.site);
    this.toChest = new Float32Array(this.lattice.xs.length);
    const { at: [x, z] } = job.site.level.chest;
    this.lattice.flood({ x, z, metres: LOCK.metres, shunned: NOWHERE }, this.toChest);
  }

  /** Sets `move` to the start of the best plan from a node, which is the nearest to `position`. */
  plan(position: Float64Array, node: number, aim: Aim, move: Move): void {
    const { lattice: { xs, zs } } = this;
    const { path } = this.#search;
    this.#aim = aim;
    this.#position = position;
    this.#foresight.lookFrom(position, aim.isChased);
    this.#risks.fill(0);
    this.#search.find(this.#state(node, 0), DONE);
    const moves = this.#search.length - 2;
    const gait = moves > 0 ? this.#gaitOf(path[0], path[1]) : Pose.sneak;

    // Two steps taken as one straighten the honeycomb's zigzag.
    let to = moves > 0 ? path[1] : path[0];
    if (moves > 1 && this.#foresight.isCalm && this.#gaitOf(path[1], path[2]) === gait) {
      const via = this.#nodeOf(path[1]);
      const end = this.#nodeOf(path[2]);
      const isSteady = (node === via) === (via === end) && (node === via) === (node === end);
      if (isSteady && this.#job.site.mesh.joins(xs[node], zs[node], xs[end], zs[end])) to = path[2];
    }
    move.x = xs[this.#nodeOf(to)];
    move.z = zs[this.#nodeOf(to)];
    move.steps = Math.max(1, stepOf(to));
    move.gait = gait;
  }

  visit(from: number, reach: (to: number, cost: number) => void): void {
    const { lattice } = this;
    const { toGo, staySteps, foresightSteps, mayRun } = this.#aim;
    const node = this.#nodeOf(from);
    const step = stepOf(from);
    if (toGo[node] === 0) {
      let cost = 0;
      const last = Math.min(step + staySteps, MOST_STEPS);
      for (let then = step + 1; then <= last; then++) cost += this.#toll(node, then);
      reach(DONE, cost);
    }
    const isFar = lattice.metresTo(node, this.#position[0], this.#position[2]) > RANGE_METRES;
    if (isFar || step >= Math.min(foresightSteps, MOST_STEPS - 1)) {
      return reach(DONE, HASTE * toGo[node]);
    }
    reach(this.#state(node, step + 1), 1 + this.#toll(node, step + 1));
    const here = this.#risk(node, step);
    for (let way = 0; way < WAYS; way++) {
      const next = lattice.links[node * WAYS + way];
      if (next === NOWHERE) continue;
      const there = this.#risk(next, step + 1);
      // To stand up behind cover is to be seen, but someone who is in the light had better hurry.
      const isCovered = here === Risk.toWalk || there === Risk.toWalk;
      reach(this.#state(next, step + 1), 1 + TOLL_STEPS[isCovered ? Risk.seen : there]);
      if (isCovered) {
        reach(this.#state(next, step + 2), 2 + TOLL_STEPS[there] + this.#toll(next, step + 2));
      }
      const beyond = lattice.links[next * WAYS + way];
      if (!mayRun || beyond === NOWHERE || here || there || this.#risk(beyond, step + 1)) continue;
      reach(this.#state(beyond, step + 1), 1);
    }
  }

  estimate(from: number): number {
    return from === DONE ? 0 : HASTE * this.#aim.toGo[this.#nodeOf(from)];
  }

  #gaitOf(from: number, to: number): number {
    const { lattice } = this;
    const start = this.#nodeOf(from);
    const end = this.#nodeOf(to);
    if (start === end || stepOf(to) - stepOf(from) > 1) return Pose.sneak;
    return lattice.metresTo(start, lattice.xs[end], lattice.zs[end]) > 1.5 * SPACING_METRES
      ? Pose.run
      : Pose.walk;
  }

  #toll(node: number, step: number): number {
    return TOLL_STEPS[this.#risk(node, step)];
  }

  #risk(node: number, step: number): number {
    const { xs, zs, slots } = this.lattice;
    const state = step * SLOTS + slots[node];
    return (this.#risks[state] ||= 1 + this.#foresight.riskAt(xs[node], zs[node], step)) - 1;
  }

  #state(node: number, step: number): number {
    const slot = this.lattice.slots[node];
    this.#nodes[slot] = node;
    return step * SLOTS + slot;
  }

  #nodeOf(state: number): number {
    return this.#nodes[state % SLOTS];
  }
}

function stepOf(state: number): number {
  return Math.floor(state / SLOTS);
}
