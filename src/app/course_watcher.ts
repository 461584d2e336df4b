// Follows a course that is being edited while it is played.

import { builtInCourses, type Course, findCourse, loadCourse, watchCourse } from "../course/mod.ts";
import { FORMATS, type Heat, isSuited } from "../match/mod.ts";
import { Failure } from "../scene/mod.ts";
import type { App } from "./app.ts";

export class CourseWatcher {
  readonly #app: App;
  readonly #heat: Heat;
  readonly #watch?: Disposable;
  #hasChanged = false;

  /** It does nothing for a course that is built in or generated. */
  constructor(app: App, heat: Heat) {
    const { folder, name } = heat.course;
    this.#app = app;
    this.#heat = heat;
    const isBuiltIn = builtInCourses().includes(name) && folder === findCourse(name);
    if (folder === undefined || isBuiltIn) return;
    this.#watch = watchCourse(folder, () => this.#hasChanged = true);
  }

  /** The course as it now is, once after each change. If it is broken, the player is told why. */
  takeEdit(): Course | undefined {
    if (!this.#hasChanged) return undefined;
    this.#hasChanged = false;
    // What was said of the last edit is out of date.
    this.#app.bulletin.clear();
    try {
      const course = this.#reload();
      this.#app.say(`Reloaded ${course.title}`);
      return course;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.#app.warn(error.message);
    }
  }

  [Symbol.dispose](): void {
    this.#watch?.[Symbol.dispose]();
  }

  #reload(): Course {
    const { course: { folder, kind }, setup: { mode, direction } } = this.#heat;
    const course = loadCourse(folder!).facing(direction);
    if (!isSuited(mode, course.modes)) {
      throw new Failure(`${folder} no longer suits ${FORMATS[mode].noun}, so it was not reloaded.`);
    }
    if (course.kind === kind) return course;
    throw new Failure(`${folder} now needs other vehicles. Leave and choose it again.`);
  }
}
