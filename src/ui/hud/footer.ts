// Stacks strips up from the bottom of the screen, between the corners.

import type { Painter } from "../painter.ts";
import { type Device, drawPrompts, type Prompt, STRIP_HEIGHT } from "../prompts.ts";
import { MARGIN, middleWidth } from "./layout.ts";

export interface FooterRow {
  height: number;
  /** A row gives up its room as it fades. */
  opacity?: number;
  /** Centred on the origin. */
  draw(): void;
}

const GAP = 4;

/** From the bottom up. Returns where the stack's top lies. */
export function drawFooter(painter: Painter, rows: FooterRow[]): number {
  let top = painter.height - MARGIN;
  for (const { height, opacity = 1, draw } of rows) {
    painter.group({ x: painter.width / 2, y: top - height / 2, opacity }, draw);
    top -= (height + GAP) * opacity;
  }
  return top;
}

export function promptsRow(
  painter: Painter,
  prompts: Prompt[],
  device: Device,
  opacity = 1,
): FooterRow {
  return {
    height: STRIP_HEIGHT,
    opacity,
    draw: () => drawPrompts(painter, prompts, device, middleWidth(painter)),
  };
}
