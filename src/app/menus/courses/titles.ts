import { basename } from "node:path";
import { type Course, isRandomCourse, listCourses } from "../../../course/mod.ts";
import { modelTitle } from "../../../ui/mod.ts";
import { coursesFolder } from "../../storage/mod.ts";

const known = new Map<string, string>();

/** Without loading the course. One that is not listed goes by its seed or its folder's name. */
export function courseTitle(name: string): string {
  return known.getOrInsertComputed(name, () => {
    if (isRandomCourse(name)) return `Surprise ${name.split(":").at(-1)}`;
    const listed = listCourses(coursesFolder()).find((course) => course.name === name);
    return listed?.title ?? modelTitle(basename(name));
  });
}

/** A generated course's is known only once it has been made. */
export function noteTitle({ name, title }: Pick<Course, "name" | "title">): void {
  if (isRandomCourse(name)) known.set(name, title);
}
