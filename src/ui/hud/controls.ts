// Teaches the controls along the bottom, through the countdown and the first seconds.

import { fadeOut } from "../easing.ts";
import type { Painter } from "../painter.ts";
import { drawPrompts, type Prompt } from "../prompts.ts";
import { MARGIN, middleWidth } from "./layout.ts";
import { type HudView, watchedRacer } from "./view.ts";

const RESCUE: Prompt = { keys: { keyboard: ["R"], pad: ["Y"] }, action: "Rescue" };
const DRIVING: Prompt[] = [
  { keys: { keyboard: ["↑", "W"], pad: ["RT"] }, action: "Throttle" },
  { keys: { keyboard: ["←", "→", "A", "D"], pad: ["Stick"] }, action: "Steer" },
  { keys: { keyboard: ["↓", "S"], pad: ["LT"] }, action: "Brake" },
];
const DRIFT: Prompt = {
  keys: { keyboard: ["Space"], pad: ["RB"] },
  action: "Hold in a turn to drift, release to boost",
};

/** From the bottom up, each with the race time at which it goes. */
const LESSONS = [
  { prompts: [DRIFT, RESCUE], untilSeconds: 8 },
  { prompts: DRIVING, untilSeconds: 3 },
];
const ROW_PITCH = 38;

export function drawControls(painter: Painter, view: HudView): void {
  const strip = (prompts: Prompt[], row: number, opacity: number) => {
    const y = painter.height - MARGIN - 17 - row * ROW_PITCH;
    painter.group(
      { x: painter.width / 2, y, opacity },
      () => drawPrompts(painter, prompts, view.device, middleWidth(painter)),
    );
  };
  const opacities = LESSONS.map((lesson) => fadeOut(lesson.untilSeconds - view.scene.raceSeconds));
  LESSONS.forEach(({ prompts }, row) => strip(prompts, row, opacities[row]));
  // Whoever is lost has long forgotten the lesson.
  if (opacities[0] === 0 && watchedRacer(view).standing.warning) strip([RESCUE], 0, 1);
}
