// Finds room for a strip of words among all that a DrawList already holds, so that what is drawn
// last need know nothing of the screen beneath it.

import { type DrawList, FLOATS_PER_QUAD, type Viewport } from "../scene/mod.ts";
import { clamp } from "./easing.ts";

/** The window's height is searched in this many steps. */
const BANDS = 120;
/** As shares of its width: its middle, and the middles of the outer views when it is split. */
const COLUMNS = [1 / 2, 1 / 4, 3 / 4, 1 / 6, 5 / 6];
/** Each column after the first is worth taking only if it is this many bands nearer the edge. */
const BANDS_PER_COLUMN = 10;
/** Likewise the other edge, which is still better than the middle of the race. */
const BANDS_FOR_FAR_EDGE = 20;
/** Anything this many times longer than it is thick is a rule, and may be crossed. */
const RULE_ASPECT = 40;

interface Place {
  column: number;
  band: number;
}

/** A place near the top or the bottom of the window, which stays put for as long as it is clear. */
export class Clearing {
  readonly #from: "top" | "bottom";
  /** For each band of one column, how many pixels of the strip's width are drawn on. */
  readonly #cover = new Float32Array(BANDS);
  #place: Place | undefined;

  constructor(from: "top" | "bottom") {
    this.#from = from;
  }

  forget(): void {
    this.#place = undefined;
  }

  /** The middle of the clear place nearest its own edge, or else of the least covered. In pixels. */
  find(list: DrawList, window: Viewport, width: number, height: number): [x: number, y: number] {
    const bandHeight = window.height / BANDS;
    const span = Math.min(BANDS - 2, Math.ceil(height / bandHeight)), last = BANDS - 1 - span;
    const middleOf = (column: number) =>
      window.x + clamp(COLUMNS[column] * window.width, width / 2, window.width - width / 2);
    const survey = (column: number) => this.#survey(list, window, middleOf(column), width);
    const coverAt = (band: number) =>
      this.#cover.subarray(band, band + span).reduce((sum, each) => sum + each);

    let best = this.#place && this.#place.band <= last ? this.#place : undefined;
    if (best) survey(best.column);
    // Only a much better place is worth the jump.
    let least = best ? coverAt(best.band) / 2 : Infinity, nearest = 0;
    if (least > 0) {
      for (const column of COLUMNS.keys()) {
        survey(column);
        for (let step = 0; step < last; step++) {
          const band = this.#from === "top" ? 1 + step : last - step;
          const cover = coverAt(band);
          const distance = Math.min(step, last - step + BANDS_FOR_FAR_EDGE) +
            column * BANDS_PER_COLUMN;
          if (cover > least || (cover === least && distance >= nearest)) continue;
          [best, least, nearest] = [{ column, band }, cover, distance];
        }
      }
    }
    const { column, band } = this.#place = best!;
    return [middleOf(column), window.y + (band + span / 2) * bandHeight];
  }

  #survey(list: DrawList, window: Viewport, middle: number, width: number): void {
    const left = middle - width / 2, right = middle + width / 2;
    const bandAt = (pixel: number) => (pixel - window.y) / window.height * BANDS;
    const add = (x: number, y: number, halfX: number, halfY: number) => {
      const across = Math.min(x + halfX, right) - Math.max(x - halfX, left);
      const isBackdrop = halfX > window.width / 4 && halfY > window.height / 4;
      const isRule = halfX > RULE_ASPECT * halfY || halfY > RULE_ASPECT * halfX;
      if (across <= 0 || isBackdrop || isRule) return;
      const end = Math.min(BANDS, bandAt(y + halfY));
      for (let band = Math.max(0, Math.floor(bandAt(y - halfY))); band < end; band++) {
        this.#cover[band] += across;
      }
    };

    this.#cover.fill(0);
    const { floats } = list;
    // A quad opens with its centre, then a texture position, then its two half sides.
    for (let at = 0; at < list.count * FLOATS_PER_QUAD; at += FLOATS_PER_QUAD) {
      const halfX = Math.abs(floats[at + 4]) + Math.abs(floats[at + 6]);
      const halfY = Math.abs(floats[at + 5]) + Math.abs(floats[at + 7]);
      add(floats[at], floats[at + 1], halfX, halfY);
    }
    for (const { viewport: { x, y, width, height } } of list.exhibits) {
      add(x + width / 2, y + height / 2, width / 2, height / 2);
    }
  }
}
