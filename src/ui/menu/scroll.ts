// Which part of a long list or strip is in sight. Nothing can be cut off at an edge, so it scrolls
// by whole places, and whatever is leaving fades.

import { clamp, ramp } from "../easing.ts";
import { INK, WHITE } from "../theme.ts";
import { Glide } from "../tween.ts";
import type { Area } from "./area.ts";
import type { Easel } from "./easel.ts";

export const SCROLL_BAR_WIDTH = 8;
/** A place has faded away once this much of it is out of bounds. */
const FADE_PLACES = 0.4;

export class Scroll {
  #first = 0;
  #count = 0;
  #room = Infinity;
  #sought?: number;
  readonly #glide = new Glide();

  /** Brings a place into sight, and its neighbours too if there is room. */
  seek(index: number): void {
    this.#sought = index;
  }

  /** Gives the place in sight that is nearest to `index`, once it has moved. */
  moveBy(places: number, index: number): number {
    this.#first = clamp(this.#first + places, 0, Math.max(0, this.#count - this.#room));
    return clamp(index, this.#first, this.#first + this.#room - 1);
  }

  /** Draws each place in sight. `first` is the place at the start, and is fractional as it moves. */
  show(easel: Easel, count: number, room: number, draw: (index: number, first: number) => void) {
    this.#count = count;
    this.#room = room;
    if (this.#sought !== undefined) {
      const margin = room > 2 ? 1 : 0, index = this.#sought;
      this.#first = clamp(this.#first, index + 1 + margin - room, index - margin);
      this.#sought = undefined;
    }
    this.moveBy(0, 0);
    const first = this.#glide.towards(this.#first, easel.seconds);
    for (let index = Math.floor(first); index < Math.min(count, first + room); index++) {
      const beyond = Math.max(first - index, index + 1 - first - room);
      const opacity = ramp(beyond, FADE_PLACES, 0);
      easel.painter.group({ x: 0, y: 0, opacity }, () => draw(index, first));
    }
    return first;
  }

  /** Upright. `jump` is asked to move by so many places when the bar is dragged. */
  drawBar(easel: Easel, area: Area, jump: (places: number) => void): void {
    const perPlace = area.height / this.#count;
    const top = area.top + this.#glide.towards(this.#first, easel.seconds) * perPlace;
    easel.box(area, { ...INK, alpha: 0.7 });
    easel.box({ ...area, top, height: this.#room * perPlace }, WHITE);
    easel.spot({ ...area, left: area.left - 6, width: area.width + 12 }, {
      drag: (_, down) => void jump(Math.round(down * this.#count - this.#room / 2) - this.#first),
    });
  }
}
