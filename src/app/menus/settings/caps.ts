import type { Family } from "../../../scene/mod.ts";
import { type Area, drawKeys, type Easel, keysWidth, middleOf, paints } from "../../../ui/mod.ts";

/** Of a row that holds caps at their natural size. */
const NATURAL_HEIGHT = 34;
const BACKING = { across: 5, height: 30 };

/** Keys or buttons at the right of the area, as large as it has room for. */
export function drawCaps(
  { painter }: Easel,
  area: Area,
  labels: string[],
  family: Family,
  isOnLight = false,
): void {
  const width = keysWidth(painter, labels), { across, height } = BACKING;
  const scale = Math.min(area.height / NATURAL_HEIGHT, area.width / width);
  painter.group({ x: area.left + area.width, y: middleOf(area).y, scale }, () => {
    // They are made to be seen on navy.
    if (isOnLight) painter.box(-width - across, 0, width + 2 * across - 3, height, paints.INK);
    drawKeys(painter, labels, -width, 0, family);
  });
}
