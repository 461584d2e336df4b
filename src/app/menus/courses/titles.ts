import { basename, join } from "node:path";
import { builtInCourses, findCourse } from "../../../course/mod.ts";
import { modelTitle } from "../../../ui/mod.ts";

const known = new Map<string, string>();

/** Without loading the course. One that is not built in goes by its folder's name. */
export function courseTitle(name: string): string {
  if (!known.has(name)) known.set(name, builtInTitle(name) ?? modelTitle(basename(name)));
  return known.get(name)!;
}

function builtInTitle(name: string): string | undefined {
  if (!builtInCourses().includes(name)) return undefined;
  try {
    return String(
      JSON.parse(Deno.readTextFileSync(join(findCourse(name)!, "course.json"))).title ?? name,
    );
  } catch {
    // Whatever is wrong with it is told when it is chosen.
    return undefined;
  }
}
