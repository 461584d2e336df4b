// The lap and the clocks, in the top right corner.

import type { Scene, Standing } from "../../scene/mod.ts";
import { pop } from "../easing.ts";
import { formatTime } from "../format.ts";
import type { Painter, TextStyle } from "../painter.ts";
import { FOAM, GLASS, LEMON, MIST, outlined, SUN, WHITE } from "../theme.ts";
import { MARGIN } from "./layout.ts";

export const CLOCK_WIDTH = 160;
export const CLOCK_LABEL: TextStyle = { size: 15, paint: MIST };

const LAP: TextStyle = { size: 64, paint: outlined(FOAM), align: "right" };
const FINAL_LAP: TextStyle = { ...LAP, paint: outlined(SUN) };
const BESIDE_LAP: TextStyle = { size: 32, paint: outlined(WHITE, 0.115), align: "right" };
const RACE_TIME: TextStyle = { size: 33, paint: WHITE, align: "centre" };
const LAP_TIME: TextStyle = { size: 18, paint: WHITE, align: "right" };
const BEST_TIME: TextStyle = { ...LAP_TIME, paint: LEMON };
/** Keeps a long race's count clear of the item slot. */
const TWO_DIGIT_SCALE = 0.8;
const CLOCK_Y = 103;
const SPLITS_Y = 163;
const ROW_PITCH = 27;

export function drawLapTimes(
  painter: Painter,
  { laps, raceSeconds }: Scene,
  standing: Standing,
  lapAge: number,
): void {
  const right = painter.width - MARGIN;
  const lap = Math.min(standing.lap, laps);
  const fit = laps > 9 ? TWO_DIGIT_SCALE : 1;
  painter.group({ x: right - 2, y: MARGIN + 24, scale: fit * pop(lapAge, 0.2) }, () => {
    let x = -painter.text(`/${laps}`, 0, 12, BESIDE_LAP) - 7;
    x -= painter.text(`${lap}`, x, 0, lap === laps ? FINAL_LAP : LAP) + 14;
    painter.text("LAP", x, 14, { ...BESIDE_LAP, size: 26 });
  });

  painter.panel(right - CLOCK_WIDTH, CLOCK_Y, CLOCK_WIDTH, 38, GLASS);
  painter.text(
    formatTime(standing.time ?? raceSeconds),
    right - CLOCK_WIDTH / 2,
    CLOCK_Y,
    RACE_TIME,
  );

  const split = (label: string, seconds: number | null, row: number, style: TextStyle) => {
    if (seconds === null) return;
    const y = SPLITS_Y + row * ROW_PITCH;
    painter.panel(right - CLOCK_WIDTH, y, CLOCK_WIDTH, 24, GLASS);
    painter.text(label, right - CLOCK_WIDTH + 12, y, CLOCK_LABEL);
    painter.text(formatTime(seconds), right - 12, y, style);
  };
  split("LAST", standing.lastLapSeconds, 0, LAP_TIME);
  split("BEST", standing.bestLapSeconds, 1, BEST_TIME);
}
