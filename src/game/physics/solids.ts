// What stands still and can be hit: upright convex prisms whose tops may slope, in a uniform grid.

import type { Point } from "../../scene/mod.ts";
import { clamp, length } from "../exact.ts";
import { contains, type Outline } from "./outline.ts";

const CELL_METRES = 16;

/** `near` finds every solid within this distance, which is more than any vehicle's radius. */
const REACH_METRES = 4;

/** A vehicle rides up on to a top this far above it. Anything higher is a wall. */
export const STEP_METRES = 0.9;

export interface SolidData {
  /** Clockwise on the map. */
  corners: Point[];
  /** The height of the top at the middle of the corners. */
  top: number;
  /** How much the top rises for each metre east and south. A solid that slopes is a ramp. */
  slope: Point;
  /** Of something that can be passed under. Without it, it reaches down for ever. */
  bottom?: number;
}

export class Solid {
  readonly outline: Outline;
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  readonly slopeX: number;
  readonly slopeZ: number;
  readonly isRamp: boolean;
  readonly #top: number;

  constructor({ corners, top, slope }: SolidData) {
    this.outline = new Float64Array(corners.flat());
    this.x = corners.reduce((sum, [x]) => sum + x, 0) / corners.length;
    this.z = corners.reduce((sum, [, z]) => sum + z, 0) / corners.length;
    this.radius = Math.max(...corners.map(([x, z]) => length(x - this.x, z - this.z)));
    [this.slopeX, this.slopeZ] = slope;
    this.isRamp = length(...slope) > 0;
    this.#top = top;
  }

  topAt(x: number, z: number): number {
    return this.#top + (x - this.x) * this.slopeX + (z - this.z) * this.slopeZ;
  }
}

const NOTHING: readonly Solid[] = [];

export class Solids {
  readonly #cells: (readonly Solid[])[];
  readonly #side: number;

  constructor(solids: SolidData[], sizeMetres: number) {
    this.#side = Math.ceil(sizeMetres / CELL_METRES);
    this.#cells = Array.from({ length: this.#side * this.#side }, () => NOTHING);
    for (const solid of solids.map((data) => new Solid(data))) {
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
      const top = solid.topAt(x, z);
      if (top > y + STEP_METRES || !contains(solid.outline, x, z)) continue;
      if (!highest || top > highest.topAt(x, z)) highest = solid;
    }
    return highest;
  }

  #line(metres: number): number {
    return clamp(metres / CELL_METRES + this.#side / 2, 0, this.#side - 1) | 0;
  }
}
