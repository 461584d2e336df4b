// Follows a course that is being edited while it is played.

import { isDeepStrictEqual } from "node:util";
import { builtInCourses, type Course, findCourse, loadCourse, watchCourse } from "../course/mod.ts";
import { FORMATS, type Heat, isSuited } from "../match/mod.ts";
import { Failure } from "../scene/mod.ts";
import type { App } from "./app.ts";

export class CourseWatcher {
  readonly #app: App;
  readonly #heat: Heat;
  readonly #watch?: Disposable;
  /** The last that loaded. */
  #course: Course;
  #hasChanged = false;
  #isBroken = false;

  /** It does nothing for a course that is built in or generated. */
  constructor(app: App, heat: Heat) {
    const { folder, name } = heat.course;
    this.#app = app;
    this.#heat = heat;
    this.#course = heat.course;
    const isBuiltIn = builtInCourses().includes(name) && folder === findCourse(name);
    if (folder === undefined || isBuiltIn) return;
    this.#watch = this.#telling(() => watchCourse(folder, () => this.#hasChanged = true));
  }

  /** The course as it now is, once after each change. If it is broken, the player is told why. */
  takeEdit(): Course | undefined {
    if (!this.#hasChanged) return undefined;
    this.#hasChanged = false;
    if (this.#isBroken) this.#app.bulletin.clear();
    const wasBroken = this.#isBroken, course = this.#telling(() => this.#reload());
    this.#isBroken = !course;
    if (!course || !wasBroken && isDeepStrictEqual(course.files, this.#course.files)) return;
    this.#app.say(`Reloaded ${course.title}`);
    return this.#course = course;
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

  #telling<Result>(attempt: () => Result): Result | undefined {
    try {
      return attempt();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.#app.warn(error.message);
    }
  }
}
