// Says whose view this is in split-screen: by colour all round its edge, and by badge and name.

import { drawPlayerBadge } from "../player_badge.ts";
import { GLASS, solid, WHITE } from "../theme.ts";
import type { Frame } from "./frame.ts";
import type { Size } from "./layout.ts";

/** As a share of the margin. A divider hides its outer part. */
const BORDER_SHARE = 0.4;
const PADDING = 9;

export function drawOwner({ painter, view }: Frame, { width, height }: Size): void {
  const { name, colour } = view.scene.racers[view.seat];
  const middle = height / 2, left = 1.2 * height;
  const style = painter.fitted(name, {
    size: 12 + height / 5,
    paint: WHITE,
    maxWidth: width - left - PADDING - 3,
  });
  const right = left + painter.measure(name, style) + PADDING;
  painter.panel(middle, middle, right - middle, 0.74 * height, GLASS);
  drawPlayerBadge(painter, view.player!, colour, middle + 1, middle, 0.9 * height);
  painter.text(name, left, middle, style);
}

export function drawBorder({ painter, view, layout }: Frame): void {
  const { width, height, pixelsPerUnit } = painter;
  const paint = solid(view.scene.racers[view.seat].colour);
  // Whole pixels keep it sharp.
  const thick = Math.round(BORDER_SHARE * layout.margin * pixelsPerUnit) / pixelsPerUnit;
  const radius = 1 / pixelsPerUnit;
  for (const y of [thick / 2, height - thick / 2]) painter.box(0, y, width, thick, paint, radius);
  for (const left of [0, width - thick]) {
    painter.box(left, height / 2, thick, height, paint, radius);
  }
}
