// The lap and the clocks, in the top right corner.

import { pop } from "../easing.ts";
import { formatTime } from "../format.ts";
import type { Painter, TextStyle } from "../painter.ts";
import { FOAM, GLASS, LEMON, MIST, outlined, SUN, WHITE } from "../theme.ts";
import { type Frame, secondsSince } from "./frame.ts";
import type { Size } from "./layout.ts";
import { watchedRacer } from "./view.ts";

export const CLOCK_LABEL: TextStyle = { size: 15, paint: MIST };

const LAP: TextStyle = { size: 64, paint: outlined(FOAM), align: "right" };
const FINAL_LAP: TextStyle = { ...LAP, paint: outlined(SUN) };
const BESIDE_LAP: TextStyle = { size: 32, paint: outlined(WHITE, 0.115), align: "right" };
const LAP_TIME: TextStyle = { size: 18, paint: WHITE, align: "right" };
const BEST_TIME: TextStyle = { ...LAP_TIME, paint: LEMON };
const LABELLED_WIDTH = 160;
const TWO_DIGIT_SCALE = 0.76;
const ROW_HEIGHT = 24;
/** A leaning panel overhangs its sides by less than this. */
const LEAN = 3;

/** As wide as its slot, from `top` down. */
export function drawPlate(painter: Painter, width: number, top: number, height: number): void {
  painter.panel(LEAN, top + height / 2, width - 2 * LEAN, height, GLASS);
}

export function drawLap(frame: Frame, size: Size): void {
  const total = frame.view.scene.laps;
  const value = Math.min(watchedRacer(frame.view).standing.lap, total);
  const age = secondsSince(frame, "lap");
  drawCount(frame, size, { label: "LAP", value, total, isLast: value === total, age });
}

/** So many out of so many, as it has stood for `age` seconds. */
interface Count {
  label?: string;
  value: number;
  total: number;
  isLast: boolean;
  age: number;
}

export function drawCount({ painter }: Frame, { width, height }: Size, count: Count): void {
  const { label, value, total, isLast, age } = count;
  const scale = (total > 9 ? TWO_DIGIT_SCALE : 1) * pop(age, 0.2);
  painter.group({ x: width - 6, y: height / 2 - 2, scale }, () => {
    let x = -painter.text(`/${total}`, 0, 11, BESIDE_LAP) - 7;
    x -= painter.text(`${value}`, x, 0, isLast ? FINAL_LAP : LAP) + 14;
    if (label && width >= LABELLED_WIDTH) painter.text(label, x, 14, { ...BESIDE_LAP, size: 26 });
  });
}

export function drawClock({ painter, view }: Frame, { width, height }: Size): void {
  const text = formatTime(watchedRacer(view).standing.time ?? view.scene.raceSeconds);
  const style = {
    size: 0.86 * height,
    paint: WHITE,
    align: "centre",
    maxWidth: width - 20,
  } as const;
  drawPlate(painter, width, 0, height);
  painter.text(text, width / 2, height / 2, painter.fitted(text, style));
}

export function drawSplits({ painter, view }: Frame, { width, height }: Size): void {
  const { lastLapSeconds, bestLapSeconds } = watchedRacer(view).standing;
  const split = (label: string, seconds: number | null, top: number, style: TextStyle) => {
    if (seconds === null) return;
    drawPlate(painter, width, top, ROW_HEIGHT);
    painter.text(label, 15, top + ROW_HEIGHT / 2, CLOCK_LABEL);
    painter.text(formatTime(seconds), width - 15, top + ROW_HEIGHT / 2, style);
  };
  split("LAST", lastLapSeconds, 0, LAP_TIME);
  split("BEST", bestLapSeconds, height - ROW_HEIGHT, BEST_TIME);
}
