// Chooses the islands' triangles for a view, by splitting right triangles down the middle until
// their error is too small to see. Each vertex's error and radius take in those of every vertex
// that depends on it, so neighbours always split together and the mesh has no cracks.

import type { Heightfield } from "../../course/mod.ts";
import type { View } from "../view.ts";

const MOST_CELLS = 1024;

/** The water is opaque, so ground below the deepest trough by the shore is never seen. */
const HIDDEN_BELOW_METRES = -0.9;

export class TerrainMesh {
  /** x, y and z of each vertex of the last view's triangles. */
  readonly positions: Float32Array<ArrayBuffer>;
  readonly indices: Uint32Array<ArrayBuffer>;
  vertexCount = 0;
  indexCount = 0;

  readonly #side: number;
  readonly #cellMetres: number;
  readonly #heights: Float32Array;
  readonly #errors: Float32Array;
  /** Of a sphere round the vertex that holds the two triangles it splits, and all their parts. */
  readonly #radii: Float32Array;
  readonly #summits: Float32Array;
  /** Each grid vertex's place in `positions`, valid where `#owners` agrees. */
  readonly #slots: Uint32Array;
  readonly #owners: Uint32Array;

  constructor(terrain: Heightfield, mostTriangles: number) {
    const cells = Math.min(MOST_CELLS, 2 ** Math.round(Math.log2(terrain.samples - 1)));
    const side = this.#side = cells + 1;
    this.#cellMetres = terrain.sizeMetres / cells;
    this.#heights = side === terrain.samples
      ? terrain.heights
      : new Float32Array(side * side).map((_, at) => terrain.heightAt(this.#x(at), this.#z(at)));
    this.#errors = new Float32Array(side * side);
    this.#radii = new Float32Array(side * side);
    this.#summits = this.#heights.slice();
    this.#slots = new Uint32Array(side * side);
    this.#owners = new Uint32Array(3 * mostTriangles);
    this.positions = new Float32Array(9 * mostTriangles);
    this.indices = new Uint32Array(3 * mostTriangles);
    for (let half = 1; half < cells; half *= 2) this.#measureLevel(half);
  }

  /** `tolerance` is the error allowed, as a share of the picture's height. */
  refine(view: View, tolerance: number): void {
    this.vertexCount = this.indexCount = 0;
    const metresPerError = view.magnification / tolerance;
    const side = this.#side;
    const [northEast, southWest, southEast] = [side - 1, side * (side - 1), side * side - 1];
    const levels = 2 * Math.log2(side - 1);
    this.#split(view, metresPerError, northEast, 0, southEast, levels);
    this.#split(view, metresPerError, southWest, southEast, 0, levels);
  }

  /** The triangle has its right angle at `apex`, and is wound anticlockwise seen from above. */
  #split(
    view: View,
    metresPerError: number,
    apex: number,
    a: number,
    b: number,
    levels: number,
  ): void {
    if (levels === 0) return this.#emit(apex, a, b);
    const middle = (a + b) >> 1;
    if (this.#summits[middle] < HIDDEN_BELOW_METRES) return;
    const x = this.#x(middle), y = this.#heights[middle], z = this.#z(middle);
    const radius = this.#radii[middle];
    if (!view.seesSphere(x, y, z, radius)) return;
    if (this.#errors[middle] * metresPerError <= view.metresTo(x, y, z) - radius) {
      return this.#emit(apex, a, b);
    }
    // The nearer half goes first, so that it hides what is behind before that is shaded.
    const aIsNearer =
      (view.eye[0] - x) * (this.#x(a) - x) + (view.eye[2] - z) * (this.#z(a) - z) > 0;
    if (aIsNearer) this.#split(view, metresPerError, middle, apex, a, levels - 1);
    this.#split(view, metresPerError, middle, b, apex, levels - 1);
    if (!aIsNearer) this.#split(view, metresPerError, middle, apex, a, levels - 1);
  }

  #emit(apex: number, a: number, b: number): void {
    const heights = this.#heights;
    if (Math.max(heights[apex], heights[a], heights[b]) < HIDDEN_BELOW_METRES) return;
    if (this.indexCount === this.indices.length) return;
    this.#addCorner(apex);
    this.#addCorner(a);
    this.#addCorner(b);
  }

  #addCorner(vertex: number): void {
    let slot = this.#slots[vertex];
    if (slot >= this.vertexCount || this.#owners[slot] !== vertex) {
      slot = this.#slots[vertex] = this.vertexCount++;
      this.#owners[slot] = vertex;
      this.positions[3 * slot] = this.#x(vertex);
      this.positions[3 * slot + 1] = this.#heights[vertex];
      this.positions[3 * slot + 2] = this.#z(vertex);
    }
    this.indices[this.indexCount++] = slot;
  }

  /** Measures the middles of the edges, then of the squares, of a grid `2 * half` cells wide. */
  #measureLevel(half: number): void {
    const side = this.#side;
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
    const at = row * this.#side + column;
    const y = this.#heights[at];
    const before = this.#heightAt(column - across, row - down);
    const after = this.#heightAt(column + across, row + down);
    const left = this.#heightAt(column - down, row + across);
    const right = this.#heightAt(column + down, row - across);
    const top = Math.max(y, before, after, left, right);
    const rise = Math.max(top - y, y - Math.min(before, after, left, right));
    // Under the water, an error is not seen.
    const floor = 2 * HIDDEN_BELOW_METRES;
    this.#errors[at] = Math.abs(Math.max(y, floor) - Math.max((before + after) / 2, floor));
    this.#radii[at] = Math.sqrt(
      (across * across + down * down) * this.#cellMetres ** 2 + rise * rise,
    );
    this.#summits[at] = top;
  }

  /** The grid's edges carry on. */
  #heightAt(column: number, row: number): number {
    const last = this.#side - 1;
    return this
      .#heights[
        Math.max(0, Math.min(last, row)) * this.#side + Math.max(0, Math.min(last, column))
      ];
  }

  /** Takes in the four dependants that lie at (across, down) and its quarter turns. */
  #inherit(column: number, row: number, across: number, down: number): void {
    const side = this.#side;
    const at = row * side + column;
    const apartSquared = (across * across + down * down) * this.#cellMetres ** 2;
    for (let turn = 0; turn < 4; turn++) {
      const i = column + across, j = row + down;
      across = row - j;
      down = i - column;
      if (i < 0 || j < 0 || i >= side || j >= side) continue;
      const child = j * side + i;
      const apart = Math.sqrt(apartSquared + (this.#heights[child] - this.#heights[at]) ** 2);
      this.#errors[at] = Math.max(this.#errors[at], this.#errors[child]);
      this.#radii[at] = Math.max(this.#radii[at], apart + this.#radii[child]);
      this.#summits[at] = Math.max(this.#summits[at], this.#summits[child]);
    }
  }

  #x(vertex: number): number {
    return (vertex % this.#side - (this.#side - 1) / 2) * this.#cellMetres;
  }

  #z(vertex: number): number {
    return ((vertex / this.#side | 0) - (this.#side - 1) / 2) * this.#cellMetres;
  }
}
