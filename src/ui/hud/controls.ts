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

/** With the match's times between which it shows. */
export interface Lesson {
  prompts: Prompt[];
  fromSeconds: number;
  untilSeconds: number;
}

const LESSONS: Lesson[] = [
  { prompts: DRIVING, fromSeconds: -Infinity, untilSeconds: 3 },
  { prompts: [DRIFT], fromSeconds: -Infinity, untilSeconds: 6 },
  { prompts: [...LOOKING, RESCUE], fromSeconds: -Infinity, untilSeconds: 0 },
  { prompts: AIR, fromSeconds: 6, untilSeconds: 10 },
];
export const GEARS: Prompt = {
  inputs: ["gearDown", "gearUp"],
  label: "Change down and up",
  brief: "Gears",
};
const ITEM_LESSON_SECONDS = 4;

export function controlRows(frame: Frame): FooterRow[] {
  const { standing, motion } = watchedRacer(frame.view);
  // Whoever is lost has long forgotten the lesson.
  const rescue = standing.warning
    ? [{ prompts: [RESCUE], fromSeconds: 0, untilSeconds: Infinity }]
    : [];
  return lessonRows(frame, [
    ...rescue,
    ...itemLesson(frame, ITEMS),
    ...gearLesson(frame),
    // A car is seldom in the air.
    ...motion.wheels ? LESSONS.slice(0, -1) : LESSONS,
  ]);
}

export function gearLesson({ view }: Frame): Lesson[] {
  return view.manualGears ? [{ prompts: [GEARS], fromSeconds: 0, untilSeconds: 10 }] : [];
}

/** For the first few power-ups that are taken. */
export function itemLesson(frame: Frame, prompts: Prompt[]): Lesson[] {
  if (!watchedRacer(frame.view).item || !isLearningItems(frame)) return [];
  const takenAt = frame.view.scene.raceSeconds - secondsSince(frame, "crate");
  return [{ prompts, fromSeconds: -Infinity, untilSeconds: takenAt + ITEM_LESSON_SECONDS }];
}

/** The most needed come first. A lesson too long for one row loses its end. */
export function lessonRows(frame: Frame, lessons: Lesson[]): FooterRow[] {
  const { raceSeconds } = frame.view.scene;
  return lessons.flatMap(({ prompts, fromSeconds, untilSeconds }) => {
    const secondsLeft = Math.min(untilSeconds - raceSeconds, raceSeconds - fromSeconds);
    return secondsLeft > 0 ? promptRows(frame, prompts, fadeOut(secondsLeft)).slice(0, 1) : [];
  }).slice(0, frame.layout.lessons).reverse();
}
