// The game's one window. A frame is `poll`, `nextFrame`, draw, `present`, and then a turn of the
// event loop, without which Ctrl-C is not heard.

import { pollEvents, type WindowEvent } from "./events.ts";
import { startPads, stopPads } from "./pads.ts";
import { sdl, sdlFailure, toCString } from "./sdl.ts";
import { type Size, Surface } from "./surface.ts";
import { startVideo, type VideoDriver, WindowFlag } from "./video.ts";

/** The size is in the desktop's units, each of which may be several pixels. */
export interface WindowOptions extends Size {
  title: string;
  fullscreen: boolean;
}

export const MINIMUM_SIZE: Size = { width: 320, height: 180 };

const CENTRED = 0x2fff_0000;
const QUIT_SIGNALS = ["SIGINT", "SIGTERM"] as const;

export class GameWindow {
  readonly #handle: Deno.PointerObject;
  readonly #driver: VideoDriver;
  readonly #width = new Int32Array(1);
  readonly #height = new Int32Array(1);
  readonly #onSignal = () => this.#signalled = true;
  #signalled = false;
  #surface: Surface | undefined;

  static open({ title, width, height, fullscreen }: WindowOptions): GameWindow {
    const driver = startVideo();
    const flags = driver.windowFlags | WindowFlag.resizable | WindowFlag.highDpi |
      (fullscreen ? WindowFlag.fullscreenDesktop : 0);
    const handle = sdl().SDL_CreateWindow(toCString(title), CENTRED, CENTRED, width, height, flags);
    if (!handle) {
      throw sdlFailure("The window cannot be opened", "Check its size and the graphics driver.");
    }
    return new GameWindow(handle, driver);
  }

  private constructor(handle: Deno.PointerObject, driver: VideoDriver) {
    this.#handle = handle;
    this.#driver = driver;
    sdl().SDL_SetWindowMinimumSize(handle, MINIMUM_SIZE.width, MINIMUM_SIZE.height);
    sdl().SDL_ShowCursor(0);
    sdl().SDL_DisableScreenSaver();
    // An input method would swallow W, A, S and D to compose text from them.
    sdl().SDL_StopTextInput();
    startPads();
    for (const signal of QUIT_SIGNALS) Deno.addSignalListener(signal, this.#onSignal);
  }

  /** Chooses what draws in the window. May be called again between frames. */
  attach(device: GPUDevice, format: GPUTextureFormat, vsync: boolean): void {
    this.#surface ??= new Surface(this.#driver.handles(this.#handle), this.size);
    const presentMode = vsync ? "auto-vsync" : "auto-no-vsync";
    this.#surface.configure({ device, format, presentMode });
  }

  /** In pixels, as of the last `poll`. */
  get size(): Size {
    // Despite its name this answers for any window, and unlike its successor it is in every SDL2.
    sdl().SDL_Vulkan_GetDrawableSize(this.#handle, this.#width, this.#height);
    return { width: this.#width[0], height: this.#height[0] };
  }

  /** What has happened since the last call, in order. */
  poll(): WindowEvent[] {
    const events = pollEvents();
    if (this.#signalled) events.push({ kind: "quit" });
    this.#signalled = false;
    return events;
  }

  /** The texture to draw and then `present`, or null if this frame cannot be shown. */
  nextFrame(): GPUTexture | null {
    const size = this.size;
    const unseen = this.#has(WindowFlag.minimised | WindowFlag.hidden);
    if (unseen || size.width === 0 || size.height === 0) return null;
    return this.#surface!.acquire(size);
  }

  present(): void {
    this.#surface!.present();
  }

  /** Fullscreen keeps the desktop's own resolution. */
  toggleFullscreen(): void {
    const flags = this.#has(WindowFlag.fullscreenDesktop) ? 0 : WindowFlag.fullscreenDesktop;
    sdl().SDL_SetWindowFullscreen(this.#handle, flags);
  }

  close(): void {
    for (const signal of QUIT_SIGNALS) Deno.removeSignalListener(signal, this.#onSignal);
    stopPads();
    sdl().SDL_EnableScreenSaver();
    // Video stays running: Deno frees the surface at a time of its choosing, through the display.
    sdl().SDL_DestroyWindow(this.#handle);
  }

  #has(flags: number): boolean {
    return (sdl().SDL_GetWindowFlags(this.#handle) & flags) !== 0;
  }
}
