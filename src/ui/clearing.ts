// Finds room for a strip of words among all that a DrawList already holds, so that what is drawn
// last need know nothing of the screen beneath it.

import { type DrawList, FLOATS_PER_QUAD, type Viewport } from "../scene/mod.ts";

/** The window's height is searched in this many steps. */
const BANDS = 120;
/** Anything this many times longer than it is thick is a rule, and may be crossed. */
const RULE_ASPECT = 40;

/** A place across the middle of the window, which stays put for as long as it is clear. */
export class Clearing {
  readonly #from: "top" | "bottom";
  readonly #cover = new Float32Array(BANDS);
  #band: number | undefined;

  constructor(from: "top" | "bottom") {
    this.#from = from;
  }

  forget(): void {
    this.#band = undefined;
  }

  /** The middle of the clear place nearest its own edge, or else of the least covered. In pixels. */
  find(list: DrawList, window: Viewport, width: number, height: number): number {
    const bandHeight = window.height / BANDS;
    const span = Math.min(BANDS - 2, Math.ceil(height / bandHeight));
    this.#survey(list, window, width);
    const coverAt = (first: number) =>
      this.#cover.subarray(first, first + span).reduce((sum, each) => sum + each);

    const last = BANDS - 1 - span;
    let best = Math.min(last, this.#band ?? (this.#from === "top" ? 1 : last));
    let least = coverAt(best);
    for (let step = 0; step < last && least > 0; step++) {
      const band = this.#from === "top" ? 1 + step : last - step;
      const cover = coverAt(band);
      // Only a much better place is worth the jump.
      if (cover < least / 2) [best, least] = [band, cover];
    }
    this.#band = best;
    return window.y + (best + span / 2) * bandHeight;
  }

  /** Adds up, for each band, how many pixels of the strip's width are drawn on. */
  #survey(list: DrawList, window: Viewport, width: number): void {
    const middle = window.x + window.width / 2;
    const add = (x: number, y: number, halfX: number, halfY: number) => {
      const across = Math.min(x + halfX, middle + width / 2) -
        Math.max(x - halfX, middle - width / 2);
      const isBackdrop = halfX > window.width / 4 && halfY > window.height / 4;
      const isRule = halfX > RULE_ASPECT * halfY || halfY > RULE_ASPECT * halfX;
      if (across <= 0 || isBackdrop || isRule) return;
      const bandAt = (pixel: number) => (pixel - window.y) / window.height * BANDS;
      const end = Math.min(BANDS, bandAt(y + halfY));
      for (let band = Math.max(0, Math.floor(bandAt(y - halfY))); band < end; band++) {
        this.#cover[band] += across;
      }
    };

    this.#cover.fill(0);
    const { floats } = list;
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
