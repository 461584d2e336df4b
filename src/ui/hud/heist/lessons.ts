// Teaches a heist's controls, and each power-up as it is first taken.

import type { Legend } from "../../../scene/mod.ts";
import type { Prompt } from "../../prompts.ts";
import { itemLesson, type Lesson, lessonRows } from "../controls.ts";
import type { FooterRow } from "../footer.ts";
import type { Frame } from "../frame.ts";
import { watchedRacer } from "../view.ts";

export const PACES: Prompt[] = [
  { inputs: ["sneak"], label: "Sneak behind low cover", brief: "Sneak" },
  { inputs: ["run"], label: "Run, and be heard", brief: "Run" },
];

const USES: Record<string, string> = {
  pebble: "Throw it, to draw guards away",
  dimmer: "Dim every lantern",
  freeze: "Freeze the guards near you",
  smoke: "Hide in a cloud of smoke",
};

export function heistLessons(frame: Frame): FooterRow[] {
  const label = USES[watchedRacer(frame.view).item?.name ?? ""] ?? "Use";
  const opening: Lesson[] = [
    { prompts: [moving(frame.view.legend)], fromSeconds: -Infinity, untilSeconds: 6 },
    { prompts: PACES, fromSeconds: -Infinity, untilSeconds: 14 },
  ];
  return lessonRows(frame, [
    ...itemLesson(frame, [{ inputs: ["item"], label, brief: "Use" }]),
    ...opening,
  ]);
}

export function moving(legend: Legend): Prompt {
  const north = legend.family === "keyboard" ? "throttle" : "forward";
  return {
    inputs: [north, "left", "back", "right"],
    label: "Move, and keep out of the light",
    brief: "Move",
  };
}
