// A view with all that buildings hide taken out of it.
//
// The view is cut into upright columns, and each of those into bands of distance. A cell holds how
// steeply a line of sight must rise to clear the buildings before it. Only a building that fills a
// column from side to side counts, so nothing that could show is ever hidden.

import { vec3 } from "gl-matrix";
import { buildingsOf, type Prop } from "../../course/mod.ts";
import type { View } from "../view.ts";
import { Bearings } from "./bearings.ts";

const COLUMNS = 256;
/** Bands deepen with distance: each root of a metre has this many. */
const BANDS_PER_ROOT_METRE = 1.5;
const BANDS = 26;
const FURTHEST_METRES = ((BANDS - 1) / BANDS_PER_ROOT_METRE) ** 2;

/** A nearer wall might be cut by the near plane. */
const NEAREST_METRES = 1;

/** A view whose edges point down more steeply than this allows has too few columns to be of use. */
const LEAST_AHEAD = 0.25;

export class Rooftops {
  readonly #buildings: { corners: Float32Array; top: number }[];
  readonly #bearings = new Bearings();
  /** By band, then by column: metres up for each metre ahead. */
  readonly #rises = new Float32Array(BANDS * COLUMNS);
  /** One over the metres to one building, along each line between columns. */
  readonly #nearness = new Float32Array(COLUMNS + 1);
  #firstLine = 0;
  #lastLine = 0;
  #view!: View;
  /** 0 when nothing is hidden. */
  #columnsPerAside = 0;

  constructor(props: Prop[]) {
    this.#buildings = buildingsOf(props).filter(({ bottom }) => bottom === undefined)
      .map(({ corners, top }) => ({ corners: Float32Array.from(corners.flat()), top }));
  }

  get magnification(): number {
    return this.#view.magnification;
  }

  aim(view: View): this {
    if (view === this.#view) return this;
    this.#view = view;
    this.#bearings.aim(view);
    this.#columnsPerAside = COLUMNS / 2 / this.#widestAside(view);
    const rises = this.#rises.fill(-Infinity);
    if (this.#columnsPerAside === 0) return this;
    for (const { corners, top } of this.#buildings) this.#raise(corners, top - view.eye[1]);
    for (let cell = COLUMNS; cell < rises.length; cell++) {
      if (rises[cell - COLUMNS] > rises[cell]) rises[cell] = rises[cell - COLUMNS];
    }
    return this;
  }

  metresTo(x: number, y: number, z: number): number {
    return this.#view.metresTo(x, y, z);
  }

  seesSphere(x: number, y: number, z: number, radius: number): boolean {
    return this.#view.seesSphere(x, y, z, radius) && !this.hides(x, z, radius, y + radius);
  }

  /** Whether all within `radius` of a place, up to the height `top`, is hidden or out of view. */
  hides(x: number, z: number, radius: number, top: number): boolean {
    const ahead = this.#bearings.ahead(x, z), aside = this.#bearings.aside(x, z);
    const near = ahead - radius, far = ahead + radius;
    if (near < NEAREST_METRES) return false;
    const left = aside - radius, right = aside + radius, up = top - this.#view.eye[1];
    const first = Math.max(0, Math.floor(this.#lineOf(left / (left < 0 ? near : far))));
    const last = Math.min(COLUMNS - 1, Math.floor(this.#lineOf(right / (right > 0 ? near : far))));
    const rise = up / (up > 0 ? near : far);
    const band = Math.min(BANDS - 1, Math.floor(BANDS_PER_ROOT_METRE * Math.sqrt(near)));
    for (let column = first; column <= last; column++) {
      if (this.#rises[band * COLUMNS + column] <= rise) return false;
    }
    return true;
  }

  /** How far aside any corner of the view points, for each metre ahead. */
  #widestAside({ eye, right, up, magnification, viewport: { width, height } }: View): number {
    const forward = vec3.add([0, 0, 0], eye, vec3.cross([0, 0, 0], up, right));
    const tall = 0.5 / magnification, wide = tall * width / height;
    let widest = 0;
    for (let corner = 0; corner < 4; corner++) {
      const across = corner & 1 ? wide : -wide, above = corner & 2 ? tall : -tall;
      const x = forward[0] + right[0] * across + up[0] * above;
      const z = forward[2] + right[2] * across + up[2] * above;
      const ahead = this.#bearings.ahead(x, z);
      if (!(ahead > LEAST_AHEAD)) return Infinity;
      widest = Math.max(widest, Math.abs(this.#bearings.aside(x, z) / ahead));
    }
    return widest;
  }

  /** A convex building is furthest at one side of a column or the other, and never between. */
  #raise(corners: Float32Array, up: number): void {
    if (up <= 0) return;
    this.#firstLine = COLUMNS;
    this.#lastLine = 0;
    for (let to = 0, from = corners.length - 2; to < corners.length; from = to, to += 2) {
      this.#traceWall(corners, to, from);
    }
    const nearness = this.#nearness, rises = this.#rises;
    for (let column = this.#firstLine; column < this.#lastLine; column++) {
      const least = Math.min(nearness[column], nearness[column + 1]);
      if (least * FURTHEST_METRES <= 1) continue;
      const cell = Math.ceil(BANDS_PER_ROOT_METRE / Math.sqrt(least)) * COLUMNS + column;
      if (up * least > rises[cell]) rises[cell] = up * least;
    }
    nearness.fill(0, this.#firstLine, this.#lastLine + 1);
  }

  /** One that faces the eye runs from its corner at `left` rightwards to that at `right`. */
  #traceWall(corners: Float32Array, left: number, right: number): void {
    const bearings = this.#bearings;
    const leftAhead = bearings.ahead(corners[left], corners[left + 1]);
    const rightAhead = bearings.ahead(corners[right], corners[right + 1]);
    if (leftAhead <= NEAREST_METRES && rightAhead <= NEAREST_METRES) return;
    const leftAside = bearings.aside(corners[left], corners[left + 1]);
    const across = bearings.aside(corners[right], corners[right + 1]) - leftAside;
    const away = rightAhead - leftAhead;
    const facing = leftAhead * across - leftAside * away;
    if (facing <= 0) return;
    const cut = (NEAREST_METRES - leftAhead) / away;
    const from = leftAhead < NEAREST_METRES ? cut : 0, to = rightAhead < NEAREST_METRES ? cut : 1;
    const start = this.#lineOf((leftAside + from * across) / (leftAhead + from * away));
    const end = this.#lineOf((leftAside + to * across) / (leftAhead + to * away));
    const first = Math.max(0, Math.ceil(start)), last = Math.min(COLUMNS, Math.floor(end));
    if (first > last) return;
    for (let line = first; line <= last; line++) {
      const aside = (line - COLUMNS / 2) / this.#columnsPerAside;
      this.#nearness[line] = (across - aside * away) / facing;
    }
    this.#firstLine = Math.min(this.#firstLine, first);
    this.#lastLine = Math.max(this.#lastLine, last);
  }

  #lineOf(aside: number): number {
    return COLUMNS / 2 + aside * this.#columnsPerAside;
  }
}
