import { type Course, readCourse } from "../../course/mod.ts";
import { Failure } from "../../scene/mod.ts";
import type { CourseFiles } from "./line.ts";

/** The courses that a lobby names, by digest. They are only ever in memory. */
export class CourseCache {
  readonly #entries = new Map<string, CourseFiles & { course?: Course }>();

  add(digest: string, files: CourseFiles): void {
    this.#entries.set(digest, files);
  }

  keepOnly(wanted: string): void {
    for (const digest of this.#entries.keys()) {
      if (digest !== wanted) this.#entries.delete(digest);
    }
  }

  /** Through the loader that checks every course, which throws a `Failure` for a bad one. */
  read(digest: string): Course | undefined {
    const entry = this.#entries.get(digest);
    if (!entry) return undefined;
    return entry.course ??= readCourse(entry.name, (part, mostBytes) => {
      const path = `${part} of the host's course ${entry.name}`, bytes = entry.files[part];
      if (bytes.length <= mostBytes) return [path, bytes];
      throw new Failure(`${path} is over ${mostBytes / 1e6} MB. Ask the host for another course.`);
    });
  }
}
