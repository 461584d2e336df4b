// A line of text on a strip that is cut to fit it.

import type { Painter, TextStyle } from "./painter.ts";
import { GLASS, WHITE } from "./theme.ts";

const PADDING_EMS = 0.7;
const HEIGHT_EMS = 1.46;

/** Centred. Returns its width. */
export function drawCaption(
  painter: Painter,
  text: string,
  x: number,
  y: number,
  size: number,
  maxWidth: number,
): number {
  const padding = 2 * PADDING_EMS * size;
  const style: TextStyle = painter.fitted(text, {
    size,
    paint: WHITE,
    align: "centre",
    maxWidth: maxWidth - padding,
  });
  const width = painter.measure(text, style) + padding;
  painter.panel(x - width / 2, y, width, HEIGHT_EMS * size, GLASS);
  painter.text(text, x, y, style);
  return width;
}
