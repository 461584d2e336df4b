// Holds the previews of the courses in sight, and of no others.

import { isRandomCourse } from "../../../course/mod.ts";
import type { Direction } from "../../../game/mod.ts";
import { coursesFolder } from "../../storage/mod.ts";
import type { Preview, PreviewRequest } from "./preview.ts";

export class Previews {
  readonly #held = new Map<string, { preview: Preview; density: number }>();
  /** In the order that they were asked for in this frame. */
  readonly #wanted = new Set<string>();
  #worker?: Worker;
  #beingMade?: string;

  constructor(
    private readonly onArrival: (preview: Preview) => void,
    private readonly direction?: Direction,
  ) {}

  /** Ask on every frame, most urgent first. */
  get(name: string): Preview | undefined {
    this.#wanted.add(name);
    return this.#held.get(name)?.preview;
  }

  /** Ends a frame: lets go of those not asked for, and sends for the first that is missing. */
  settle(density: number): void {
    for (const name of this.#held.keys()) if (!this.#wanted.has(name)) this.#held.delete(name);
    const name = [...this.#wanted].find((each) => (this.#held.get(each)?.density ?? 0) < density);
    const made = this.#beingMade;
    // A new Worker starts sooner than this one would finish generating a course.
    if (made && isRandomCourse(made) && !this.#wanted.has(made)) this[Symbol.dispose]();
    this.#wanted.clear();
    if (name === undefined || this.#beingMade) return;
    this.#beingMade = name;
    this.#worker ??= new Worker(new URL("./preview_worker.ts", import.meta.url), {
      type: "module",
    });
    this.#worker.onmessage = ({ data: preview }: MessageEvent<Preview>) => {
      this.#beingMade = undefined;
      this.#held.set(name, { preview, density });
      this.onArrival(preview);
    };
    const { direction } = this;
    const request: PreviewRequest = { name, playersFolder: coursesFolder(), direction, density };
    this.#worker.postMessage(request);
  }

  [Symbol.dispose](): void {
    this.#worker?.terminate();
    this.#worker = this.#beingMade = undefined;
  }
}
