// The chain of textures that WebGPU shows in a window, kept in step with the window's size.

import { PlatformError } from "./platform_error.ts";
import type { NativeHandles } from "./video.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `presentMode` is Deno's addition to the standard. */
export type SurfaceConfiguration = GPUCanvasConfiguration & {
  presentMode: "auto-vsync" | "auto-no-vsync";
};

/** Deno's one message for a surface that is outdated, lost or out of sight. */
const PASSING_TROUBLE = "Invalid Surface Status";

export class Surface {
  readonly #native: Deno.UnsafeWindowSurface;
  readonly #context: GPUCanvasContext;
  #configuration: SurfaceConfiguration | undefined;
  #stale = true;
  #hasPresented = false;

  constructor(handles: NativeHandles, size: Size) {
    this.#native = new Deno.UnsafeWindowSurface({ ...handles, ...size });
    this.#context = this.#native.getContext("webgpu") as GPUCanvasContext;
  }

  configure(configuration: SurfaceConfiguration): void {
    this.#configuration = configuration;
    this.#stale = true;
  }

  acquire({ width, height }: Size): GPUTexture | null {
    // A window can be dragged across several high-DPI screens, to more than the GPU can draw.
    const most = this.#configuration!.device.limits.maxTextureDimension2D;
    const size = { width: Math.min(width, most), height: Math.min(height, most) };
    const resized = size.width !== this.#native.width || size.height !== this.#native.height;
    if (resized || this.#stale) this.#rebuild(size);
    try {
      return this.#context.getCurrentTexture();
    } catch (cause) {
      const reason = (cause as Error).message;
      if (!this.#hasPresented && reason !== PASSING_TROUBLE) {
        throw new PlatformError(
          `The GPU cannot draw in the window: ${reason}.\nInstall or update the graphics driver.`,
          { cause },
        );
      }
      this.#stale = true;
      return null;
    }
  }

  present(): void {
    this.#native.present();
    this.#hasPresented = true;
  }

  #rebuild({ width, height }: Size): void {
    // While configured, Deno would build one chain for the new width and another for the height.
    this.#context.unconfigure();
    this.#native.width = width;
    this.#native.height = height;
    this.#context.configure(this.#configuration!);
    this.#stale = false;
  }
}
