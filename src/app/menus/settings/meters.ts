// Pictures of what a stick, a wheel or a pedal is doing now.

import type { BindingEditor } from "../../../input/mod.ts";
import {
  type Area,
  cellsOf,
  cutLeft,
  drawBar,
  drawLine,
  type Easel,
  inset,
  middleOf,
  paints,
} from "../../../ui/mod.ts";

const { CORAL, INK, MIST, outlined, SUN, SURF, TRACK, WHITE } = paints;
const LABEL = { share: 0.34, mostWidth: 96 };
const THICKNESS = 12;
const MARKS = {
  raw: { label: "Your hand", icon: "plus", paint: WHITE, share: 0.1 },
  tuned: { label: "The game", icon: "playerDiamond", paint: SUN, share: 0.14 },
} as const;
const ZONES = [
  { label: "Dead zone", icon: "round", paint: CORAL },
  { label: "Full lock", icon: "padCircle", paint: SURF },
] as const;

/** A named bar that fills from the left, or if it `isTwoWay` from its middle, for -1 to 1. */
export function drawMeter(
  easel: Easel,
  area: Area,
  label: string,
  value: number,
  isTwoWay = false,
) {
  const [words, rest] = cutLeft(area, Math.min(LABEL.mostWidth, LABEL.share * area.width), 6);
  drawLine(easel, words, label, { size: Math.min(19, 0.85 * area.height), paint: MIST });
  const bar = inset(rest, 0, Math.max(2, (rest.height - THICKNESS) / 2));
  drawBar(easel, bar, isTwoWay ? 0 : value);
  if (!isTwoWay) return;
  const { x } = middleOf(bar), reach = value * bar.width / 2;
  easel.panel({ ...bar, left: x + Math.min(0, reach), width: Math.abs(reach) }, SURF, 4);
  easel.panel(inset({ ...bar, left: x - 1.5, width: 3 }, 0, -2), WHITE, 1);
}

/** From above: its travel, the dead zone within, where it is, and what the boat makes of that. */
export function drawStick(easel: Easel, area: Area, { stick, tunings }: BindingEditor): void {
  const { painter } = easel, { x, y } = middleOf(area), size = Math.min(area.width, area.height);
  const travel = size * (1 - MARKS.tuned.share);
  const tuning = Object.fromEntries(tunings.map(({ name, value }) => [name, value]));
  painter.icon("disc", x, y, travel + 4, SURF);
  painter.icon("disc", x, y, travel * tuning.fullLock, INK);
  painter.box(x - travel / 2, y, travel, 2, TRACK);
  painter.box(x - 1, y, 2, travel, TRACK);
  if (tuning.deadZone > 0) painter.icon("disc", x, y, travel * tuning.deadZone, CORAL);
  for (const reading of ["tuned", "raw"] as const) {
    const { icon, share, paint } = MARKS[reading], at = stick[reading];
    // A square gate's corners lie outside the circle.
    const reach = travel / 2 / Math.max(1, Math.hypot(at.x, at.y));
    painter.icon(icon, x + at.x * reach, y + at.y * reach, share * size, outlined(paint));
  }
}

/** What each part of that picture is, in two lines. */
export function drawStickKey(easel: Easel, area: Area): void {
  const entries = [MARKS.raw, MARKS.tuned, ...ZONES];
  cellsOf(area, entries.length, 2, 0).forEach((cell, index) => {
    const { icon, paint, label } = entries[index], [mark, words] = cutLeft(cell, 16, 6);
    easel.painter.icon(icon, middleOf(mark).x, middleOf(mark).y, mark.width, paint);
    drawLine(easel, words, label, { size: 18, paint: WHITE });
  });
}
