// `course` and the commands beneath it, for making a course of one's own.

import type { Command } from "commander";
import { LARGEST_SEED } from "../../game/mod.ts";
import { withJson } from "../options.ts";
import { oneOf, wholeNumber } from "../values.ts";

export function addCourseCommands(program: Command): void {
  const course = program.command("course").description("make, import or check a course");
  withJson(course.command("new <dir>").description("generate a course to edit by hand"))
    .option("--kind <kind>", "sea or land", oneOf(["sea", "land"]), "land")
    .option("--seed <n>", "the same seed gives the same course", wholeNumber(0, LARGEST_SEED))
    .action(async (dir, options) => (await import("./course_new.ts")).newCourse(dir, options));
  withJson(
    course.command("import <file.glb> <dir>").description("make a course of a Blender scene"),
  )
    .option("--replace", "write over the course in that folder, but keep its look, sea and medals")
    .action(async (file, dir, options) => (
      (await import("./course_import.ts")).importCourse(file, dir, options)
    ));
  withJson(course.command("check <dir>").description("check a course, and have bots play it"))
    .action(async (dir, options) => (await import("./course_check.ts")).checkCourse(dir, options));
}
