// A bench's figures in words.

import { basename } from "node:path";
import {
  type Case,
  FEWEST_FOR_WORST_PERCENT,
  type Figures,
  type Setting,
} from "../../app/bench/mod.ts";

const HEADINGS = ["Samples", "Median", "Worst 1%", "Worst", "Main thread"];

export function rowsOf(results: Figures[]): string[][] {
  return [
    ["Measure", "Of", "Course", "With", ...HEADINGS],
    ...results.map((figures) => {
      const { samples, median, worstPercent, worst, mainThread } = figures;
      const times = [median, worstPercent, worst, mainThread].map(timeText);
      return [...cellsOf(figures), `${samples}`, ...times];
    }),
  ];
}

export function labelOf(which: Case): string {
  return cellsOf(which).filter(Boolean).join(" ");
}

/** The lines under the table. */
export function notesOn(results: Figures[], setting: Setting | null): string[] {
  if (!setting) return [];
  const { gpu, width, height, isOffscreen } = setting;
  const isShort = results.some(({ measure, worstPercent }) =>
    measure === "frames" && !worstPercent
  );
  const fewest = FEWEST_FOR_WORST_PERCENT;
  return [
    `\nDrawn at ${width}x${height} ${isOffscreen ? "offscreen" : "in a window"}, by ${gpu}.`,
    ...isShort
      ? [`A worst 1% needs ${fewest} frames. To wait for them, give --frames ${fewest}.`]
      : [],
  ];
}

export function durationText(seconds: number): string {
  return seconds < 100 ? `about ${Math.ceil(seconds)} s` : `about ${Math.round(seconds / 60)} min`;
}

function cellsOf(which: Case): string[] {
  if (which.measure === "menus") return [which.measure, which.menu, "", which.quality];
  const detail = "racers" in which
    ? counted(which.racers, "racer")
    : `${which.quality}, ${counted(which.views, "view")}`;
  return [which.measure, which.mode, basename(which.course), detail];
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function timeText(milliseconds: number | null): string {
  if (milliseconds === null) return "-";
  const [amount, unit] = milliseconds < 1 ? [1000 * milliseconds, "µs"] : [milliseconds, "ms"];
  return `${amount.toFixed(amount < 100 ? 1 : 0)} ${unit}`;
}
