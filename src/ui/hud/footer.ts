// Stacks strips up from the bottom of the view, between the corners.

import type { Action } from "../../scene/mod.ts";
import { ramp } from "../easing.ts";
import { drawPrompts, type Prompt, promptsWidth, STRIP_HEIGHT } from "../prompts.ts";
import type { Frame } from "./frame.ts";
import { boxAround } from "./room.ts";

export interface FooterRow {
  width: number;
  height: number;
  /** A row gives up its room as it fades. */
  opacity?: number;
  /** Centred on the origin. */
  draw(): void;
}

const GAP = 4;
/** Until a row is this faint, those above it keep clear. */
const FAINT = 0.3;
/** A leaning strip overhangs its ends by less than this. */
const LEAN = 5;

/** How wide a row may be. */
export function footerWidth({ layout }: Frame): number {
  return layout.footer.width / layout.stripScale - 2 * LEAN;
}

/** From the bottom up, while there is room. Returns where the clear middle of the view ends. */
export function drawFooter({ painter, layout, room }: Frame, rows: FooterRow[]): number {
  const x = painter.width / 2, scale = layout.stripScale;
  const fitsGap = rows.every(({ width }) => (width + 2 * LEAN) * scale <= layout.gap);
  let top = fitsGap ? painter.height - layout.margin : layout.footer.bottom;
  for (const { width, height, opacity = 1, draw } of rows) {
    if (top - height * scale < layout.footer.top) break;
    const y = top - height * scale / 2;
    painter.group({ x, y, scale, opacity }, draw);
    room.take(boxAround(x, y, (width / 2 + LEAN) * scale, height * scale / 2));
    top -= (height + GAP) * scale * ramp(opacity, 0, FAINT);
  }
  return top;
}

/** In order, and as few as hold them: in brief, unless one holds them all in full. */
export function promptRows(frame: Frame, prompts: Prompt[], opacity = 1): FooterRow[] {
  const { painter, spots, view: { legend, replay } } = frame;
  const clicks = replay && { spots, act: (action: Action) => action };
  const maxWidth = footerWidth(frame);
  const widthOf = (row: Prompt[]) => promptsWidth(painter, row, legend);
  const rows = widthOf(prompts) <= maxWidth
    ? [prompts]
    : wrap(prompts.map(inBrief), widthOf, maxWidth);
  return rows.map((row) => ({
    width: Math.min(maxWidth, widthOf(row)),
    height: STRIP_HEIGHT,
    opacity,
    draw: () => drawPrompts(painter, row, legend, maxWidth, clicks),
  })).filter(({ width }) => width > 0);
}

function inBrief(prompt: Prompt): Prompt {
  return { ...prompt, label: prompt.brief ?? prompt.label, showsSpares: false };
}

function wrap(prompts: Prompt[], widthOf: (row: Prompt[]) => number, maxWidth: number): Prompt[][] {
  const rows: Prompt[][] = [];
  for (const prompt of prompts) {
    const row = rows.at(-1);
    if (row && widthOf([...row, prompt]) <= maxWidth) row.push(prompt);
    else rows.push([prompt]);
  }
  return rows;
}
