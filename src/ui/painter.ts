// Puts text, icons and panels into a DrawList. It works in layout units that scale with the
// viewport, which is never less than 960 of them wide nor 720 tall. Larger text makes every unit
// larger, and so leaves that many times fewer of them. Every `y` is a middle.

import type { DrawList, Floor, Placement, Sprite, Viewport } from "../scene/mod.ts";
import { clamp } from "./easing.ts";
import type { Font, IconName, Shape } from "./font.ts";
import type { Area } from "./menu/area.ts";
import { INK, type Paint, SLANT } from "./theme.ts";

/** A new origin, with a scale and an opacity for what is drawn about it. */
export interface Group {
  x: number;
  y: number;
  scale?: number;
  opacity?: number;
}

export interface TextStyle {
  size: number;
  paint: Paint;
  align?: keyof typeof ALIGNMENT;
  /** Longer text is shortened. */
  maxWidth?: number;
}

const LEAST_WIDTH = 960;
const LEAST_HEIGHT = 720;
/** Where the smallest text stays legible, the layout takes this height and so covers less. */
const ROOMY_HEIGHT = 800;
const LEGIBLE_PIXELS_PER_UNIT = 0.8;
const CORNER_RADIUS = 6;
const SMALLEST_FIT = 0.7;
const ALIGNMENT = { left: 0, centre: 0.5, right: 1 };
/** Letters move apart by this share of their outline, so that it does not bite their neighbours. */
const TRACKING_PER_OUTLINE = 0.55;
/** A shadowed line has all its outline behind it, and needs only to keep its letters apart. */
const RAISED_TRACKING_EMS = 0.035;

export function usualPixelsPerUnit({ width, height }: Viewport): number {
  return Math.min(
    width / LEAST_WIDTH,
    height / LEAST_HEIGHT,
    Math.max(LEGIBLE_PIXELS_PER_UNIT, height / ROOMY_HEIGHT),
  );
}

