import { fileURLToPath } from "node:url";
import { type Draft, encodeCourse, writeCourse } from "../../src/course/write.ts";

export function saveBuiltIn(name: string, draft: Draft): void {
  const folder = new URL(`../../assets/courses/${name}/`, import.meta.url);
  writeCourse(fileURLToPath(folder), encodeCourse(draft));
  console.log(`${name}: ${draft.file.scenery?.length} props`);
}

/** Saves the courses that the command line names, or else all of them. */
export function saveChosen<Design>(
  designs: Record<string, Design>,
  draft: (design: Design) => Draft,
): void {
  for (const name of Deno.args.length > 0 ? Deno.args : Object.keys(designs)) {
    if (Object.hasOwn(designs, name)) saveBuiltIn(name, draft(designs[name]));
    else {
      console.error(
        `There is no course "${name}". Choose from: ${Object.keys(designs).join(", ")}`,
      );
      Deno.exitCode = 1;
    }
  }
}
