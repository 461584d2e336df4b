// The main thread's side of the mixer's Worker.

import { PlatformError, startAudio } from "../../window/mod.ts";
import type { Library } from "../files/library.ts";
import { NO_DEVICE, type Notice, RETRY_MILLISECONDS, Stage, type Start } from "./messages.ts";
import { Orders } from "./orders.ts";

/** The longest that the game waits for the device to be closed as it exits. */
const CLOSING_MILLISECONDS = 500;

export class MixerThread {
  readonly orders = new Orders();
  readonly #stage = new Int32Array(new SharedArrayBuffer(4));
  readonly #library: Library;
  readonly #tell: (notice: Notice) => void;
  #worker: Worker | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasFailed = false;

  constructor(library: Library, tell: (notice: Notice) => void) {
    this.#library = library;
    this.#tell = tell;
  }

  /** Unless it has started already. A later call replaces an earlier one. */
  startIn(milliseconds: number): void {
    if (this.#stage[0] !== Stage.shut) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#start(), milliseconds);
    // A game that fails as it starts must still be able to exit.
    Deno.unrefTimer(this.#timer);
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#timer);
    const was = Atomics.exchange(this.#stage, 0, Stage.closing);
    Atomics.notify(this.#stage, 0);
    if (was === Stage.seeking || was === Stage.playing) {
      Atomics.wait(this.#stage, 0, Stage.closing, CLOSING_MILLISECONDS);
    }
    this.#worker?.terminate();
  }

  #start(): void {
    try {
      startAudio();
    } catch (error) {
      if (!(error instanceof PlatformError)) throw error;
      if (!this.#hasFailed) this.#tell(NO_DEVICE);
      this.#hasFailed = true;
      return this.startIn(RETRY_MILLISECONDS);
    }
    this.#stage[0] = Stage.open;
    // A web Worker takes 3 MiB less than one of node:worker_threads.
    const url = new URL("./worker.ts", import.meta.url);
    const worker = this.#worker = new Worker(url, { type: "module", name: "mixer" });
    worker.onmessage = ({ data }: MessageEvent<Notice>) => this.#tell(data);
    worker.onerror = (error) => {
      // A race is worth more than its sound.
      error.preventDefault();
      this.#tell(`The sound has stopped: ${error.message}`);
    };
    const start: Start = { library: this.#library, orders: this.orders.memory, stage: this.#stage };
    worker.postMessage(start);
  }
}
