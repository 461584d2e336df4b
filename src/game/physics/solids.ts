// All that stands still and can be hit, in a uniform grid.

import { clamp } from "../exact.ts";
import { contains } from "./outline.ts";
import { Ray, Solid, type SolidData } from "./solid.ts";

export { Solid, type SolidData };

const CELL_METRES = 16;

/** `near` finds every solid within this distance, which is more than any vehicle's radius. */
const REACH_METRES = 4;

/** A boat rides up on to a top this far above it. Anything higher is a wall. */
export const STEP_METRES = 0.9;

const NOTHING: readonly Solid[] = [];
const ray = new Ray();

export class Solids {
  readonly all: readonly Solid[];
  readonly #cells: (readonly Solid[])[];
  readonly #side: number;

  constructor(solids: SolidData[], sizeMetres: number) {
    this.#side = Math.ceil(sizeMetres / CELL_METRES);
    this.#cells = Array.from({ length: this.#side * this.#side }, () => NOTHING);
    this.all = solids.map((data) => new Solid(data));
    for (const solid of this.all) {
      const reach = solid.radius + REACH_METRES;
      const [west, east] = [this.#line(solid.x - reach), this.#line(solid.x + reach)];
      for (let row = this.#line(solid.z - reach); row <= this.#line(solid.z + reach); row++) {
        for (let cell = row * this.#side + west; cell <= row * this.#side + east; cell++) {
          if (this.#cells[cell] === NOTHING) this.#cells[cell] = [];
          (this.#cells[cell] as Solid[]).push(solid);
        }
      }
    }
  }

  near(x: number, z: number): readonly Solid[] {
    return this.#cells[this.#line(z) * this.#side + this.#line(x)];
  }

  /** The solid whose top is the nearest surface under a point, if there is one. */
  below(x: number, y: number, z: number): Solid | undefined {
    const solids = this.near(x, z);
    let highest: Solid | undefined;
    for (let index = 0; index < solids.length; index++) {
      const solid = solids[index];
      if (!contains(solid.outline, x, z)) continue;
      const top = solid.topAt(x, z);
      if (top > y + STEP_METRES) continue;
      if (!highest || top > highest.topAt(x, z)) highest = solid;
    }
    return highest;
  }

  /**
   * The share of the straight way between two points that is clear of solids: 1 if all of it is,
   * and 0 if it starts inside one.
   */
  cast(from: ArrayLike<number>, to: ArrayLike<number>): number {
    for (let axis = 0; axis < 3; axis++) {
      ray.start[axis] = from[axis];
      ray.travel[axis] = to[axis] - from[axis];
    }
    this.#trace();
    return ray.share;
  }

  /** Visits the cells that `ray` crosses, in order, until it has been stopped short of the next. */
  #trace(): void {
    const { start, travel } = ray;
    const side = this.#side;
    const east = Math.sign(travel[0]) | 0, south = Math.sign(travel[2]) | 0;
    let column = this.#line(start[0]), row = this.#line(start[2]);
    ray.share = 1;
    for (;;) {
      stopAtAny(this.#cells[row * side + column]);
      const toColumn = this.#shareToLeave(column, east, 0);
      const toRow = this.#shareToLeave(row, south, 2);
      if (!(Math.min(toColumn, toRow) < ray.share)) return;
      if (toColumn < toRow) column += east;
      else row += south;
    }
  }

  /** The outermost cells carry on for ever. */
  #shareToLeave(line: number, way: number, axis: number): number {
    if (way === 0 || line + way < 0 || line + way === this.#side) return Infinity;
    const edge = (line + (way + 1) / 2 - this.#side / 2) * CELL_METRES;
    return (edge - ray.start[axis]) / ray.travel[axis];
  }

  #line(metres: number): number {
    return clamp(metres / CELL_METRES + this.#side / 2, 0, this.#side - 1) | 0;
  }
}

function stopAtAny(solids: readonly Solid[]): void {
  const { start, travel } = ray;
  const squared = travel[0] * travel[0] + travel[2] * travel[2];
  for (let index = 0; index < solids.length; index++) {
    const solid = solids[index];
    const aside = (solid.z - start[2]) * travel[0] - (solid.x - start[0]) * travel[2];
    if (aside * aside <= solid.radius * solid.radius * squared) solid.stop(ray);
  }
}
