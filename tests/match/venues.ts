// Every mode on its usual built-in course, and a race on each kind of land.

import { findCourse, loadCourse } from "../../src/course/mod.ts";
import { MODES } from "../../src/game/mod.ts";
import { FORMATS, setupsFor, USUAL_CHOICES } from "../../src/match/mod.ts";
import "../support/all_modes.ts";

export const VENUES = [
  ...MODES.map((mode) => [mode, FORMATS[mode].usualCourse]),
  ["race", "sunfire-canyon"],
  ["race", "otter-marsh"],
];

/** For two players, the second of them with assists, and as many bots as are usual. */
export function stage(mode, name) {
  const course = loadCourse(findCourse(name));
  const assists = { autoAccelerate: true, steering: true, handicap: 0 };
  const players = [{ name: "Sam" }, { name: "Kim", assists }]
    .map((player) => ({ ...player, vehicle: "wasp", driver: "player" }));
  return { course, setup: setupsFor({ ...USUAL_CHOICES, mode, laps: 1 }, [course], players, 1)[0] };
}
