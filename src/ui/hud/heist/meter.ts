import type { Painter } from "../../painter.ts";
import { CORAL, INK, MIST, outlined, type Paint, SUN } from "../../theme.ts";

const WELL = outlined(INK, 0.1, MIST.top);
/** Past this, a meter turns from a warning into an alarm. */
const URGENT_SHARE = 0.6;

export function suspicionPaint(share: number): Paint {
  return share < URGENT_SHARE ? SUN : CORAL;
}

/** A bar centred on `x` and `y`, filled from the left. */
export function drawMeter(
  painter: Painter,
  x: number,
  y: number,
  width: number,
  height: number,
  share: number,
  paint = suspicionPaint(share),
): void {
  painter.panel(x - width / 2, y, width, height, WELL);
  if (share > 0) {
    painter.panel(x - width / 2, y, Math.max(height / 2, share * width), height, paint);
  }
}
