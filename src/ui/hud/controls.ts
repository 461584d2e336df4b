// Teaches the controls along the bottom, a few at a time and when they are of use.

import { fadeOut } from "../easing.ts";
import type { Prompt } from "../prompts.ts";
import { type FooterRow, promptRows } from "./footer.ts";
import { type Frame, secondsSince } from "./frame.ts";
import { isLearningItems } from "./item_slot.ts";
import { watchedRacer } from "./view.ts";

export const DRIVING: Prompt[] = [
  { inputs: ["throttle"], label: "Throttle", showsSpares: true },
  { inputs: ["left", "right"], label: "Steer", showsSpares: true },
  { inputs: ["brake"], label: "Brake", showsSpares: true },
];
const DRIFT: Prompt = {
  inputs: ["drift"],
  label: "Hold in a turn to drift, release to boost",
  brief: "Hold to drift",
};
const ITEMS: Prompt[] = [
  { inputs: ["item"], label: "Use power-up", brief: "Use", showsSpares: true },
  { inputs: ["item"], holding: "back", label: "Send it backwards", brief: "Backwards" },
];
const AIR: Prompt[] = [
  {
    inputs: ["left", "right", "back"],
    holding: "drift",
    label: "Roll and flip in the air",
    brief: "Air tricks",
  },
  { inputs: ["forward", "back"], label: "Pitch in the air", brief: "Pitch" },
];
export const LOOKING: Prompt[] = [
  { inputs: ["camera"], label: "Camera" },
  { inputs: ["lookBack"], label: "Look back" },
];
export const RESCUE: Prompt = { inputs: ["rescue"], label: "Rescue" };

/** The most needed first, each with the race times between which it shows. */
const LESSONS = [
  { prompts: DRIVING, fromSeconds: -Infinity, untilSeconds: 3 },
  { prompts: [DRIFT], fromSeconds: -Infinity, untilSeconds: 6 },
  { prompts: [...LOOKING, RESCUE], fromSeconds: -Infinity, untilSeconds: 0 },
  { prompts: AIR, fromSeconds: 6, untilSeconds: 10 },
];
const ITEM_LESSON_SECONDS = 4;

/** A lesson too long for one row loses its end. */
export function controlRows(frame: Frame): FooterRow[] {
  const { raceSeconds } = frame.view.scene;
  const { item, standing } = watchedRacer(frame.view);
  const rows: FooterRow[] = [];
  const teach = (prompts: Prompt[], secondsLeft: number) => {
    if (secondsLeft <= 0 || rows.length === frame.layout.lessons) return;
    rows.push(...promptRows(frame, prompts, fadeOut(secondsLeft)).slice(0, 1));
  };
  // Whoever is lost has long forgotten the lesson.
  if (standing.warning && raceSeconds > 0) teach([RESCUE], Infinity);
  if (item && isLearningItems(frame)) {
    teach(ITEMS, ITEM_LESSON_SECONDS - secondsSince(frame, "crate"));
  }
  for (const { prompts, fromSeconds, untilSeconds } of LESSONS) {
    teach(prompts, Math.min(untilSeconds - raceSeconds, raceSeconds - fromSeconds));
  }
  return rows.reverse();
}
