// The SDL2 functions that the game calls, as SDL's headers declare them, bound on first use.

import { openLibrary, toCString } from "./library.ts";
import { PlatformError } from "./platform_error.ts";

const FUNCTIONS = {
  SDL_GetVersion: { parameters: ["buffer"], result: "void" },
  SDL_GetError: { parameters: [], result: "pointer" },
  SDL_SetHint: { parameters: ["buffer", "buffer"], result: "i32" },
  SDL_GetHintBoolean: { parameters: ["buffer", "i32"], result: "i32" },
  SDL_GetPlatform: { parameters: [], result: "pointer" },
  SDL_WasInit: { parameters: ["u32"], result: "u32" },
  SDL_InitSubSystem: { parameters: ["u32"], result: "i32" },
  SDL_QuitSubSystem: { parameters: ["u32"], result: "void" },
  SDL_PollEvent: { parameters: ["buffer"], result: "i32" },

  SDL_GetCurrentVideoDriver: { parameters: [], result: "pointer" },
  SDL_CreateWindow: {
    parameters: ["buffer", "i32", "i32", "i32", "i32", "u32"],
    result: "pointer",
  },
  SDL_DestroyWindow: { parameters: ["pointer"], result: "void" },
  SDL_SetWindowIcon: { parameters: ["pointer", "pointer"], result: "void" },
  SDL_RWFromConstMem: { parameters: ["buffer", "i32"], result: "pointer" },
  SDL_LoadBMP_RW: { parameters: ["pointer", "i32"], result: "pointer" },
  SDL_FreeSurface: { parameters: ["pointer"], result: "void" },
  SDL_GetWindowFlags: { parameters: ["pointer"], result: "u32" },
  SDL_GetWindowWMInfo: { parameters: ["pointer", "buffer"], result: "i32" },
  SDL_SetWindowFullscreen: { parameters: ["pointer", "u32"], result: "i32" },
  SDL_GetWindowSize: { parameters: ["pointer", "buffer", "buffer"], result: "void" },
  SDL_SetWindowSize: { parameters: ["pointer", "i32", "i32"], result: "void" },
  SDL_SetWindowPosition: { parameters: ["pointer", "i32", "i32"], result: "void" },
  SDL_RestoreWindow: { parameters: ["pointer"], result: "void" },
  SDL_GetWindowDisplayIndex: { parameters: ["pointer"], result: "i32" },
  SDL_GetNumVideoDisplays: { parameters: [], result: "i32" },
  SDL_GetCurrentDisplayMode: { parameters: ["i32", "buffer"], result: "i32" },
  SDL_GetDisplayName: { parameters: ["i32"], result: "pointer" },
  SDL_SetWindowMinimumSize: { parameters: ["pointer", "i32", "i32"], result: "void" },
  SDL_Vulkan_GetDrawableSize: { parameters: ["pointer", "buffer", "buffer"], result: "void" },
  SDL_Metal_CreateView: { parameters: ["pointer"], result: "pointer" },
  SDL_ShowCursor: { parameters: ["i32"], result: "i32" },
  SDL_DisableScreenSaver: { parameters: [], result: "void" },
  SDL_EnableScreenSaver: { parameters: [], result: "void" },

  SDL_GetKeyFromScancode: { parameters: ["i32"], result: "u32" },
  SDL_IsTextInputActive: { parameters: [], result: "i32" },
  SDL_StartTextInput: { parameters: [], result: "void" },
  SDL_StopTextInput: { parameters: [], result: "void" },

  SDL_NumJoysticks: { parameters: [], result: "i32" },
  SDL_JoystickGetDeviceInstanceID: { parameters: ["i32"], result: "i32" },
  SDL_JoystickNameForIndex: { parameters: ["i32"], result: "pointer" },
  SDL_JoystickOpen: { parameters: ["i32"], result: "pointer" },
  SDL_JoystickFromInstanceID: { parameters: ["i32"], result: "pointer" },
  SDL_JoystickClose: { parameters: ["pointer"], result: "void" },
  SDL_JoystickGetGUID: { parameters: ["pointer"], result: { struct: ["u64", "u64"] } },
  SDL_JoystickGetVendor: { parameters: ["pointer"], result: "u16" },
  SDL_JoystickGetProduct: { parameters: ["pointer"], result: "u16" },
  SDL_JoystickRumble: { parameters: ["pointer", "u16", "u16", "u32"], result: "i32" },
  SDL_JoystickSetPlayerIndex: { parameters: ["pointer", "i32"], result: "void" },
  // Since 2.0.14 and 2.24. The game needs only 2.0.12.
  SDL_JoystickGetSerial: { parameters: ["pointer"], result: "pointer", optional: true },
  SDL_JoystickPath: { parameters: ["pointer"], result: "pointer", optional: true },

  SDL_GameControllerAddMapping: { parameters: ["buffer"], result: "i32" },
  SDL_GameControllerGetType: { parameters: ["pointer"], result: "i32" },
  SDL_IsGameController: { parameters: ["i32"], result: "i32" },
  SDL_GameControllerNameForIndex: { parameters: ["i32"], result: "pointer" },
  SDL_GameControllerOpen: { parameters: ["i32"], result: "pointer" },
  SDL_GameControllerFromInstanceID: { parameters: ["i32"], result: "pointer" },
  SDL_GameControllerClose: { parameters: ["pointer"], result: "void" },
} as const;

/** `SDL_INIT_*` */
export const Subsystem = { video: 0x20, pads: 0x2000 } as const;

const HINTS = {
  // For the desktop's volume control and screen saver.
  SDL_APP_NAME: "Spindrift",
  // Signals come through Deno instead, because SDL's Windows builds cannot catch them.
  SDL_NO_SIGNAL_HANDLERS: "1",
  // Without this Windows draws the game small and stretches it on a high-DPI screen.
  SDL_WINDOWS_DPI_SCALING: "1",
  // SDL would otherwise switch off the desktop's compositor even for a small window.
  SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR: "0",
  // A click on a button works even if it also gives the window the focus.
  SDL_MOUSE_FOCUS_CLICKTHROUGH: "1",
};

type Sdl = Deno.DynamicLibrary<typeof FUNCTIONS>["symbols"];
let loaded: Sdl | undefined;

export function sdl(): Sdl {
  if (!loaded) {
    loaded = openLibrary(FUNCTIONS).symbols;
    for (const [name, value] of Object.entries(HINTS)) {
      loaded.SDL_SetHint(toCString(name), toCString(value));
    }
  }
  return loaded;
}

/** Major, minor and patch, laid out as an `SDL_version`. */
export function sdlVersion(): Uint8Array {
  const version = new Uint8Array(3);
  sdl().SDL_GetVersion(version);
  return version;
}

/** The error for an SDL call that has just failed, with SDL's own reason. */
export function sdlFailure(what: string, remedy: string): PlatformError {
  return new PlatformError(`${what}: ${fromCString(sdl().SDL_GetError())}.\n${remedy}`);
}

export function fromCString(pointer: Deno.PointerValue): string {
  return pointer ? Deno.UnsafePointerView.getCString(pointer) : "";
}
