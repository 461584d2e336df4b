// A whole scene, and which of its objects each entry of `course.json` came from.

import { Failure } from "../../scene/mod.ts";
import type { FieldFailure } from "../json_file.ts";
import type { Lamp, SceneFile } from "./scene_file.ts";
import { byName, type Mark, propertiesOf, SceneObject } from "./scene_object.ts";

export class MarkedScene {
  /** In the order of their names. */
  readonly objects: SceneObject[];
  readonly properties: Map<string, unknown>;
  readonly lamps: Map<string, Lamp>;
  /** What the author should know, though it does not stop the import. */
  readonly notes = new Set<string>();
  readonly #origins = new Map<unknown, SceneObject>();

  constructor({ scene, lamps }: SceneFile, readonly path: string) {
    const roots = scene.listChildren().map((node) => new SceneObject(node, path));
    this.objects = byName(roots.flatMap((root) => [...root.family()]));
    this.properties = propertiesOf(scene);
    this.lamps = lamps;
  }

  marked(mark: Mark): SceneObject[] {
    return this.objects.filter((object) => object.has(mark));
  }

  /** `purpose` follows "needs one", as in "for a race". */
  only(mark: Mark, purpose: string): SceneObject {
    const [first, second] = this.marked(mark);
    if (second) throw second.failure(`is a second "${mark}", after "${first.name}": keep one`);
    if (first) return first;
    throw this.failure(`no object has the custom property "${mark}". It needs one ${purpose}`);
  }

  /** An entry for each object with the mark. */
  entries<Entry extends object>(mark: Mark, make: (object: SceneObject) => Entry): Entry[] {
    return this.marked(mark).map((object) => this.credit(object, make(object)));
  }

  credit<Entry extends object>(object: SceneObject, entry: Entry): Entry {
    this.#origins.set(entry, object);
    return entry;
  }

  failure(problem: string): Failure {
    return new Failure(`${this.path}: ${problem}.`);
  }

  /** Says what the loader said of the written `course`, but by the names that Blender shows. */
  retell({ field, problem }: FieldFailure, course: { gates?: unknown[] }): Failure {
    const told = problem.replace(
      /gates\[(\d+)\]/,
      (_, index) => `"${this.#origins.get(course.gates![index])?.name}"`,
    );
    let entry: unknown = course, origin: SceneObject | undefined, rest = field;
    for (const [depth, key] of field.entries()) {
      entry = (entry as Record<typeof key, unknown> | undefined)?.[key];
      if (!this.#origins.has(entry)) continue;
      [origin, rest] = [this.#origins.get(entry), field.slice(depth + 1)];
    }
    const property = rest.filter((key) => typeof key === "string" && key !== "at").join(" ");
    if (!origin) return this.failure(`the scene's ${property} ${told}`);
    return origin.failure(property ? `is wrong: its ${property} ${told}` : told);
  }
}
