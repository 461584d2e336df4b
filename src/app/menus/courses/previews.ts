// Holds the previews of the courses in sight, and of no others.

import type { Direction } from "../../../game/mod.ts";
import { coursesFolder } from "../../storage/mod.ts";
import type { Preview, PreviewRequest } from "./preview.ts";

export class Previews {
  readonly #held = new Map<string, { preview: Preview; density: number }>();
  /** In the order that they were asked for in this frame. */
  readonly #wanted = new Set<string>();
  #worker?: Worker;
  #isBusy = false;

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
    this.#wanted.clear();
    if (name === undefined || this.#isBusy) return;
    this.#isBusy = true;
    this.#worker ??= new Worker(new URL("./preview_worker.ts", import.meta.url), {
      type: "module",
    });
    this.#worker.onmessage = ({ data: preview }: MessageEvent<Preview>) => {
      this.#isBusy = false;
      this.#held.set(name, { preview, density });
      this.onArrival(preview);
    };
    const { direction } = this;
    const request: PreviewRequest = { name, playersFolder: coursesFolder(), direction, density };
    this.#worker.postMessage(request);
  }

  /** Deno never frees about 3 MB of a Worker that is ended while it is at work. */
  [Symbol.dispose](): void {
    const worker = this.#worker;
    if (worker && this.#isBusy) worker.onmessage = () => worker.terminate();
    else worker?.terminate();
  }
}
