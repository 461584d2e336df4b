// Plugs virtual pads into the program that it is preloaded into, once that has started SDL:
//
//     deno run -A --preload ./tests/support/virtual_pad.ts main.ts play
//
// Each line of standard input is an order, for pad 1 unless it starts with another number:
//
//     leftX -1, 2 rightTrigger 0.5     an axis and its position (names as in src/window/pads.ts)
//     a 1, 2 a 0                       a button down or up; `2 tap a` is both
//     2 unplug, 2 plug                 it comes back as what it was
//     3 plug playstation SERIAL        xbox, playstation, nintendo or wheel; the serial is optional
//     4 axis2 -1, 4 button3 1          a wheel's controls, from 1; axes 2 and 3 are pedals resting at 1
//     4 hat1 up                        up, right, down, left or centre
//
// Pad 1 is plugged in from the start. VIRTUAL_PADS="xbox,playstation SERIAL,wheel" starts with those
// instead, and VIRTUAL_PADS="" with none. Standard error gets "pad 2 rumble 0.70 0.15" for each
// order to the motors, and "pad 2 light 1" when a pad is shown its player's number (0 for none).

import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { AXIS_MAX } from "../../src/window/events.ts";
import { openLibrary, toCString } from "../../src/window/library.ts";
import { PAD_AXES, PAD_BUTTONS } from "../../src/window/pads.ts";
import { sdl as game, Subsystem } from "../../src/window/sdl.ts";

const RETRY_MILLISECONDS = 5;
const MOTOR_MAX = 0xffff;
const HAT = { centre: 0, up: 1, right: 2, down: 4, left: 8 };

/** `shape` is `SDL_JoystickType` and the numbers of axes, buttons and hats. */
const PAD = {
  shape: [1, PAD_AXES.length, PAD_BUTTONS.length, 0],
  rest: { leftTrigger: 0, rightTrigger: 0 },
};
const MODELS = {
  // With "Xbox" in its name SDL would expect the buttons in XInput's order.
  xbox: { ...PAD, name: "X360 Controller", usb: [0x045e, 0x028e] },
  playstation: { ...PAD, name: "PS5 Controller", usb: [0x054c, 0x0ce6] },
  nintendo: { ...PAD, name: "Nintendo Switch Pro Controller", usb: [0x057e, 0x2009] },
  wheel: {
    name: "Virtual Wheel",
    usb: [0x1209, 0x0001],
    shape: [2, 4, 12, 1],
    rest: { axis2: 1, axis3: 1 },
  },
};

/** Byte offsets in an `SDL_VirtualJoystickDesc`, which begins with 16-bit numbers. */
const Description = { name: 24, setPlayerIndex: 48, rumble: 56, bytes: 88 };
const DESCRIPTION_VERSION = 1;

const sdl = openLibrary({
  SDL_JoystickAttachVirtualEx: { parameters: ["buffer"], result: "i32" },
  SDL_JoystickDetachVirtual: { parameters: ["i32"], result: "i32" },
  SDL_JoystickUpdate: { parameters: [], result: "void" },
  SDL_JoystickSetVirtualAxis: { parameters: ["pointer", "i32", "i16"], result: "i32" },
  SDL_JoystickSetVirtualButton: { parameters: ["pointer", "i32", "u8"], result: "i32" },
  SDL_JoystickSetVirtualHat: { parameters: ["pointer", "i32", "u8"], result: "i32" },
  SDL_JoystickInstanceID: { parameters: ["pointer"], result: "i32" },
}).symbols;

class VirtualPad {
  id = -1;
  serial = toCString("");
  #model = MODELS.xbox;
  #joystick: Deno.PointerValue = null;
  /** Whether the program has opened it. */
  isFound = false;
  readonly #onLight;
  readonly #onRumble;

