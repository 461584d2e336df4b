// What an import takes over from the course that it replaces.

import { imageNames } from "../images/decode.ts";
import { readCourseFile } from "../load.ts";
import { partOfModel } from "../models/own_models.ts";
import { folderStore, PartReader } from "../parts.ts";
import type { WrittenCourseFile } from "../schema.ts";

/** The fields that are set by hand. */
const KEPT = ["title", "sea", "weather", "time", "look", "medals", "reverseMedals"];

/** `parts` are the files that it may be read from, whether or not they are there. */
export function formerCourse(
  folder: string,
): { settings: Partial<WrittenCourseFile>; parts: string[] } {
  const { file, written } = readCourseFile(new PartReader(folderStore(folder)));
  const kept = Object.entries(file.value as object).filter(([field]) => KEPT.includes(field));
  const models = written.models.map(({ file }) => partOfModel(file));
  const parts = [...imageNames("height"), ...imageNames("ground"), ...models];
  return { settings: Object.fromEntries(kept), parts };
}
