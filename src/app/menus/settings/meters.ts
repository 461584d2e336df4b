// Pictures of what a stick, a wheel or a pedal is doing now.

import type { BindingEditor } from "../../../input/mod.ts";
import {
  type Area,
  cutLeft,
  drawBar,
  drawLine,
  type Easel,
  inset,
  middleOf,
  paints,
} from "../../../ui/mod.ts";

const { CORAL, INK, MIST, outlined, SUN, SURF, TRACK, WHITE } = paints;
const LABEL_SHARE = 0.34;
const THICKNESS = 12;
const DOT = { raw: 0.075, tuned: 0.12 };

/** A named bar that fills from the left, or if it `isTwoWay` from its middle, for -1 to 1. */
export function drawMeter(
  easel: Easel,
  area: Area,
  label: string,
  value: number,
  isTwoWay = false,
) {
  const [words, rest] = cutLeft(area, LABEL_SHARE * area.width, 6);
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
  const travel = size * (1 - DOT.tuned);
  const tuning = Object.fromEntries(tunings.map(({ name, value }) => [name, value]));
  const disc = (diameter: number, paint: typeof INK, at = { x: 0, y: 0 }) => {
    // A square gate's corners lie outside the circle.
    const reach = travel / 2 / Math.max(1, Math.hypot(at.x, at.y));
    if (diameter > 0) painter.icon("round", x + at.x * reach, y + at.y * reach, diameter, paint);
  };
  disc(travel + 4, SURF);
  disc(travel * tuning.fullLock, INK);
  painter.box(x - travel / 2, y, travel, 2, TRACK);
  painter.box(x - 1, y, 2, travel, TRACK);
  disc(travel * tuning.deadZone, CORAL);
  disc(size * DOT.tuned, outlined(SUN), stick.tuned);
  disc(size * DOT.raw, outlined(WHITE), stick.raw);
}
