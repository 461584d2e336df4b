// Chooses the islands' triangles for a view, by splitting right triangles down the middle until
// their error is too small to see. What nearer land hides is left out.

import type { Heightfield } from "../../course/mod.ts";
import type { View } from "../view.ts";
import type { Coverage } from "./coverage.ts";
import { Skyline } from "./skyline.ts";
import { SHORE_METRES, TerrainBounds } from "./terrain_bounds.ts";

/** Places in the table that finds a vertex already in use. Two that clash only cost a repeat. */
const SLOT_BITS = 14;
const GOLDEN_HASH = 0x9e3779b1;

/** The sea bed is seen through ripples, so its errors count for this much. */
const BED_ERROR = 0.2;

export interface Triangles {
  readonly indices: Uint32Array<ArrayBuffer>;
  indexCount: number;
}

export class TerrainMesh {
  /** x, y and z of each vertex of the last view's triangles. */
  readonly positions: Float32Array<ArrayBuffer>;
  vertexCount = 0;
  /** The triangles that reach above the deepest trough, and the rest. */
  readonly land: Triangles;
  readonly bed: Triangles;

  readonly #bounds: TerrainBounds;
  readonly #skyline = new Skyline();
  /** A grid vertex's place in `positions`, valid where `#owners` agrees. */
  readonly #slots = new Uint32Array(2 ** SLOT_BITS);
  readonly #owners: Uint32Array;
  #view!: View;
  #metresPerError = 0;
  #floorMetres = 0;
  #widest = Infinity;

  constructor(terrain: Heightfield, mostTriangles: number, floorMetres = SHORE_METRES) {
    this.#bounds = new TerrainBounds(terrain, floorMetres);
    this.#owners = new Uint32Array(3 * mostTriangles);
    this.positions = new Float32Array(9 * mostTriangles);
    this.land = { indices: new Uint32Array(3 * mostTriangles), indexCount: 0 };
    const bedTriangles = floorMetres < SHORE_METRES ? mostTriangles : 0;
    this.bed = { indices: new Uint32Array(3 * bedTriangles), indexCount: 0 };
  }

  /**
   * `tolerance` is the error allowed, as a share of the picture's height. However level the
   * land, no triangle is wider than about `widest` of its distance.
   */
  refine(view: View, tolerance: number, widest = Infinity): void {
    this.#widest = widest;
    this.vertexCount = this.land.indexCount = this.bed.indexCount = 0;
    // From under the sea, where the mirror looks, only what stands above it shows.
    this.#floorMetres = view.eye[1] < 0 ? SHORE_METRES : this.#bounds.floorMetres;
    this.#view = view;
    this.#metresPerError = view.magnification / tolerance;
    this.#skyline.begin(view);
    const { side } = this.#bounds;
    const [northEast, southWest, southEast] = [side - 1, side * (side - 1), side * side - 1];
    const levels = 2 * Math.log2(side - 1);
    const northEastIsNearer = view.eye[0] > view.eye[2];
    if (northEastIsNearer) this.#split(northEast, 0, southEast, levels);
    this.#split(southWest, southEast, 0, levels);
    if (!northEastIsNearer) this.#split(northEast, 0, southEast, levels);
  }

  /** Moves the triangles that a coverage does not touch out of `land`, keeping their order. */
  setAside(aside: Triangles, coverage: Coverage): void {
    const { land, positions: at } = this, { indices, indexCount } = land;
    land.indexCount = aside.indexCount = 0;
    for (let first = 0; first < indexCount; first += 3) {
      const a = 3 * indices[first], b = 3 * indices[first + 1], c = 3 * indices[first + 2];
      const isTouched = coverage.touches(
        Math.min(at[a], at[b], at[c]),
        Math.min(at[a + 2], at[b + 2], at[c + 2]),
        Math.max(at[a], at[b], at[c]),
        Math.max(at[a + 2], at[b + 2], at[c + 2]),
      );
      const to = isTouched ? land : aside;
      for (let corner = 0; corner < 3; corner++) {
        to.indices[to.indexCount++] = indices[first + corner];
      }
    }
  }

  /** The triangle has its right angle at `apex`, and is wound anticlockwise seen from above. */
  #split(apex: number, a: number, b: number, levels: number): void {
    if (levels === 0) return this.#emit(apex, a, b);
    const bounds = this.#bounds, view = this.#view;
    const middle = (a + b) >> 1;
    const summit = bounds.summit(middle);
    if (summit <= this.#floorMetres) return;
    const x = bounds.x(middle), y = bounds.heights[middle], z = bounds.z(middle);
    const radius = bounds.radius(middle);
    if (!view.seesSphere(x, y, z, radius)) return;
    const toAX = bounds.x(a) - x, toAZ = bounds.z(a) - z;
    if (this.#skyline.hides(x, z, Math.sqrt(toAX * toAX + toAZ * toAZ), summit)) return;
    const error = bounds.error(middle) * this.#metresPerError;
    const leastMetres = summit < SHORE_METRES
      ? error * BED_ERROR
      : Math.max(error, radius / this.#widest);
    if (leastMetres <= view.metresTo(x, y, z) - radius) {
      return this.#emit(apex, a, b);
    }
    // The nearer half goes first, so that it hides what is behind.
    const aIsNearer = (view.eye[0] - x) * toAX + (view.eye[2] - z) * toAZ > 0;
    if (aIsNearer) this.#split(middle, apex, a, levels - 1);
    this.#split(middle, b, apex, levels - 1);
    if (!aIsNearer) this.#split(middle, apex, a, levels - 1);
  }

  #emit(apex: number, a: number, b: number): void {
    const { heights } = this.#bounds;
    const top = Math.max(heights[apex], heights[a], heights[b]);
    if (top < this.#floorMetres) return;
    if (this.land.indexCount + this.bed.indexCount === this.land.indices.length) return;
    const to = top < SHORE_METRES ? this.bed : this.land;
    const first = this.#addCorner(to, apex);
    const second = this.#addCorner(to, a), third = this.#addCorner(to, b);
    // From under the sea the land has no skyline.
    if (this.#view.eye[1] < 0) return;
    this.#skyline.raise(this.positions, second, first);
    this.#skyline.raise(this.positions, third, second);
    this.#skyline.raise(this.positions, first, third);
  }

  /** Gives where it starts in `positions`. */
  #addCorner(to: Triangles, vertex: number): number {
    const key = Math.imul(vertex, GOLDEN_HASH) >>> (32 - SLOT_BITS);
    let slot = this.#slots[key];
    if (slot >= this.vertexCount || this.#owners[slot] !== vertex) {
      slot = this.#slots[key] = this.vertexCount++;
      this.#owners[slot] = vertex;
      this.positions[3 * slot] = this.#bounds.x(vertex);
      this.positions[3 * slot + 1] = this.#bounds.heights[vertex];
      this.positions[3 * slot + 2] = this.#bounds.z(vertex);
    }
    to.indices[to.indexCount++] = slot;
    return 3 * slot;
  }
}
