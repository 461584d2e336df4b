// Stands in for the window where there is no display: one texture, and no keys or pads.

import type { Size, WindowEvent, Windowlike } from "../../window/mod.ts";

export class Offscreen implements Windowlike {
  readonly isFullscreen = false;
  readonly displays: string[] = [];
  readonly refreshesPerSecond = 0;
  #queue!: GPUQueue;
  #texture!: GPUTexture;

  constructor(readonly size: Size) {}

  attach(device: GPUDevice, format: GPUTextureFormat): void {
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_DST;
    this.#texture = device.createTexture({ label: "offscreen", size: this.size, format, usage });
    this.#queue = device.queue;
  }

  poll(): WindowEvent[] {
    return [];
  }

  nextFrame(): GPUTexture {
    return this.#texture;
  }

  /** Deno waits for the GPU within the call. Awaiting its promise would add a sleep of 10 ms. */
  present(): void {
    this.#queue.onSubmittedWorkDone();
  }

  setFullscreen(): void {}
  resize(): void {}
  moveToDisplay(): void {}
  showCursor(): void {}
  setTyping(): void {}
  close(): void {}
}
