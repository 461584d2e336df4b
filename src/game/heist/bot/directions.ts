import { type Goal, type Lattice, NOWHERE } from "./lattice.ts";

/** The steps to the last goal that was asked for. They depend on it alone, so they are not state. */
export class Directions {
  readonly #lattice: Lattice;
  readonly #goal: Goal = { x: NaN, z: NaN, metres: 0, shunned: NOWHERE };
  readonly #steps: Float32Array;

  constructor(lattice: Lattice) {
    this.#lattice = lattice;
    this.#steps = new Float32Array(lattice.xs.length);
  }

  toward(x: number, z: number, metres: number, shunned = NOWHERE): Float32Array {
    const goal = this.#goal;
    if (goal.x !== x || goal.z !== z || goal.metres !== metres || goal.shunned !== shunned) {
      goal.x = x;
      goal.z = z;
      goal.metres = metres;
      goal.shunned = shunned;
      this.#lattice.flood(goal, this.#steps);
    }
    return this.#steps;
  }
}
