// Names for a heat that include whatever its records are kept apart by.

import { conditionsOf } from "../game/mod.ts";
import type { Heat } from "../match/mod.ts";
import { modelTitle } from "../ui/mod.ts";
import { variantOf } from "./storage/mod.ts";

/** Such as `Coral Bay, reverse, storm`. */
export function heatTitle(heat: Heat): string {
  return [heat.course.title, ...wordsFor(heat)].join(", ");
}

/** Such as `Time trial · Reverse · Storm`, or nothing for a plain race. */
export function heatSubtitle(heat: Heat, mode?: string): string {
  return [mode, ...wordsFor(heat).map(modelTitle)].filter(Boolean).join(" · ");
}

function wordsFor({ course, setup }: Heat): string[] {
  return variantOf(conditionsOf(setup, course.usual), course.kind);
}
