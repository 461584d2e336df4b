// What widgets draw on: a painter, the clock, and the places that answer to the mouse.

import type { Body, Colour, DrawList, Legend, Viewport } from "../../scene/mod.ts";
import type { Font } from "../font.ts";
import { Painter } from "../painter.ts";
import type { Preferences } from "../preferences.ts";
import { type Mouse, type Spot, Spots } from "../spots.ts";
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

const CORNER_RADIUS = 7;

export class Easel {
  readonly painter: Painter;
  readonly spots = new Spots<Cue>();
  #list!: DrawList;
  #view!: EaselView;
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
    this.spots.clear();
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
    this.#list.exhibits.push({ body, paint, viewport: this.painter.toPixels(area) });
  }

  /** Makes the area answer to the mouse. Gives whether the mouse is over it. */
  spot(area: Area, spot: Spot<Cue>): boolean {
    return this.spots.add(this.painter.toPixels(area), spot);
  }

  point(mouse: Mouse): Cue | undefined {
    return this.spots.point(mouse);
  }
}
