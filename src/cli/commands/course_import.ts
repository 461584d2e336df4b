import { existsSync } from "node:fs";
import { join } from "node:path";
import { formerCourse, importScene } from "../../course/blender/mod.ts";
import { Failure } from "../../scene/mod.ts";
import type { OutputOptions } from "../options.ts";
import { writeWarning } from "../terminal.ts";
import { isVacant, printMade, removeFile, SCHEMA_PATH, writeForAuthor } from "./course_folder.ts";
import { keepHandiwork, withLedger } from "./course_ledger.ts";

export async function importCourse(
  file: string,
  folder: string,
  options: OutputOptions & { replace?: boolean },
): Promise<void> {
  const isNew = isVacant(folder), isCourse = existsSync(join(folder, "course.json"));
  if (!isNew && !(isCourse && options.replace)) {
    const remedy = isCourse ? "Add --replace to write over its course, or name" : "Name";
    throw new Failure(`${folder} is not empty. ${remedy} a new folder.`);
  }
  const before = isNew ? undefined : formerCourse(folder);
  const { course, notes } = await importScene(file, { $schema: SCHEMA_PATH, ...before?.settings });
  const kept = before && keepHandiwork(folder, [...before.parts, ...Object.keys(course.files)]);
  writeForAuthor(folder, withLedger(course.files));
  for (const part of before?.parts ?? []) {
    if (!(part in course.files)) removeFile(join(folder, part));
  }
  notes.forEach(writeWarning);
  printMade(options, folder, course, { models: [...course.models.keys()], notes, kept });
}
