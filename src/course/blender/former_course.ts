// What an import takes over from the course that it replaces.

import { imageNames } from "../images/decode.ts";
import { readCourseFile } from "../load.ts";
import { partOfModel } from "../models/own_models.ts";
import { folderStore, PartReader } from "../parts.ts";
import type { WrittenCourseFile } from "../schema.ts";

/** The fields that are set by hand. */
const KEPT = ["title", "sea", "weather", "time", "look", "medals", "reverseMedals"];

/** `parts` are its files that a new course may have no use for. */
export function formerCourse(
  folder: string,
): { settings: Partial<WrittenCourseFile>; parts: string[] } {
  const { file, written } = readCourseFile(new PartReader(folderStore(folder)));
  const kept = Object.entries(file.value as object).filter(([field]) => KEPT.includes(field));
  return {
    settings: Object.fromEntries(kept),
    parts: [...imageNames("ground"), ...written.models.map(({ file }) => partOfModel(file))],
  };
}
