import { type Course, memoryStore, readCourse } from "../../course/mod.ts";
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
    const { name, files } = entry;
    return entry.course ??= readCourse(name, memoryStore(files, `the host's course ${name}`));
  }
}