  constructor(number: number) {
    this.#onLight = new Deno.UnsafeCallback(
      { parameters: ["pointer", "i32"], result: "void" },
      (_, index) => console.error(`pad ${number} light ${index + 1}`),
    );
    this.#onRumble = new Deno.UnsafeCallback(
      { parameters: ["pointer", "u16", "u16"], result: "i32" },
      (_, ...motors) => {
        const shares = motors.map((motor) => (motor / MOTOR_MAX).toFixed(2));
        console.error(`pad ${number} rumble ${shares.join(" ")}`);
        return 0;
      },
    );
  }

  plug(model?: string, serial = "") {
    if (model && !MODELS[model]) throw new Error(`There is no model of pad called "${model}"`);
    if (model) [this.#model, this.serial] = [MODELS[model], toCString(serial)];
    const { shape, usb, rest } = this.#model;
    const name = toCString(this.#model.name);
    const description = new DataView(new ArrayBuffer(Description.bytes));
    new Uint16Array(description.buffer).set([DESCRIPTION_VERSION, ...shape, ...usb]);
    const point = (offset: number, pointer: Deno.PointerValue) =>
      description.setBigUint64(offset, Deno.UnsafePointer.value(pointer), true);
    point(Description.name, Deno.UnsafePointer.of(name));
    point(Description.setPlayerIndex, this.#onLight.pointer);
    point(Description.rumble, this.#onRumble.pointer);

    const index = sdl.SDL_JoystickAttachVirtualEx(new Uint8Array(description.buffer));
    this.#joystick = game().SDL_JoystickOpen(index);
    this.id = sdl.SDL_JoystickInstanceID(this.#joystick);
    this.isFound = false;
    for (const [control, position] of Object.entries(rest)) this.#set(control, position);
    sdl.SDL_JoystickUpdate();
  }

  unplug() {
    game().SDL_JoystickClose(this.#joystick);
    const ids = Array.from({ length: game().SDL_NumJoysticks() }, (_, index) => {
      return game().SDL_JoystickGetDeviceInstanceID(index);
    });
    sdl.SDL_JoystickDetachVirtual(ids.indexOf(this.id));
  }

  async obey([word, ...rest]: string[]) {
    if (word === "plug") this.plug(...rest);
    // Moves made before the program opens the pad would never reach it.
    await until(() => this.isFound);
    if (word === "unplug") this.unplug();
    else if (word === "tap") { for (const down of [1, 0]) this.#move(rest[0], down); }
    else if (word !== "plug") this.#move(word, HAT[rest[0]] ?? Number(rest[0]));
  }

  #move(control: string, position: number) {
    this.#set(control, position);
    // Queues the event now, so that a press is not overwritten by its release.
    sdl.SDL_JoystickUpdate();
  }

  #set(control: string, position: number) {
    const [, part, number] = control.match(/^(axis|button|hat)(\d+)$/) ?? [];
    const axis = part === "axis" ? Number(number) - 1 : PAD_AXES.indexOf(control);
    const button = part === "button" ? Number(number) - 1 : PAD_BUTTONS.indexOf(control);
    if (axis >= 0) {
      // Underneath, a trigger is an axis that rests at one end.
      const travel = control.endsWith("Trigger") ? position * 2 - 1 : position;
      const raw = (travel * (AXIS_MAX + 0.5) - 0.5) | 0;
      sdl.SDL_JoystickSetVirtualAxis(this.#joystick, axis, raw);
    } else if (button >= 0) sdl.SDL_JoystickSetVirtualButton(this.#joystick, button, position);
    else if (part) sdl.SDL_JoystickSetVirtualHat(this.#joystick, Number(number) - 1, position);
    else throw new Error(`A pad has no "${control}"`);
  }
}

const pads = new Map<number, VirtualPad>();

function padNumber(number: number) {
  if (!pads.has(number)) pads.set(number, new VirtualPad(number));
  return pads.get(number)!;
}

/** Waits without keeping the program alive. */
async function until(condition: () => unknown) {
  while (!condition()) await sleep(RETRY_MILLISECONDS, undefined, { ref: false });
}

// SDL cannot give a virtual pad a serial, so this one call is answered here. The program makes it as
// it opens a pad.
game().SDL_JoystickGetSerial = (joystick) => {
  const pad = pads.values().find(({ id }) => id === sdl.SDL_JoystickInstanceID(joystick));
  if (!pad) return null;
  pad.isFound = true;
  return Deno.UnsafePointer.of(pad.serial);
};

async function obeyStandardInput() {
  await until(() => game().SDL_WasInit(Subsystem.pads));
  const first = (Deno.env.get("VIRTUAL_PADS") ?? "xbox").split(",").filter(Boolean);
  first.forEach((pad, index) => padNumber(index + 1).plug(...pad.split(" ")));
  // Read any other way, standard input would keep the program from exiting.
  const input = new Socket({ fd: 0, readable: true, writable: false }).unref();
  for await (const line of createInterface({ input })) {
    const words = line.split(" ");
    await padNumber(/^\d/.test(line) ? Number(words.shift()) : 1).obey(words);
  }
}

// SDL ignores pads unless the window has the focus, which on a bare test desktop it may never get.
Deno.env.set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
obeyStandardInput();
