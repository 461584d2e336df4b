// The game's one window. A frame is `poll`, `nextFrame`, draw, `present`, and then a turn of the
// event loop, without which Ctrl-C is not heard.

import { announceLayout, pollEvents, type WindowEvent } from "./events.ts";
import { nameWindowClass, setIcon } from "./icon.ts";
import { startPads, stopPads } from "./pads.ts";
import { toCString } from "./library.ts";
import { fromCString, sdl, sdlFailure } from "./sdl.ts";
import { type Size, Surface } from "./surface.ts";
import { startVideo, type VideoDriver, WindowFlag } from "./video.ts";

/** The size is in the desktop's units, each of which may be several pixels. */
export interface WindowOptions extends Size {
  title: string;
  fullscreen: boolean;
}

export const MINIMUM_SIZE: Size = { width: 320, height: 180 };

/** As a position. Adding the index of a display centres the window on that one. */
const CENTRED = 0x2fff_0000;
const QUIT_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** A window, or what stands in for one. */
export type Windowlike = Pick<GameWindow, keyof GameWindow>;

export class GameWindow {
  readonly #handle: Deno.PointerObject;
  readonly #driver: VideoDriver;
  readonly #width = new Int32Array(1);
  readonly #height = new Int32Array(1);
  readonly #onSignal = () => this.#signalled = true;
  #signalled = false;
  #surface: Surface | undefined;
  /** Asked for while fullscreen. The desktop would put back the size that it remembers. */
  #sizeToComeBackTo: Size | undefined;

  static open({ title, width, height, fullscreen }: WindowOptions): GameWindow {
    nameWindowClass();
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
    setIcon(handle);
    this.showCursor(false);
    sdl().SDL_DisableScreenSaver();
    this.setTyping(false);
    announceLayout();
    startPads();
    for (const signal of QUIT_SIGNALS) Deno.addSignalListener(signal, this.#onSignal);
  }

  /** Chooses what draws in the window. May be called again between frames. */
  attach(device: GPUDevice, format: GPUTextureFormat, vsync: boolean): void {
    this.#surface ??= new Surface(this.#driver.handles(this.#handle), this.size);
    const presentMode = vsync ? "auto-vsync" : "auto-no-vsync";
    // In software, the renderer copies much of the picture in.
    const usage = GPUTextureUsage.RENDER_ATTACHMENT |
      (device.adapterInfo.isFallbackAdapter ? GPUTextureUsage.COPY_DST : 0);
    this.#surface.configure({ device, format, usage, presentMode });
  }

  /** In pixels, as of the last `poll`. */
  get size(): Size {
    // Despite its name this answers for any window, and unlike its successor it is in every SDL2.
    sdl().SDL_Vulkan_GetDrawableSize(this.#handle, this.#width, this.#height);
    return { width: this.#width[0], height: this.#height[0] };
  }

  /** What has happened since the last call, in order. */
  poll(): WindowEvent[] {
    const pixels = this.size.width;
    sdl().SDL_GetWindowSize(this.#handle, this.#width, this.#height);
    const events = pollEvents(pixels / this.#width[0]);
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

  get isFullscreen(): boolean {
    return this.#has(WindowFlag.fullscreenDesktop);
  }

  /** Fullscreen keeps the desktop's own resolution. */
  setFullscreen(on: boolean): void {
    sdl().SDL_SetWindowFullscreen(this.#handle, on ? WindowFlag.fullscreenDesktop : 0);
    if (this.#sizeToComeBackTo) this.resize(this.#sizeToComeBackTo);
  }

  /** In the desktop's units. While fullscreen, it is the size to come back to. */
  resize({ width, height }: Size): void {
    this.#sizeToComeBackTo = this.isFullscreen ? { width, height } : undefined;
    if (this.isFullscreen) return;
    if (this.#has(WindowFlag.maximised)) sdl().SDL_RestoreWindow(this.#handle);
    sdl().SDL_SetWindowSize(this.#handle, width, height);
  }

  get displays(): string[] {
    const length = sdl().SDL_GetNumVideoDisplays();
    return Array.from({ length }, (_, index) => fromCString(sdl().SDL_GetDisplayName(index)));
  }

  /** Of the display that it is on, or 0 if that does not say. */
  get refreshesPerSecond(): number {
    // An `SDL_DisplayMode` is a format, a width, a height, the rate and a pointer.
    const mode = new Int32Array(6);
    sdl().SDL_GetCurrentDisplayMode(sdl().SDL_GetWindowDisplayIndex(this.#handle), mode);
    return mode[3];
  }

  /** Does nothing if it is there already, or there is no such display. */
  moveToDisplay(index: number): void {
    const isThere = index === sdl().SDL_GetWindowDisplayIndex(this.#handle);
    if (isThere || !(index in this.displays)) return;
    const { isFullscreen } = this;
    this.setFullscreen(false);
    sdl().SDL_SetWindowPosition(this.#handle, CENTRED + index, CENTRED + index);
    this.setFullscreen(isFullscreen);
  }

  showCursor(on: boolean): void {
    sdl().SDL_ShowCursor(Number(on));
  }

  /**
   * Turns text events on or off, and is cheap to call every frame. Left on, an input method would
   * swallow W, A, S and D to compose text from them.
   */
  setTyping(on: boolean): void {
    if (on === Boolean(sdl().SDL_IsTextInputActive())) return;
    if (on) sdl().SDL_StartTextInput();
    else sdl().SDL_StopTextInput();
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
