// What widgets draw on: a painter, the clock, and the places that answer to the mouse. A widget
// declares those as it draws, so what can be clicked is always exactly what can be seen.

import type { Body, Colour, DrawList, Legend, Viewport } from "../../scene/mod.ts";
import { ramp } from "../easing.ts";
import type { Font } from "../font.ts";
import { Painter } from "../painter.ts";
import type { Preferences } from "../preferences.ts";
import { type Paint, SLANT } from "../theme.ts";
import type { Area } from "./area.ts";
import type { Cue } from "./widget.ts";

export interface EaselView {
  viewport: Viewport;
  /** On the wall's clock. */
  seconds: number;
  preferences: Preferences;
  legend: Legend;
}

/** In pixels. The wheel counts notches away from the player. */
export interface Mouse {
  x: number;
  y: number;
  moved: boolean;
  isDown: boolean;
  clicked: boolean;
  wheel: number;
}

/** Where spots overlap, each thing that the mouse does goes to the last drawn that has it. */
export interface Spot {
  hover?(): Cue | undefined;
  click?(): Cue | undefined;
  /** On a click and until its release, with how far across and down the spot it is, from 0 to 1. */
  drag?(across: number, down: number): Cue | undefined;
  /** By 1 for the next and -1 for the one before. */
  wheel?(by: number): Cue | undefined;
}

interface Placed {
  spot: Spot;
  at: Viewport;
}

const CORNER_RADIUS = 7;

export class Easel {
  readonly painter: Painter;
  #list!: DrawList;
  #view!: EaselView;
  #spots: Placed[] = [];
  #held?: Placed;
  #mouse = { x: -1, y: -1 };
  #frame = 0;
  readonly #shown = new WeakMap<object, { since: number; frame: number }>();

  constructor(font: Font) {
    this.painter = new Painter(font);
  }

  get seconds(): number {
    return this.#view.seconds;
  }

  /** Of the device that prompts should be for. */
  get legend(): Legend {
    return this.#view.legend;
  }

  /** The whole window: at least 738 units by 553, however small it is and large the text. */
  get area(): Area {
    return { left: 0, top: 0, width: this.painter.width, height: this.painter.height };
  }

  begin(list: DrawList, view: EaselView): void {
    this.#list = list;
    this.#view = view;
    this.painter.begin(list, view.viewport, view.preferences.textScale);
    this.forget();
  }

  /** Counts a frame in which nothing was drawn, so that all slides in again when it next is. */
  forget(): void {
    this.#frame++;
    this.#spots = [];
  }

  /** How long a thing has been drawn for without a break, in seconds. Ask on every frame. */
  ageOf(thing: object): number {
    const shown = this.#shown.get(thing);
    const since = shown && shown.frame >= this.#frame - 1 ? shown.since : this.seconds;
    this.#shown.set(thing, { since, frame: this.#frame });
    return this.seconds - since;
  }

  /** A rounded box. */
  box({ left, top, width, height }: Area, paint: Paint, radius = CORNER_RADIUS): void {
    this.painter.box(left, top + height / 2, width, height, paint, radius);
  }

  /** A rounded box that leans with the type. */
  panel({ left, top, width, height }: Area, paint: Paint, radius = CORNER_RADIUS): void {
    this.painter.box(left, top + height / 2, width, height, paint, radius, SLANT);
  }

  /** A model, drawn over everything else. */
  exhibit(area: Area, body: Body, paint: Colour): void {
    this.#list.exhibits.push({ body, paint, viewport: this.#toPixels(area) });
  }

  /** Makes the area answer to the mouse. Gives whether the mouse is over it. */
  spot(area: Area, spot: Spot): boolean {
    const at = this.#toPixels(area);
    this.#spots.push({ spot, at });
    return contains(at, this.#mouse);
  }

  /** Hands what the mouse did to the spots of the last frame. */
  point(mouse: Mouse): Cue | undefined {
    const { x, y, moved, clicked, isDown, wheel } = mouse;
    const under = (deed: keyof Spot) =>
      this.#spots.findLast(({ spot, at }) => spot[deed] && contains(at, mouse));
    if (moved || clicked) this.#mouse = { x, y };
    if (clicked) this.#held = under("drag");
    const held = this.#held;
    if (!isDown) this.#held = undefined;
    if (held && (clicked || moved && isDown)) {
      const { at, spot } = held;
      return spot.drag!(ramp(x, at.x, at.x + at.width), ramp(y, at.y, at.y + at.height));
    }
    const hovered = moved || clicked ? under("hover")?.spot.hover?.() : undefined;
    if (clicked) return under("click")?.spot.click?.() ?? hovered;
    return wheel ? under("wheel")?.spot.wheel?.(-Math.sign(wheel)) : hovered;
  }

  #toPixels({ left, top, width, height }: Area): Viewport {
    const [cornerX, cornerY] = this.painter.fromPixels(0, 0);
    const pixels = (units: number) => Math.round(units * this.painter.pixelsPerUnit);
    const x = pixels(left - cornerX), y = pixels(top - cornerY);
    return { x, y, width: pixels(width), height: pixels(height) };
  }
}

function contains({ x, y, width, height }: Viewport, point: { x: number; y: number }): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}
