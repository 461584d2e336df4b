// How a window is shared out between views.

import type { Viewport } from "../scene/mod.ts";
import type { Settings } from "./storage/mod.ts";

export interface SplitLayout {
  /** In reading order. */
  views: Viewport[];
  /** What is left of the last row. */
  spare?: Viewport;
}

/** The cells meet on whole pixels, and cover the window. */
export function splitLayout(
  count: number,
  window: Viewport,
  twoPlayers: Settings["display"]["twoPlayers"],
): SplitLayout {
  const across = count === 2 && twoPlayers === "stacked" ? 1 : Math.ceil(Math.sqrt(count));
  const down = Math.ceil(count / across);
  const isUpright = count > 2 && window.height > window.width;
  const [columns, rows] = isUpright ? [down, across] : [across, down];
  const cells = (first: number, span: number): Viewport => {
    const [column, row] = [first % columns, Math.floor(first / columns)];
    const x = (at: number) => Math.round(window.width * at / columns);
    const y = (at: number) => Math.round(window.height * at / rows);
    return {
      x: window.x + x(column),
      y: window.y + y(row),
      width: x(column + span) - x(column),
      height: y(row + 1) - y(row),
    };
  };
  const left = columns * rows - count;
  return {
    views: Array.from({ length: count }, (_, index) => cells(index, 1)),
    spare: left > 0 ? cells(count, left) : undefined,
  };
}
