// Finds the SDL2 shared library: where SPINDRIFT_SDL says, or else beside the executable, or else
// wherever the system keeps it.

import { PlatformError } from "./platform_error.ts";

interface Installation {
  file: string;
  /** Usual places that the system's loader does not search. */
  folders: string[];
  remedy: string;
}

const UNIX: Installation = {
  file: "libSDL2-2.0.so.0",
  folders: [],
  remedy: "Install libsdl2-2.0-0 (apt), SDL2 (dnf) or sdl2-compat (pacman).",
};

const INSTALLATIONS: Partial<Record<typeof Deno.build.os, Installation>> = {
  darwin: {
    file: "libSDL2-2.0.0.dylib",
    folders: ["/opt/homebrew/lib/", "/usr/local/lib/"],
    remedy: "Install it with `brew install sdl2`.",
  },
  windows: {
    file: "SDL2.dll",
    folders: [],
    remedy: "Put SDL2.dll, from libsdl.org, beside the executable.",
  },
};

export function openLibrary<const Functions extends Deno.ForeignLibraryInterface>(
  functions: Functions,
): Deno.DynamicLibrary<Functions> {
  const { file, folders, remedy } = INSTALLATIONS[Deno.build.os] ?? UNIX;
  const named = Deno.env.get("SPINDRIFT_SDL");
  // The self-extracting file names itself, since its Deno is in the cache.
  const executable = Deno.env.get("SPINDRIFT_LAUNCHER") ?? Deno.execPath();
  const executableFolder = executable.replace(/[^/\\]*$/, "");
  const paths = named ? [named] : [executableFolder, "", ...folders].map((folder) => folder + file);

  const failures: unknown[] = [];
  for (const path of paths) {
    try {
      const library = Deno.dlopen(path, functions);
      keepLoaded(path);
      return library;
    } catch (failure) {
      if (failure instanceof Deno.errors.NotCapable) throw failure;
      failures.push(failure);
    }
  }
  const source = named ? ` from ${named}, which SPINDRIFT_SDL names` : "";
  throw new PlatformError(`SDL2 (2.0.12 or later) could not be loaded${source}.\n${remedy}`, {
    cause: failures,
  });
}

/** As it exits, Deno unloads what it opened, from under any of SDL's threads that is still running. */
function keepLoaded(path: string): void {
  const { SDL_LoadObject } = Deno.dlopen(path, {
    SDL_LoadObject: { parameters: ["buffer"], result: "pointer" },
  }).symbols;
  SDL_LoadObject(toCString(path));
}

export function toCString(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(`${text}\0`);
}
