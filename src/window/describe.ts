// What SDL finds on this machine, without opening a window.

import { connectedPadNames, startPads, stopPads } from "./pads.ts";
import { PlatformError } from "./platform_error.ts";
import { sdlVersion } from "./sdl.ts";
import { startVideo } from "./video.ts";

export interface PlatformReport {
  sdlVersion: string;
  /** "x11", "wayland", "windows" or "cocoa", or why there is none. */
  videoDriver: string | PlatformError;
  pads: string[];
}

/** Throws a `PlatformError` if there is no SDL to ask. */
export function describePlatform(): PlatformReport {
  startPads();
  const pads = connectedPadNames();
  stopPads();
  return { sdlVersion: sdlVersion().join("."), videoDriver: describeVideo(), pads };
}

function describeVideo(): string | PlatformError {
  try {
    return startVideo().name;
  } catch (error) {
    if (error instanceof PlatformError) return error;
    throw error;
  }
}
