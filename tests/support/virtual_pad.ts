// Plugs a virtual pad into the program that it is preloaded into, once that has started SDL:
//
//     deno run -A --preload ./tests/support/virtual_pad.ts main.ts play
//
// Each line of standard input moves it: an axis and its position (`leftX -1`, `rightTrigger 0.5`),
// a button and 1 or 0 (`a 1`), `unplug`, or `plug`. The names are those of src/window/pads.ts.

import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { AXIS_MAX } from "../../src/window/events.ts";
import { openLibrary } from "../../src/window/library.ts";
import { PAD_AXES, PAD_BUTTONS } from "../../src/window/pads.ts";
import { Subsystem } from "../../src/window/sdl.ts";

const JOYSTICK_TYPE_GAME_CONTROLLER = 1;
const RETRY_MILLISECONDS = 5;

const sdl = openLibrary({
  SDL_WasInit: { parameters: ["u32"], result: "u32" },
  SDL_JoystickAttachVirtual: { parameters: ["i32", "i32", "i32", "i32"], result: "i32" },
  SDL_JoystickDetachVirtual: { parameters: ["i32"], result: "i32" },
  SDL_JoystickOpen: { parameters: ["i32"], result: "pointer" },
  SDL_JoystickClose: { parameters: ["pointer"], result: "void" },
  SDL_JoystickUpdate: { parameters: [], result: "void" },
  SDL_JoystickSetVirtualAxis: { parameters: ["pointer", "i32", "i16"], result: "i32" },
  SDL_JoystickSetVirtualButton: { parameters: ["pointer", "i32", "u8"], result: "i32" },
  SDL_JoystickInstanceID: { parameters: ["pointer"], result: "i32" },
  SDL_GameControllerFromInstanceID: { parameters: ["i32"], result: "pointer" },
}).symbols;

let index = -1;
let joystick: Deno.PointerValue = null;

/** Waits without keeping the program alive. */
async function until(condition: () => unknown) {
  while (!condition()) await sleep(RETRY_MILLISECONDS, undefined, { ref: false });
}

async function plug() {
  await until(() => sdl.SDL_WasInit(Subsystem.pads));
  index = sdl.SDL_JoystickAttachVirtual(
    JOYSTICK_TYPE_GAME_CONTROLLER,
    PAD_AXES.length,
    PAD_BUTTONS.length,
    0,
  );
  joystick = sdl.SDL_JoystickOpen(index);
  move("leftTrigger", 0);
  move("rightTrigger", 0);
  // Moves made before the program opens the pad would never reach it.
  const id = sdl.SDL_JoystickInstanceID(joystick);
  await until(() => sdl.SDL_GameControllerFromInstanceID(id));
}

function unplug() {
  sdl.SDL_JoystickClose(joystick);
  sdl.SDL_JoystickDetachVirtual(index);
}

function move(control: string, position: number) {
  const axis = PAD_AXES.findIndex((name) => name === control);
  const button = PAD_BUTTONS.findIndex((name) => name === control);
  if (axis >= 0) {
    // Underneath, a trigger is an axis that rests at one end.
    const travel = control.endsWith("Trigger") ? position * 2 - 1 : position;
    const raw = Math.round(travel * (AXIS_MAX + 0.5) - 0.5);
    sdl.SDL_JoystickSetVirtualAxis(joystick, axis, raw);
  } else if (button >= 0) {
    sdl.SDL_JoystickSetVirtualButton(joystick, button, position);
  } else {
    throw new Error(`A pad has no "${control}"`);
  }
  // Queues the event now, so that a press is not overwritten by its release.
  sdl.SDL_JoystickUpdate();
}

async function obeyStandardInput() {
  await plug();
  // Read any other way, standard input would keep the program from exiting.
  const input = new Socket({ fd: 0, readable: true, writable: false }).unref();
  for await (const line of createInterface({ input })) {
    const [word, position] = line.split(" ");
    if (word === "plug") await plug();
    else if (word === "unplug") unplug();
    else move(word, Number(position));
  }
}

// SDL ignores pads unless the window has the focus, which on a bare test desktop it may never get.
Deno.env.set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
obeyStandardInput();
