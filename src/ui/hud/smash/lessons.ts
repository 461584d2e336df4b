// Teaches the controls, what each side does with them, and each power-up as it is first taken.

import type { GadgetName } from "../../../scene/mod.ts";
import type { Prompt } from "../../prompts.ts";
import {
  DRIVING,
  gearLesson,
  itemLesson,
  type Lesson,
  lessonRows,
  LOOKING,
  RESCUE,
  snagLesson,
} from "../controls.ts";
import type { FooterRow } from "../footer.ts";
import type { Frame } from "../frame.ts";
import { watchedRacer } from "../view.ts";
import { breakingSpeedText } from "./instruments.ts";
import { carOf } from "./teams.ts";

const USES: Record<string, string> = {
  "boost": "Boost",
  "ram": "Fit the ram, and wreck whatever you touch",
  "oil-slick": "Spill oil behind you",
  "barrier": "Drop a barrier behind you",
} satisfies Record<GadgetName, string>;

export const TURN: Prompt = { inputs: ["drift"], label: "Handbrake turn", brief: "Handbrake" };

export function smashLessons(frame: Frame): FooterRow[] {
  const { view } = frame, { round, stage } = view.scene.smash!;
  if (stage !== "countdown" && stage !== "playing") return [];
  const speed = breakingSpeedText(view);
  const job: Prompt = carOf(view).isAttacking
    ? { inputs: ["throttle"], label: `Hit a marked stand at ${speed}`, brief: `Smash at ${speed}` }
    : { inputs: ["throttle"], label: "Drive into attackers to wreck them", brief: "Ram them" };
  const controls: Lesson[] = [
    { prompts: DRIVING, fromSeconds: -Infinity, untilSeconds: 1.5 },
    { prompts: [TURN, RESCUE, ...LOOKING], fromSeconds: -Infinity, untilSeconds: 0 },
    { prompts: [TURN, RESCUE], fromSeconds: 6, untilSeconds: 10 },
  ];
  const label = USES[watchedRacer(view).item?.name ?? ""] ?? "Use";
  // A defender may well be parked on purpose.
  const isWaiting = carOf(view).wreckedSeconds > 0 ||
    frame.snag === "idle" && !carOf(view).isAttacking;
  return lessonRows(frame, [
    ...isWaiting ? [] : snagLesson(frame),
    ...itemLesson(frame, [{ inputs: ["item"], label, brief: "Use" }]),
    ...round === 1 ? controls : [],
    { prompts: [job], fromSeconds: 0, untilSeconds: 6 },
    ...round === 1 ? gearLesson(frame) : [],
  ]);
}
