// What the menus show of a course: a match of bots, in whichever mode suits it.

import type { Course } from "../course/mod.ts";
import { botSeats, type MatchSetup, modelsOf, showroomBody, VEHICLE_NAMES } from "../game/mod.ts";
import { FORMATS, setupsFor, USUAL_CHOICES } from "../match/mod.ts";
import { type Body, MOST_PLAYERS } from "../scene/mod.ts";

export const THIEF_EXHIBIT: Body = {
  model: "thief",
  position: [0, 0, 0],
  rotation: [0, 0, 0, 1],
  parts: [],
  pose: [{ name: "idle", turns: 0, weight: 1 }],
};

export function backdropSetup(course: Course, seed: number): MatchSetup {
  const [mode] = course.modes, skill = "expert";
  const lone = FORMATS[mode].hasBots ? [] : botSeats(1, skill, seed);
  return setupsFor({ ...USUAL_CHOICES, mode, skill }, [course], lone, seed)[0];
}

/** For that match, and for the cards on which players choose their vehicles. */
export function menuModels(course: Course): string[] {
  const exhibits = VEHICLE_NAMES.flatMap((name) =>
    Array.from({ length: MOST_PLAYERS }, (_, seat) => showroomBody(name, seat))
  );
  const parts = [...exhibits, THIEF_EXHIBIT].flatMap((body) => [body, ...body.parts]);
  return [...parts.map(({ model }) => model), ...modelsOf(backdropSetup(course, 0))];
}
