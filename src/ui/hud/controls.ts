// Teaches the controls along the bottom, a few at a time and when they are of use.

import { fadeOut } from "../easing.ts";
import type { Painter } from "../painter.ts";
import type { Prompt } from "../prompts.ts";
import { type FooterRow, promptsRow } from "./footer.ts";
import { isLearningItems } from "./item_slot.ts";
import { KEYS } from "./keys.ts";
import type { RecentEvents } from "./recent.ts";
import { type HudView, watchedRacer } from "./view.ts";

const DRIVING: Prompt[] = [
  { keys: KEYS.throttle, action: "Throttle" },
  { keys: KEYS.steer, action: "Steer" },
  { keys: KEYS.brake, action: "Brake" },
];
const DRIFT: Prompt = { keys: KEYS.drift, action: "Hold in a turn to drift, release to boost" };
const ITEMS: Prompt[] = [
  { keys: KEYS.item, action: "Use power-up" },
  { keys: KEYS.itemBackwards, action: "Send it backwards" },
];
const AIR: Prompt[] = [
  { keys: KEYS.trick, action: "Roll and flip in the air" },
  { keys: KEYS.pitch, action: "Pitch in the air" },
];
const LOOKING: Prompt[] = [
  { keys: KEYS.camera, action: "Camera" },
  { keys: KEYS.lookBack, action: "Look back" },
];
const RESCUE: Prompt = { keys: KEYS.rescue, action: "Rescue" };

export const ALL_CONTROLS = [...DRIVING, DRIFT, ...ITEMS, ...AIR, ...LOOKING, RESCUE];

/** From the bottom up, each with the race times between which it shows. */
const LESSONS = [
  { prompts: AIR, fromSeconds: 5, untilSeconds: 9 },
  { prompts: [DRIFT], fromSeconds: -Infinity, untilSeconds: 5 },
  { prompts: DRIVING, fromSeconds: -Infinity, untilSeconds: 3 },
  { prompts: [...LOOKING, RESCUE], fromSeconds: -Infinity, untilSeconds: 0 },
];
const ITEM_LESSON_SECONDS = 4;

export function controlRows(painter: Painter, view: HudView, events: RecentEvents): FooterRow[] {
  const { scene: { seconds, raceSeconds }, seat, device } = view;
  const { item, standing } = watchedRacer(view);
  const rows = LESSONS.map(({ prompts, fromSeconds, untilSeconds }) => {
    const opacity = fadeOut(Math.min(untilSeconds - raceSeconds, raceSeconds - fromSeconds));
    return promptsRow(painter, prompts, device, opacity);
  });
  if (item && isLearningItems(view, events)) {
    const opacity = fadeOut(ITEM_LESSON_SECONDS - events.secondsSince("crate", seat, seconds));
    rows.push(promptsRow(painter, ITEMS, device, opacity));
  }
  // Whoever is lost has long forgotten the lesson.
  if (standing.warning && raceSeconds > 0) rows.push(promptsRow(painter, [RESCUE], device));
  return rows;
}
