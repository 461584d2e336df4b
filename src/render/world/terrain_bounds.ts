// What `TerrainMesh` needs to know of each vertex before it splits the two triangles there. Each
// vertex's figures take in those of every vertex that depends on it, so neighbours always split
// together and the mesh has no cracks.

import type { Heightfield } from "../../course/mod.ts";

const MOST_CELLS = 1024;

/** Where the water is opaque, ground below the deepest trough by the shore is never seen. */
export const SHORE_METRES = -0.875;

/** The figures are kept as 16-bit counts of these steps, rounded up, which halves their memory. */
const STEP_METRES = { error: 1 / 128, radius: 1 / 8, summit: 1 / 32 };
const MOST_STEPS = 0xffff;

export class TerrainBounds {
  /** Vertices along the grid, one more than a power of two. */
  readonly side: number;
  readonly heights: Float32Array;
  readonly #cellMetres: number;
  /** Each vertex's error, radius and summit, together. */
  readonly #steps: Uint16Array;

  /** Ground below `floorMetres` is never drawn. */
  constructor(terrain: Heightfield, readonly floorMetres: number) {
    const cells = Math.min(MOST_CELLS, 2 ** Math.round(Math.log2(terrain.samples - 1)));
    const side = this.side = cells + 1;
    this.#cellMetres = terrain.sizeMetres / cells;
    this.heights = side === terrain.samples
      ? terrain.heights
      : new Float32Array(side * side).map((_, at) => terrain.heightAt(this.x(at), this.z(at)));
    this.#steps = new Uint16Array(3 * side * side);
    for (let half = 1; half < cells; half *= 2) this.#measureLevel(half);
  }

  x(vertex: number): number {
    return (vertex % this.side - (this.side - 1) / 2) * this.#cellMetres;
  }

  z(vertex: number): number {
    return ((vertex / this.side | 0) - (this.side - 1) / 2) * this.#cellMetres;
  }

  /** How far the land strays from the two triangles if they are left whole. */
  error(vertex: number): number {
    return this.#steps[3 * vertex] * STEP_METRES.error;
  }

  /** Of a sphere round the vertex that holds the two triangles and all their parts. */
  radius(vertex: number): number {
    return this.#steps[3 * vertex + 1] * STEP_METRES.radius;
  }

  /** Their greatest height, or the floor if none of them shows. */
  summit(vertex: number): number {
    return this.floorMetres + this.#steps[3 * vertex + 2] * STEP_METRES.summit;
  }

  /** Measures the middles of the edges, then of the squares, of a grid `2 * half` cells wide. */
  #measureLevel(half: number): void {
    const side = this.side;
    const quarter = half >> 1;
    for (let row = 0; row < side; row += half) {
      const onRow = row % (2 * half) === 0;
      for (let column = onRow ? half : 0; column < side; column += 2 * half) {
        this.#measure(column, row, onRow ? half : 0, onRow ? 0 : half);
        if (quarter > 0) this.#inherit(column, row, quarter, quarter);
      }
    }
    for (let row = half; row < side; row += 2 * half) {
      for (let column = half; column < side; column += 2 * half) {
        const falling = (row + column) % (4 * half) === 2 * half;
        this.#measure(column, row, falling ? half : -half, half);
        this.#inherit(column, row, half, 0);
      }
    }
  }

  /** The vertex splits the edge that runs (across, down) to either side of it. */
  #measure(column: number, row: number, across: number, down: number): void {
    const at = row * this.side + column;
    const y = this.heights[at];
    const before = this.#heightAt(column - across, row - down);
    const after = this.#heightAt(column + across, row + down);
    const left = this.#heightAt(column - down, row + across);
    const right = this.#heightAt(column + down, row - across);
    const top = Math.max(y, before, after, left, right);
    const rise = Math.max(top - y, y - Math.min(before, after, left, right));
    // Under the water, an error is not seen.
    const floor = 2 * this.floorMetres;
    const error = Math.abs(Math.max(y, floor) - Math.max((before + after) / 2, floor));
    const reachSquared = (across * across + down * down) * this.#cellMetres ** 2;
    this.#takeIn(at, error, Math.sqrt(reachSquared + rise * rise), top);
  }

  /** The grid's edges carry on. */
  #heightAt(column: number, row: number): number {
    const side = this.side, last = side - 1;
    const start = side * (row < 0 ? 0 : row > last ? last : row);
    return this.heights[start + (column < 0 ? 0 : column > last ? last : column)];
  }

  /** Takes in the four dependants that lie at (across, down) and its quarter turns. */
  #inherit(column: number, row: number, across: number, down: number): void {
    const side = this.side;
    const at = row * side + column;
    const apartSquared = (across * across + down * down) * this.#cellMetres ** 2;
    for (let turn = 0; turn < 4; turn++) {
      const i = column + across, j = row + down;
      across = row - j;
      down = i - column;
      if (i < 0 || j < 0 || i >= side || j >= side) continue;
      const child = j * side + i;
      const apart = Math.sqrt(apartSquared + (this.heights[child] - this.heights[at]) ** 2);
      this.#takeIn(at, this.error(child), apart + this.radius(child), this.summit(child));
    }
  }

  #takeIn(vertex: number, error: number, radius: number, summit: number): void {
    this.#raise(3 * vertex, error / STEP_METRES.error);
    this.#raise(3 * vertex + 1, radius / STEP_METRES.radius);
    this.#raise(3 * vertex + 2, (summit - this.floorMetres) / STEP_METRES.summit);
  }

  #raise(at: number, steps: number): void {
    if (steps > this.#steps[at]) this.#steps[at] = Math.min(MOST_STEPS, Math.ceil(steps));
  }
}
