// Everything that power-ups put on the course: the crates, and a fixed pool of shots.

import { vec3 } from "gl-matrix";
import type { Point } from "../../scene/mod.ts";
import { randomAt, seedCounter, stepCounter } from "../random.ts";
import type { MatchSetup } from "../setup.ts";
import { component, type InstanceOf, type Layout, type State } from "../state.ts";
import type { Track } from "../track/track.ts";
import { hasDryLand, placeOnCourse } from "./footing.ts";
import { type ItemName, SEA_ITEMS } from "./names.ts";
import { Kind, NOBODY, Shot } from "./shot.ts";

/** When the pool is full, the oldest shot makes way. */
const POOL = { shots: 12, shotsPerRacer: 2 };
const RANDOM_STREAM = 0x17e5;

export const Crate = component({ x: 1, z: 1, goneSeconds: 1 });
export type Crate = InstanceOf<typeof Crate>;

const Tally = component({ shots: 1, serial: 1, randomCounter: 1 });

export class Crates {
  readonly crates: readonly Crate[];
  /** x, z, x, z... of the crates, which every racer runs through in every tick. */
  readonly cratePlaces: Float64Array;
  /** What each crate stands on. */
  readonly crateFootings: Float64Array;

  static layout(setup: MatchSetup, track: Track): Layout {
    return [[Crate, furnishings(setup, track).crates.length]];
  }

  constructor(state: State, setup: MatchSetup, track: Track) {
    const { crates } = furnishings(setup, track);
    this.crates = state.all(Crate);
    this.cratePlaces = new Float64Array(crates.flat());
    this.crateFootings = Float64Array.from(crates, ([x, z]) => placeOnCourse(track, x, z)[1]);
    this.crates.forEach((crate, index) => [crate.x, crate.z] = crates[index]);
  }
}

export class Field extends Crates {
  /** What the crates can hold. */
  readonly stock: readonly ItemName[];
  /** The first `count` are in use: the course's own mines, then the rest from oldest to newest. */
  readonly shots: readonly Shot[];
  readonly #tally: InstanceOf<typeof Tally>;
  readonly #moored: number;

  static override layout(setup: MatchSetup, track: Track): Layout {
    const { mines } = furnishings(setup, track);
    const loose = setup.items.length && POOL.shots + POOL.shotsPerRacer * setup.seats.length;
    return [[Tally, 1], ...Crates.layout(setup, track), [Shot, mines.length + loose]];
  }

  constructor(state: State, setup: MatchSetup, track: Track) {
    super(state, setup, track);
    const { mines } = furnishings(setup, track);
    this.stock = setup.items.filter((name) => !hasDryLand(track) || !SEA_ITEMS.includes(name));
    this.shots = state.all(Shot);
    [this.#tally] = state.all(Tally);
    this.#tally.randomCounter = seedCounter(setup.seed, RANDOM_STREAM);
    this.#moored = mines.length;
    for (const [x, z] of mines) this.add(Kind.moored, NOBODY, placeOnCourse(track, x, z));
  }

  get count(): number {
    return this.#tally.shots | 0;
  }

  /** From 0 up to 1. */
  random(): number {
    return randomAt(this.#tally.randomCounter = stepCounter(this.#tally.randomCounter));
  }

  /** A new shot, at rest. Others may move in the pool, so this is never called while they fly. */
  add(kind: number, owner: number, position: Float64Array): Shot {
    if (this.count === this.shots.length) {
      this.shots[this.#moored].isSpent = 1;
      this.sweep();
    }
    const shot = this.shots[this.#tally.shots++];
    shot.numbers.fill(0);
    shot.kind = kind;
    shot.serial = this.#tally.serial++;
    shot.owner = owner;
    shot.target = NOBODY;
    vec3.copy(shot.positionBefore, vec3.copy(shot.position, position));
    return shot;
  }

  /** Closes the gaps that spent shots leave. */
  sweep(): void {
    const { shots, count } = this;
    let kept = this.#moored;
    for (let index = kept; index < count; index++) {
      if (shots[index].isSpent) continue;
      if (kept < index) shots[kept].numbers.set(shots[index].numbers);
      kept++;
    }
    this.#tally.shots = kept;
  }
}

function furnishings({ items }: MatchSetup, { data }: Track): Record<"crates" | "mines", Point[]> {
  const { crates = [], mines = [] } = items.length > 0 ? data : {};
  return { crates, mines };
}
