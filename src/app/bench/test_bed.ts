// The game's own frame loop, turned by hand and deaf to all but a wish to leave.

import type { Quality } from "../../render/mod.ts";
import type { WindowEvent } from "../../window/mod.ts";
import type { App } from "../app.ts";
import { FrameLoop } from "../frame_loop.ts";
import type { Screen } from "../screen.ts";

const isLeaving = (event: WindowEvent) =>
  event.kind === "quit" || event.kind === "key" && event.key === "Escape";

export class TestBed {
  readonly #loop: FrameLoop;
  readonly #stop: AbortController;

  /** Once `stop` is aborted, from here or elsewhere, the next frame throws its reason. */
  constructor(readonly app: App, stop: AbortController) {
    this.#stop = stop;
    this.#loop = new FrameLoop(app, {
      poll() {
        if (app.window.poll().some(isLeaving)) stop.abort();
        return [];
      },
    });
  }

  /** It takes effect with the next course that is loaded. */
  set quality(quality: Quality) {
    this.app.settings.values.display.quality = quality;
  }

  /** One turn of the loop, or more while the window cannot be seen. */
  async frame(): Promise<void> {
    do {
      this.#stop.signal.throwIfAborted();
      this.app.isStale = true;
    } while (!await this.#loop.turn());
  }

  /** Comes back once its first frame has been drawn. */
  async show<Shown extends Screen>(screen: Shown): Promise<Shown> {
    this.app.screens.push(screen);
    await this.app.screens.settle();
    await this.frame();
    return screen;
  }

  async close(screen = this.app.screens.bottom): Promise<void> {
    this.app.screens.pop(screen);
    await this.app.screens.settle();
  }
}
