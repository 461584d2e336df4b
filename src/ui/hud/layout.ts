// How one view is shared out, in layout units: instruments in the four corners, words along the top
// and bottom between them, and the middle left to the race.

import type { Viewport } from "../../scene/mod.ts";
import { type Group, usualPixelsPerUnit } from "../painter.ts";
import { type Arrangement, ARRANGEMENTS, type Instrument, type Piece } from "./arrangements.ts";
import type { Box } from "./room.ts";

export interface Size {
  width: number;
  height: number;
}

/** Its origin is its top left, and its size is in its own, scaled units. */
export interface Slot extends Required<Omit<Group, "opacity">>, Size {
  box: Box;
}

export interface Layout extends Arrangement {
  slots: Map<Instrument, Slot>;
  /** The top line, a headline and its detail, one under another. */
  words: { width: number; lineY: number; headlineTop: number; detailTop: number; bottom: number };
  footer: { width: number; top: number; bottom: number };
  /** Between the bottom corners, which is the footer's own width unless it stands on them. */
  gap: number;
}

/** Small text is hard to read at less than this. */
const LEGIBLE_PIXELS_PER_UNIT = 0.8;
/** A share of the window is seen from as far away as all of it, so it is drawn larger for its size. */
const SPLIT_VIEW: Size = { width: 760, height: 500 };
const GAP = 3;
const CLEARANCE = 5;
/** From their middles, at full scale and at their largest. */
const LINE_REACH = 23;
const HEADLINE_REACH = 38;
const DETAIL_REACH_EMS = 0.8;
/** With less room than this between the bottom corners, the footer stands on top of them. */
const NARROWEST_FOOTER = 200;

export function choosePixelsPerUnit(
  viewport: Viewport,
  isSplit: boolean,
  textScale: number,
): number {
  const across = (width: number, height: number) =>
    Math.min(viewport.width / width, viewport.height / height);
  const natural = isSplit
    ? across(SPLIT_VIEW.width, SPLIT_VIEW.height)
    : usualPixelsPerUnit(viewport);
  const { leastWidth, leastHeight } = ARRANGEMENTS.at(-1)!;
  const wanted = Math.max(natural, LEGIBLE_PIXELS_PER_UNIT) * textScale;
  return Math.min(wanted, across(leastWidth, leastHeight));
}

/** The corners close up over instruments that are `absent`. */
export function layOut({ width, height }: Size, absent: readonly Instrument[]): Layout {
  const arrangement =
    ARRANGEMENTS.find((each) => width >= each.leastWidth && height >= each.leastHeight) ??
      ARRANGEMENTS.at(-1)!;
  const { margin, beside } = arrangement;
  const slots = new Map<Instrument, Slot>();
  const stack = (pieces: Piece[], isRight: boolean, isBottom: boolean, inset = margin): Box[] => {
    let depth = margin;
    return pieces.filter(([name]) => !absent.includes(name)).map(
      ([name, wide, tall, scale = 1]) => {
        const x = isRight ? width - inset - wide * scale : inset;
        const y = isBottom ? height - depth - tall * scale : depth;
        const box = { left: x, top: y, right: x + wide * scale, bottom: y + tall * scale };
        slots.set(name, { x, y, scale, width: wide, height: tall, box });
        depth += tall * scale + GAP;
        return box;
      },
    );
  };
  /** The room between these, about the middle. */
  const between = (boxes: Box[]) =>
    2 * Math.min(
      width / 2 - margin,
      ...boxes.map(({ left, right }) => Math.max(left - width / 2, width / 2 - right) - CLEARANCE),
    );

  const topRight = stack(arrangement.topRight, true, false);
  const besideInset = width - Math.min(...topRight.map(({ left }) => left)) + CLEARANCE;
  const top = [
    ...stack(arrangement.topLeft, false, false),
    ...topRight,
    ...stack(beside ? [beside] : [], true, false, besideInset),
  ];
  const lines = linesOf(arrangement);
  const words = { ...lines, width: between(top.filter((box) => box.top < lines.bottom)) };

  const corners = [
    stack(arrangement.bottomLeft, false, true),
    stack(arrangement.bottomRight, true, true),
  ];
  const gap = between(corners.flat());
  let footer = { width: gap, bottom: height - margin };
  if (gap < NARROWEST_FOOTER) {
    const bottom = Math.min(...corners[1].map((box) => box.top), slots.get("owner")?.y ?? height) -
      GAP;
    footer = { width: between(corners.flat().filter((box) => box.top < bottom)), bottom };
  }
  const overhead = top.filter((box) => between([box]) < footer.width);
  const ceiling = Math.max(words.bottom, ...overhead.map((box) => box.bottom));
  return { ...arrangement, slots, words, gap, footer: { ...footer, top: ceiling } };
}

function linesOf({ margin, stripScale, headlineScale, detailSize }: Arrangement) {
  const lineY = margin / 2 + LINE_REACH * stripScale;
  const headlineTop = lineY + LINE_REACH * stripScale;
  const detailTop = headlineTop + 2 * HEADLINE_REACH * headlineScale;
  return { lineY, headlineTop, detailTop, bottom: detailTop + 2 * DETAIL_REACH_EMS * detailSize };
}
