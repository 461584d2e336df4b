import { builtInCourses, findCourse, loadCourse } from "../../course/mod.ts";
import { PLAYABLE_MODES } from "../../match/mod.ts";
import type { OutputOptions } from "../options.ts";
import { print } from "../output.ts";

export function courses(options: OutputOptions): void {
  const list = builtInCourses().map((name) => {
    const { title, track } = loadCourse(findCourse(name)!);
    return { name, title, modes: PLAYABLE_MODES, lapMetres: Math.round(track.route.lapMetres) };
  });
  print(options, list, [
    ["Name", "Title", "Lap", "Modes"],
    ...list.map((
      { name, title, lapMetres, modes },
    ) => [name, title, `${lapMetres} m`, modes.join(", ")]),
  ]);
}
