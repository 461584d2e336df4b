import { fileURLToPath } from "node:url";
import { type Draft, encodeCourse, writeCourse } from "../../src/course/mod.ts";

export function saveBuiltIn(name: string, draft: Draft): void {
  const folder = new URL(`../../assets/courses/${name}/`, import.meta.url);
  writeCourse(fileURLToPath(folder), encodeCourse(draft));
  console.log(`${name}: ${draft.file.scenery?.length} props`);
}
