// Everything that differs between X11, Wayland, Windows and macOS: how to ask SDL for a window that
// WebGPU can draw in, and which native handles WebGPU needs to do it.

import { PlatformError } from "./platform_error.ts";
import { fromCString, sdl, sdlFailure, sdlVersion, Subsystem } from "./sdl.ts";

/** `SDL_WindowFlags` */
export const WindowFlag = {
  hidden: 0x8,
  resizable: 0x20,
  minimised: 0x40,
  maximised: 0x80,
  fullscreenDesktop: 0x1001,
  highDpi: 0x2000,
  vulkan: 0x1000_0000,
  metal: 0x2000_0000,
} as const;

export interface NativeHandles {
  system: "x11" | "wayland" | "win32" | "cocoa";
  windowHandle: Deno.PointerValue;
  displayHandle: Deno.PointerValue;
}

export interface VideoDriver {
  /** As SDL names it. */
  name: string;
  /** Wayland and Cocoa load OpenGL for any window that names no other graphics API. */
  windowFlags: number;
  handles(window: Deno.PointerObject): NativeHandles;
}

const DRIVERS: VideoDriver[] = [{
  name: "x11",
  windowFlags: 0,
  handles(window) {
    const [displayHandle, windowHandle] = systemPointers(window);
    return { system: "x11", windowHandle, displayHandle };
  },
}, {
  name: "wayland",
  windowFlags: WindowFlag.vulkan,
  handles(window) {
    const [displayHandle, windowHandle] = systemPointers(window);
    return { system: "wayland", windowHandle, displayHandle };
  },
}, {
  name: "windows",
  windowFlags: 0,
  handles(window) {
    const [windowHandle, _deviceContext, instance] = systemPointers(window);
    return { system: "win32", windowHandle, displayHandle: instance };
  },
}, {
  name: "cocoa",
  windowFlags: WindowFlag.metal,
  handles(window) {
    // Deno draws in an NSView, which it takes in the display's place.
    const [windowHandle] = systemPointers(window);
    return { system: "cocoa", windowHandle, displayHandle: sdl().SDL_Metal_CreateView(window) };
  },
}];

const NO_DISPLAY = "There is no display to open a window on.\n" +
  "Run it from a desktop session (on Linux, one that sets DISPLAY or WAYLAND_DISPLAY).";

/** Connects to the desktop, for as long as the process lives. */
export function startVideo(): VideoDriver {
  const { SDL_InitSubSystem, SDL_GetCurrentVideoDriver } = sdl();
  // Left to find this out, SDL tries every driver it has, and some of them print as they fail.
  const desktopNamed = Deno.env.get("DISPLAY") || Deno.env.get("WAYLAND_DISPLAY");
  if (Deno.build.os === "linux" && !desktopNamed) throw new PlatformError(NO_DISPLAY);

  // With no desktop in reach this may still succeed, with a driver that shows nothing.
  SDL_InitSubSystem(Subsystem.video);
  const name = fromCString(SDL_GetCurrentVideoDriver());
  const driver = DRIVERS.find((driver) => driver.name === name);
  if (!driver) throw new PlatformError(NO_DISPLAY);
  return driver;
}

/** The members of `SDL_SysWMinfo.info`, a union of eight pointers after the version and a tag. */
function systemPointers(window: Deno.PointerObject): Deno.PointerValue[] {
  const info = new BigUint64Array(1 + 8);
  new Uint8Array(info.buffer).set(sdlVersion());
  if (!sdl().SDL_GetWindowWMInfo(window, info)) {
    throw sdlFailure("SDL does not give access to the window", "Install a newer SDL2.");
  }
  return Array.from(info.subarray(1), (address) => Deno.UnsafePointer.create(address));
}
