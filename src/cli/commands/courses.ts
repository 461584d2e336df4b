import { coursesFolder } from "../../app/folders/mod.ts";
import { listCourses } from "../../course/mod.ts";
import { isSuited, PLAYABLE_MODES } from "../../match/mod.ts";
import type { OutputOptions } from "../options.ts";
import { print } from "../output.ts";
import { writeWarning } from "../terminal.ts";

export function courses(options: OutputOptions): void {
  const list = listCourses(coursesFolder()).map((course) => (
    { ...course, modes: PLAYABLE_MODES.filter((mode) => isSuited(mode, course.modes)) }
  ));
  print(options, list, [
    ["Name", "Title", "Lap", "Modes"],
    ...list.map((
      { name, title, lapMetres, modes },
    ) => [name, title, lapMetres ? `${lapMetres} m` : "-", modes.join(", ") || "-"]),
  ]);
  for (const { trouble } of list) if (trouble) writeWarning(trouble);
}
