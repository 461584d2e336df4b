import { conditionsOf } from "../game/mod.ts";
import type { Heat } from "../match/mod.ts";
import { variantOf } from "./storage/mod.ts";

/** The course, with whatever its records are kept apart by: `Coral Bay, reverse, storm`. */
export function heatTitle({ course, setup }: Heat): string {
  return [course.title, ...variantOf(conditionsOf(setup, course.usual))].join(", ");
}
