// How the desktop tells the game's window from others.

import { sdl } from "./sdl.ts";

const PICTURE = new URL("../../assets/icon.bmp", import.meta.url);
const CLASS = "spindrift";
const CLOSE_SOURCE = 1;

/** Call it before video starts. SDL would otherwise name the window's class for Deno. */
export function nameWindowClass(): void {
  for (const name of ["SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"]) {
    if (!Deno.env.has(name)) Deno.env.set(name, CLASS);
  }
}

export function setIcon(window: Deno.PointerObject): void {
  const { SDL_RWFromConstMem, SDL_LoadBMP_RW, SDL_SetWindowIcon, SDL_FreeSurface } = sdl();
  // Read here, since SDL cannot see a file that is inside a compiled program.
  const file = Deno.readFileSync(PICTURE);
  const picture = SDL_LoadBMP_RW(SDL_RWFromConstMem(file, file.length), CLOSE_SOURCE);
  SDL_SetWindowIcon(window, picture);
  SDL_FreeSurface(picture);
}