export class Painter {
  readonly #font: Font;
  #list!: DrawList;
  #width = 0;
  #height = 0;
  #originX = 0;
  #originY = 0;
  #pixelsPerUnit = 1;
  readonly #at: Placement = {
    centreX: 0,
    centreY: 0,
    pixelsPerTexel: 1,
    stretchX: 0,
    stretchY: 0,
    slant: 0,
    angle: 0,
    squash: 1,
    outlinePixels: 0,
    opacity: 1,
  };

  constructor(font: Font) {
    this.#font = font;
  }

  get width(): number {
    return this.#width;
  }

  get height(): number {
    return this.#height;
  }

  get pixelsPerUnit(): number {
    return this.#pixelsPerUnit;
  }

  begin(list: DrawList, viewport: Viewport, textScale = 1): void {
    this.beginAt(list, viewport, usualPixelsPerUnit(viewport) * textScale);
  }

  /** For a layout that chooses its own scale. */
  beginAt(list: DrawList, { x, y, width, height }: Viewport, pixelsPerUnit: number): void {
    this.#list = list;
    this.#originX = x;
    this.#originY = y;
    this.#pixelsPerUnit = pixelsPerUnit;
    this.#width = width / this.#pixelsPerUnit;
    this.#height = height / this.#pixelsPerUnit;
  }

  /** Where a pixel of the surface lies, in the current units. */
  fromPixels(x: number, y: number): [x: number, y: number] {
    return [(x - this.#originX) / this.#pixelsPerUnit, (y - this.#originY) / this.#pixelsPerUnit];
  }

  /** Where a rectangle in the current units lies on the surface. */
  toPixels({ left, top, width, height }: Area): Viewport {
    const pixels = (units: number, origin = 0) => Math.round(origin + units * this.#pixelsPerUnit);
    const x = pixels(left, this.#originX), y = pixels(top, this.#originY);
    return { x, y, width: pixels(width), height: pixels(height) };
  }

  group({ x, y, scale = 1, opacity = 1 }: Group, draw: () => void): void {
    if (opacity <= 0 || scale <= 0) return;
    const originX = this.#originX, originY = this.#originY;
    const pixelsPerUnit = this.#pixelsPerUnit, outerOpacity = this.#at.opacity;
    this.#originX += x * pixelsPerUnit;
    this.#originY += y * pixelsPerUnit;
    this.#pixelsPerUnit *= scale;
    this.#at.opacity *= opacity;
    draw();
    this.#originX = originX;
    this.#originY = originY;
    this.#pixelsPerUnit = pixelsPerUnit;
    this.#at.opacity = outerOpacity;
  }

  /** A rounded box that leans with the type. */
  panel(left: number, y: number, width: number, height: number, paint: Paint): void {
    this.box(left, y, width, height, paint, CORNER_RADIUS, SLANT);
  }

  /** An em of its paint is the diameter of its corners. */
  box(
    left: number,
    y: number,
    width: number,
    height: number,
    paint: Paint,
    radius = CORNER_RADIUS,
    slant = 0,
  ): void {
    const diameter = Math.min(radius * 2, width, height);
    if (diameter <= 0) return;
    this.#pose(0, slant, width - diameter, height - diameter);
    this.#shape(this.#font.icon("round"), left + width / 2, y, diameter, paint);
  }

  /** Centred, and turned clockwise by `angle` radians. */
  icon(name: IconName, x: number, y: number, size: number, paint: Paint, angle = 0): void {
    this.#pose(angle);
    this.#shape(this.#font.icon(name), x, y, size, paint);
  }

  /** Centred. An em of its paint is one unit. */
  picture(sprite: Sprite, x: number, y: number, unitsPerTexel: number, paint: Paint): void {
    this.#pose();
    this.#add(sprite, x, y, unitsPerTexel, paint.outlineEms, paint);
  }

  /** Centred on the origin, with its far edge at the top. */
  floor(floor: Floor, width: number, height: number, paint: Paint): void {
    this.#pose(0, 0, width, height);
    this.#at.centreX = this.#originX;
    this.#at.centreY = this.#originY;
    this.#list.addFloor(floor, this.#at, paint);
  }

  /** What `draw` draws lies on the ground, with this share of its height left. */
  lying(squash: number, draw: () => void): void {
    this.#at.squash = squash;
    draw();
    this.#at.squash = 1;
  }

  /** `y` is the middle of the capitals. Returns the width. */
  text(text: string, x: number, y: number, style: TextStyle): number {
    const { size, paint, align = "left" } = style;
    const shown = this.shorten(text, style);
    const width = this.#font.layOut(shown, tracking(style)) * size;
    const left = x - width * ALIGNMENT[align];
    const set = (baseline: number, outlineEms: number, fill: Paint) =>
      this.#font.layOut(shown, tracking(style), (shape, ems) => {
        this.#shape(shape, left + ems * size, baseline, size, fill, outlineEms);
      });

    const baseline = y + this.#font.capHeight * size / 2;
    this.#pose();
    if (paint.shadowEms) set(baseline + paint.shadowEms * size, paint.outlineEms, INK);
    set(baseline, paint.shadowEms ? 0 : paint.outlineEms, paint);
    return width;
  }

  measure(text: string, style: TextStyle): number {
    return this.#font.layOut(this.shorten(text, style), tracking(style)) * style.size;
  }

  /** The style made smaller, within reason, so that the text need not be shortened. */
  fitted(text: string, style: TextStyle & { maxWidth: number }): TextStyle {
    const size = Math.floor(style.maxWidth / this.#font.layOut(text, tracking(style)));
    return { ...style, size: clamp(size, SMALLEST_FIT * style.size, style.size) };
  }

  shorten(text: string, style: TextStyle): string {
    if (style.maxWidth === undefined) return text;
    return this.#font.shorten(text, tracking(style), style.maxWidth / style.size);
  }

  /** As lines that are each no wider than `maxWidth`. */
  wrap(text: string, style: TextStyle, maxWidth: number): string[] {
    return this.#font.wrap(text, tracking(style), maxWidth / style.size);
  }

  #pose(angle = 0, slant = 0, stretchX = 0, stretchY = 0): void {
    this.#at.angle = angle;
    this.#at.slant = slant;
    this.#at.stretchX = stretchX * this.#pixelsPerUnit;
    this.#at.stretchY = stretchY * this.#pixelsPerUnit;
  }

  #shape(
    shape: Shape,
    x: number,
    y: number,
    size: number,
    paint: Paint,
    outlineEms = paint.outlineEms,
  ): void {
    const cos = Math.cos(this.#at.angle) * size, sin = Math.sin(this.#at.angle) * size;
    const centreX = x + shape.centreX * cos + shape.centreY * sin;
    const centreY = y + (shape.centreX * sin - shape.centreY * cos) * this.#at.squash;
    this.#add(shape, centreX, centreY, size / shape.texelsPerEm, outlineEms * size, paint);
  }

  #add(sprite: Sprite, x: number, y: number, perTexel: number, outline: number, fill: Paint): void {
    this.#at.centreX = this.#originX + x * this.#pixelsPerUnit;
    this.#at.centreY = this.#originY + y * this.#pixelsPerUnit;
    this.#at.pixelsPerTexel = perTexel * this.#pixelsPerUnit;
    this.#at.outlinePixels = outline * this.#pixelsPerUnit;
    this.#list.add(sprite, this.#at, fill);
  }
}

function tracking({ paint }: TextStyle): number {
  return paint.shadowEms ? RAISED_TRACKING_EMS : paint.outlineEms * TRACKING_PER_OUTLINE;
}
