// What an import takes over from the course that it replaces.

import { gatherParts } from "../load.ts";
import { folderStore, PartReader } from "../parts.ts";
import type { WrittenCourseFile } from "../schema.ts";

/** The fields that are set by hand. */
const KEPT = ["title", "sea", "weather", "time", "look", "medals", "reverseMedals"];

/** `parts` are the files that it was read from. */
export function formerCourse(
  folder: string,
): { settings: Partial<WrittenCourseFile>; parts: string[] } {
  const reader = new PartReader(folderStore(folder)), { file } = gatherParts(reader);
  const kept = Object.entries(file.value as object).filter(([field]) => KEPT.includes(field));
  return { settings: Object.fromEntries(kept), parts: Object.keys(reader.files) };
}
