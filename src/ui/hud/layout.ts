// How the racing screen is shared out, in layout units: instruments in the four corners, words
// along the top and bottom between them, and the middle left to the race.

import type { Painter } from "../painter.ts";

/** Clear all round the edge. */
export const MARGIN = 24;
/** The instruments keep this close to the sides... */
export const CORNER_WIDTH = 220;
/** ...and to the top or the bottom. */
export const TOP_CORNER_HEIGHT = 284;
export const BOTTOM_CORNER_HEIGHT = 216;

/** The item slot stands beside the clocks, and with them reaches this far in from the side. */
export const TOP_CORNER_WIDTH = 310;
/** The middle of the one line that fits above the announcements. */
export const TOP_LINE_Y = 30;

/** The announcements reach this far down. */
export const BANNER_BOTTOM = 166;

/** The room between the corners. */
export function middleWidth(painter: Painter): number {
  return painter.width - 2 * CORNER_WIDTH;
}

/** The room between the corners along the top. */
export function topWidth(painter: Painter): number {
  return painter.width - 2 * TOP_CORNER_WIDTH;
}

/** How far `x` is from the nearer side's instruments; negative over or under them. */
export function cornerClearance(painter: Painter, x: number): number {
  return middleWidth(painter) / 2 - Math.abs(x - painter.width / 2);
}
