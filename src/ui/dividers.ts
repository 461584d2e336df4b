// The lines between the views of a split screen.

import type { DrawList, Viewport } from "../scene/mod.ts";
import type { Font } from "./font.ts";
import { Painter } from "./painter.ts";
import { INK } from "./theme.ts";

const WINDOW_HEIGHTS_PER_LINE = 360;

/** Along the right and the bottom of each view, wherever that is not the window's own edge. */
export function drawDividers(
  list: DrawList,
  font: Font,
  viewports: readonly Viewport[],
  window: Viewport,
): void {
  const painter = new Painter(font);
  painter.beginAt(list, { ...window, x: 0, y: 0 }, 1);
  // Whole pixels on each side of the join keep it sharp.
  const half = Math.max(1, Math.round(window.height / WINDOW_HEIGHTS_PER_LINE / 2));
  for (const { x, y, width, height } of viewports) {
    const right = x + width, bottom = y + height;
    if (right < window.x + window.width) {
      painter.box(right - half, y + height / 2, 2 * half, height, INK, 1);
    }
    if (bottom < window.y + window.height) painter.box(x, bottom, width, 2 * half, INK, 1);
  }
}
