// What is written on a list's rows, and on the strip of help beneath them.

import { drawEmblem } from "../emblems.ts";
import { INK, LEMON, MIST, SURF, WHITE } from "../theme.ts";
import { type Area, cutLeft, cutTop, inset, middleOf } from "./area.ts";
import type { Easel } from "./easel.ts";
import { drawLine, drawParagraph, FAINT } from "./look.ts";
import { type Row, VALUE_SIZE } from "./rows.ts";
import { cueOf } from "./widget.ts";

/** As a share of the row's height. */
const LABEL_SIZE = 0.54;

export function drawRow(
  easel: Easel,
  area: Area,
  row: Row,
  isLit: boolean,
  valueShare: number,
): void {
  const { label, icon, emblem, value, drawValue, isDisabled } = row;
  const { painter } = easel, { height } = area, { y } = middleOf(area);
  let rest = inset(area, 0.36 * height, 0);
  if (row.isHeading) return drawHeading(easel, area, label.toUpperCase());
  if (icon) painter.icon(icon, rest.left + 0.28 * height, y, 0.58 * height, isLit ? INK : SURF);
  if (emblem) drawEmblem(painter, emblem, rest.left + 0.28 * height, y, 0.8 * height);
  if (icon || emblem) [, rest] = cutLeft(rest, 0.82 * height);

  for (const { icon, run } of Object.values(row.actions ?? {})) {
    if (!icon) continue;
    const [others, button] = cutLeft(rest, rest.width - 0.7 * height);
    const isAimedAt = easel.spot(inset(button, -4, 0), { click: () => cueOf(run(), "confirm") });
    const size = (isAimedAt ? 0.6 : 0.42) * height;
    painter.icon(icon, middleOf(button).x + 4, y, size, isLit ? INK : FAINT);
    rest = others;
  }

  const said = { size: VALUE_SIZE * height, paint: isLit ? INK : LEMON, align: "right" } as const;
  const saidWidth = value ? Math.min(0.62 * rest.width, painter.measure(value, said) + 1) : 0;
  const valueWidth = drawValue ? valueShare * rest.width : saidWidth;
  const [words, side] = cutLeft(rest, rest.width - valueWidth - (valueWidth && 10), 10);
  const paint = isLit ? INK : isDisabled ? FAINT : WHITE;
  drawLine(easel, words, label, { size: LABEL_SIZE * height, paint });
  painter.group({ x: 0, y: 0, opacity: isDisabled ? 0.55 : 1 }, () => {
    if (drawValue) drawValue(easel, side, isLit);
    else if (value) drawLine(easel, side, value, said);
  });
}

function drawHeading(easel: Easel, area: Area, text: string): void {
  const [, line] = cutTop(area, 0.26 * area.height), padding = 0.36 * area.height;
  const style = { size: 0.62 * line.height, paint: INK };
  const width = Math.min(line.width, easel.painter.measure(text, style) + 2 * padding + 1);
  easel.panel({ ...line, width }, SURF);
  drawLine(easel, inset({ ...line, width }, padding, 0), text, style);
}

export function drawHelp(easel: Easel, area: Area, help: string, isCompact: boolean): void {
  if (isCompact) {
    return drawParagraph(easel, area, help, { size: 16, paint: MIST, align: "centre" });
  }
  easel.panel(area, { ...INK, alpha: 0.92 });
  drawParagraph(easel, inset(area, 18, 2), help, { size: 19, paint: MIST });
}
