// The paints and movements that all menus share, and the plainest things made of them.

import type { IconName } from "../font.ts";
import type { TextStyle } from "../painter.ts";
import {
  DEEP,
  INK,
  LEMON,
  outlined,
  type Paint,
  shaded,
  SUN,
  SURF,
  TRACK,
  WHITE,
} from "../theme.ts";
import { tween } from "../tween.ts";
import { type Area, centred, cutTop, inset, middleOf } from "./area.ts";
import type { Easel } from "./easel.ts";

export const ROW = shaded("#1447b4", "#0a2470", 0.94);
export const FOCUS = outlined(SUN, 0.2, WHITE.top);
export const CARD = outlined({ ...DEEP, alpha: 1 }, 0.11, WHITE.top);
export const CARD_RADIUS = 14;
export const FAINT = shaded("#7f9fd8");

const ARRIVAL = tween(0, 1, { seconds: 0.28 });
const SLIDE_UNITS = 24;
/** Text is not shrunk below this to make it fit. */
const LEGIBLE_PIXELS = 8;
const LINE_EMS = 1.3;
const SMALLEST_PARAGRAPH = 13;

/** Slides in from the left. One of a row of things arrives `order` beats after the first. */
export function arrive(easel: Easel, age: number, order: number, draw: () => void): void {
  const arrived = ARRIVAL(age - 0.03 * order);
  easel.painter.group({ x: (arrived - 1) * SLIDE_UNITS, y: 0, opacity: arrived }, draw);
}

const POP = tween(0.86, 1, { seconds: 0.26, easing: "back" });

/** Pops up about the middle of the area. */
export function popUp(easel: Easel, area: Area, age: number, draw: () => void): void {
  scaleAbout(easel, area, POP(age), draw, ARRIVAL(3 * age));
}

export function scaleAbout(easel: Easel, area: Area, scale: number, draw: () => void, opacity = 1) {
  const { x, y } = middleOf(area);
  easel.painter.group({ x: x * (1 - scale), y: y * (1 - scale), scale, opacity }, draw);
}

/** One line, aligned within the area. If too long it is made smaller, and then shortened. */
export function drawLine(easel: Easel, area: Area, text: string, style: TextStyle): number {
  const { painter } = easel;
  const fitted = painter.fitted(text, { ...style, maxWidth: area.width });
  fitted.size = Math.max(fitted.size, Math.min(style.size, LEGIBLE_PIXELS / painter.pixelsPerUnit));
  const share = { left: 0, centre: 0.5, right: 1 }[style.align ?? "left"];
  return painter.text(text, area.left + share * area.width, middleOf(area).y, fitted);
}

/** How tall `drawParagraph` would like to be. */
export function paragraphHeight(easel: Easel, width: number, text: string, style: TextStyle) {
  return easel.painter.wrap(text, style, width).length * LINE_EMS * style.size;
}

/** Wrapped, and centred from top to bottom. If too long it is made smaller, and then cut short. */
export function drawParagraph(easel: Easel, area: Area, text: string, style: TextStyle): void {
  const lines = easel.painter.wrap(text, style, area.width);
  const height = LINE_EMS * style.size;
  const most = Math.max(1, Math.floor(area.height / height + 0.01));
  if (lines.length > most && style.size > SMALLEST_PARAGRAPH) {
    return drawParagraph(easel, area, text, { ...style, size: style.size - 1 });
  }
  if (lines.length > most) lines.push(lines.splice(most - 1).join(" "));
  const top = middleOf(area).y - lines.length * height / 2;
  lines.forEach((line, index) => {
    drawLine(easel, { ...area, top: top + index * height, height }, line, style);
  });
}

/** A progress bar, or any other share from 0 to 1. `isOnLight` suits a row that has the focus. */
export function drawBar(easel: Easel, area: Area, share: number, isOnLight = false): void {
  const radius = Math.min(4, area.height / 2);
  easel.panel(area, isOnLight ? { ...INK, alpha: 0.3 } : TRACK, radius);
  easel.panel({ ...area, width: area.width * share }, isOnLight ? INK : SURF, radius);
}

/** An arrow that points right, or left if `by` is negative. */
export function drawArrow(
  easel: Easel,
  x: number,
  y: number,
  by: number,
  size: number,
  paint = WHITE,
) {
  easel.painter.icon("triangle", x, y, size, paint, by * Math.PI / 2);
}

/** Draws a design of a fixed size in the middle of the area, made smaller if it must be. */
export function fitInto(
  easel: Easel,
  area: Area,
  width: number,
  height: number,
  draw: (design: Area) => void,
) {
  const scale = Math.min(1, area.width / width, area.height / height);
  const { x, y } = middleOf(area);
  const corner = { x: x - scale * width / 2, y: y - scale * height / 2 };
  easel.painter.group({ ...corner, scale }, () => draw({ left: 0, top: 0, width, height }));
}

/** The paint of one card among several, whose edge thickens into gold as it is `lit` from 0 to 1. */
export function tileOf(lit: number): Paint {
  return lit > 0.5 ? outlined(CARD, 0.1 + 0.1 * lit, LEMON.top) : CARD;
}

/** Stands in the middle of a screen that has nothing to list. */
export function drawNotice(easel: Easel, area: Area, icon: IconName, text: string): void {
  const card = centred(area, 480, 220), [head, words] = cutTop(inset(card, 24), 90);
  popUp(easel, card, easel.ageOf(drawNotice), () => {
    easel.box(card, CARD, CARD_RADIUS);
    easel.painter.icon(icon, middleOf(head).x, middleOf(head).y, 72, SUN);
    drawParagraph(easel, words, text, { size: 24, paint: WHITE, align: "centre" });
  });
}
