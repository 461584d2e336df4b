// What the name of a course in the menus' choices stands for.

import { type Course, openCourse, outlineCourse } from "../../course/mod.ts";
import { coursesFolder } from "../storage/mod.ts";

export function openChosen(name: string): Promise<Course> {
  return openCourse(name, coursesFolder());
}

export function summaryOf(name: string): Pick<Course, "kind" | "modes"> | undefined {
  return outlineCourse(name, coursesFolder());
}
