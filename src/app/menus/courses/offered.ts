import { findCourse, listCourses, type ListedCourse } from "../../../course/mod.ts";
import { COURSE_KINDS } from "../../../game/mod.ts";
import { type Choices, FORMATS, isSuited } from "../../../match/mod.ts";
import { coursesFolder } from "../../storage/mod.ts";

/**
 * The names of the courses that suit a mode: ours, then the player's. Broken ones are kept, to say
 * what is wrong with them, and so is whatever folder was last chosen.
 */
export function coursesFor({ mode, course: chosen }: Choices): string[] {
  const { usualCourse, usualLaps } = FORMATS[mode];
  const inOrder = (a: ListedCourse, b: ListedCourse) =>
    Number(b.name === usualCourse) - Number(a.name === usualCourse) ||
    COURSE_KINDS.indexOf(a.kind) - COURSE_KINDS.indexOf(b.kind) ||
    // Without laps, a longer time means a harder level.
    (usualLaps === null ? (a.goldSeconds ?? 0) - (b.goldSeconds ?? 0) : 0);

  const suited = listCourses(coursesFolder())
    .filter(({ modes, trouble }) => trouble || isSuited(mode, modes));
  const names = [
    ...suited.filter(({ isBuiltIn }) => isBuiltIn).sort(inOrder),
    ...suited.filter(({ isBuiltIn }) => !isBuiltIn),
  ].map(({ name }) => name);
  const folder = findCourse(chosen, coursesFolder());
  return !folder || suited.some((course) => course.folder === folder) ? names : [...names, chosen];
}
