// A vehicle's figures, as bars that compare it with the rest of its fleet.

import { type VehicleName, VEHICLES } from "../../../game/mod.ts";
import {
  type Area,
  cellsOf,
  cutLeft,
  drawBar,
  drawLine,
  type Easel,
  inset,
  paints,
} from "../../../ui/mod.ts";

const FIGURES = [
  ["Speed", "topSpeedMetresPerSecond"],
  ["Pick-up", "thrustMetresPerSecondSquared"],
  ["Turning", "turnRadiansPerSecond"],
  ["Weight", "massKilograms"],
] as const;
/** A fleet is closely matched, so even the worst at something has this much of its bar. */
const LEAST_SHARE = 0.3;
const LABEL_WIDTH = 66;
const ROW_HEIGHT = 18;
const LEAST_COLUMN_WIDTH = 140;

/** Each from 0 to 1. */
export function figuresOf(vehicle: VehicleName, fleet: readonly VehicleName[]): number[] {
  return FIGURES.map(([, figure]) => {
    const all = fleet.map((name) => VEHICLES[name][figure]);
    const least = Math.min(...all),
      rank = (VEHICLES[vehicle][figure] - least) / (Math.max(...all) - least);
    return LEAST_SHARE + (1 - LEAST_SHARE) * rank;
  });
}

export function figuresHeight(width: number): number {
  return ROW_HEIGHT * FIGURES.length / columnsIn(width);
}

export function drawFigures(easel: Easel, area: Area, shares: number[]): void {
  cellsOf(area, FIGURES.length, columnsIn(area.width), 0).forEach((row, index) => {
    const [label, bar] = cutLeft(inset(row, 6, 0), LABEL_WIDTH);
    drawLine(easel, label, FIGURES[index][0], { size: 16, paint: paints.MIST });
    drawBar(easel, inset(bar, 0, (bar.height - 9) / 2), shares[index]);
  });
}

/** A wide card is a short one, and needs the height for its vehicle. */
function columnsIn(width: number): number {
  return width >= 2 * LEAST_COLUMN_WIDTH ? 2 : 1;
}
