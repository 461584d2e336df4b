// Teaches the controls along the bottom, a few at a time and when they are of use.

import { fadeOut } from "../easing.ts";
import type { Prompt } from "../prompts.ts";
import { type FooterRow, promptRows } from "./footer.ts";
import { type Frame, secondsSince } from "./frame.ts";
import { isLearningItems } from "./item_slot.ts";
import type { Snag } from "./snags.ts";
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
export const ITEMS: Prompt[] = [
  { inputs: ["item"], label: "Use power-up", brief: "Use", showsSpares: true },
  { inputs: ["item"], holding: "back", label: "Send it backwards", brief: "Backwards" },
];
export const AIR: Prompt[] = [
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
  label: "Change gear down and up",
  brief: "Gears",
};
const WAYS_OUT: Record<Snag, Prompt[]> = {
  "idle": DRIVING,
  "stuck": [RESCUE, { inputs: ["brake"], label: "Reverse" }],
  "over-revving": [{ inputs: ["gearUp"], label: "Change up" }],
  "labouring": [{ inputs: ["gearDown"], label: "Change down" }],
};
const ITEM_LESSON_SECONDS = 4;
const ROW_SECONDS = 2;

export function controlRows(frame: Frame): FooterRow[] {
  const { standing, motion } = watchedRacer(frame.view);
  // Whoever is lost has long forgotten the lesson.
  const help = standing.warning ? [untimed([RESCUE])] : snagLesson(frame);
  // A car is seldom in the air.
  const opening = motion.wheels ? LESSONS.slice(0, -1) : LESSONS;
  return lessonRows(frame, [
    ...help,
    ...itemLesson(frame, ITEMS),
    ...opening,
    ...gearLesson(frame),
  ]);
}

export function gearLesson({ view, snag }: Frame): Lesson[] {
  const isNeeded = view.manualGears && !snag;
  return isNeeded ? [{ prompts: [GEARS], fromSeconds: -Infinity, untilSeconds: 10 }] : [];
}

export function snagLesson({ snag }: Frame): Lesson[] {
  return snag ? [untimed(WAYS_OUT[snag])] : [];
}

function untimed(prompts: Prompt[]): Lesson {
  return { prompts, fromSeconds: -Infinity, untilSeconds: Infinity };
}

/** For the first few power-ups that are taken. */
export function itemLesson(frame: Frame, prompts: Prompt[]): Lesson[] {
  if (!watchedRacer(frame.view).item || !isLearningItems(frame)) return [];
  const takenAt = frame.view.scene.raceSeconds - secondsSince(frame, "crate");
  return [{ prompts, fromSeconds: -Infinity, untilSeconds: takenAt + ITEM_LESSON_SECONDS }];
}

/** The most needed come first, and none twice. A lesson too long for one row takes turns in it. */
export function lessonRows(frame: Frame, lessons: Lesson[]): FooterRow[] {
  const { raceSeconds, seconds } = frame.view.scene, taught = new Set<Prompt[]>();
  return lessons.flatMap(({ prompts, fromSeconds, untilSeconds }) => {
    const secondsLeft = Math.min(untilSeconds - raceSeconds, raceSeconds - fromSeconds);
    if (secondsLeft <= 0 || taught.has(prompts)) return [];
    taught.add(prompts);
    const rows = promptRows(frame, prompts, fadeOut(secondsLeft));
    return rows[Math.floor(seconds / ROW_SECONDS) % rows.length] ?? [];
  }).slice(0, frame.layout.lessons).reverse();
}
