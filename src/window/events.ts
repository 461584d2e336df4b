// Turns SDL's event queue into plain data. An `SDL_Event` is 56 bytes, of which these are read:
//
//     byte        0       8        12        13       16           20    24
//     window      type    .        change
//     key         type    .        .         repeat   scancode
//     text        type    .        UTF-8 ending in a zero
//     mouse       type    .        .         .        button       x     y
//     wheel       type    .        .         .        .            turn
//     pad         type    which    control   hat      axis value

import { type KeyLabels, readKeyLabels } from "./key_labels.ts";
import { type Key, KEY_BY_SCANCODE } from "./keys.ts";
import {
  buttonOf,
  closePad,
  type Hardware,
  isUnmapped,
  newlyMapped,
  openPad,
  PAD_AXES,
  type PadAxis,
  type PadButton,
} from "./pads.ts";
import { fromCString, sdl } from "./sdl.ts";

/** `pad` identifies a pad or joystick until it is unplugged. A joystick's controls count from 1. */
export type WindowEvent =
  | { kind: "quit" }
  /** What the window showed has been lost, or no longer fits. */
  | { kind: "redraw" }
  | { kind: "focus"; focused: boolean }
  | { kind: "key"; key: Key; down: boolean }
  /** In the first poll, and whenever the user changes layout. */
  | { kind: "layout"; labels: KeyLabels }
  /** Only while typing. It repeats as a key is held, and Backspace is "\b". */
  | { kind: "text"; text: string }
  | { kind: "mouse-move"; x: number; y: number }
  | { kind: "mouse-button"; x: number; y: number; button: "left" | "right"; down: boolean }
  /** Positive is away from the player. */
  | { kind: "mouse-wheel"; notches: number }
  | { kind: "pad-added"; pad: number; hardware: Hardware }
  | { kind: "pad-removed"; pad: number }
  | { kind: "pad-button"; pad: number; button: PadButton; down: boolean }
  /** Sticks run from -1 to 1, positive to the right and down; triggers from 0 to 1. */
  | { kind: "pad-axis"; pad: number; axis: PadAxis; value: number }
  | { kind: "joystick-button"; pad: number; button: number; down: boolean }
  | { kind: "joystick-axis"; pad: number; axis: number; value: number }
  /** Each of `x` and `y` is -1, 0 or 1, as for a stick. */
  | { kind: "joystick-hat"; pad: number; hat: number; x: number; y: number };

/** `SDL_EventType` */
// deno-fmt-ignore
const Type = {
  quit: 0x100, window: 0x200,
  keyDown: 0x300, keyUp: 0x301, text: 0x303, layout: 0x304,
  mouseMove: 0x400, mouseDown: 0x401, mouseUp: 0x402, mouseWheel: 0x403,
  joystickAxis: 0x600, joystickHat: 0x602, joystickDown: 0x603, joystickUp: 0x604,
  added: 0x605, removed: 0x606,
  padAxis: 0x650, padDown: 0x651, padUp: 0x652,
} as const;

// deno-fmt-ignore
const Offset = {
  type: 0, which: 8, change: 12, text: 12, control: 12, repeat: 13, hat: 13,
  scancode: 16, value: 16, button: 16, x: 20, turn: 20, y: 24,
};

/** `SDL_WindowEventID` */
const Change = { exposed: 3, resized: 6, focusGained: 12, focusLost: 13 } as const;
/** `SDL_HAT_*` */
const Hat = { up: 1, right: 2, down: 4, left: 8 } as const;
const MOUSE_BUTTONS: Record<number, "left" | "right" | undefined> = { 1: "left", 3: "right" };

const EVENT_BYTES = 56;
const LITTLE_ENDIAN = true;
export const AXIS_MAX = 32767;

const bytes = new Uint8Array(EVENT_BYTES);
const fields = new DataView(bytes.buffer);
const integer = (offset: number) => fields.getInt32(offset, LITTLE_ENDIAN);
const axisValue = () => Math.max(-1, fields.getInt16(Offset.value, LITTLE_ENDIAN) / AXIS_MAX);

const queue: WindowEvent[] = [];

/** `density` is how many pixels there are to one of the desktop's units. */
export function pollEvents(density: number): WindowEvent[] {
  while (sdl().SDL_PollEvent(bytes)) {
    const type = integer(Offset.type);
    const event = type >= Type.joystickAxis
      ? fromPad(type, integer(Offset.which))
      : type >= Type.mouseMove
      ? fromMouse(type, density)
      : fromDesktop(type);
    if (event) queue.push(event);
  }
  return queue.splice(0);
}

export function announceLayout(): void {
  queue.push({ kind: "layout", labels: readKeyLabels() });
}

/** A joystick that has been given a mapping goes, and comes back as a pad. */
export function remapPads(): void {
  for (const { pad, index } of newlyMapped()) {
    closePad(pad);
    queue.push({ kind: "pad-removed", pad });
    const opened = openPad(index);
    if (opened) queue.push({ kind: "pad-added", ...opened });
  }
}

// Each of these gives nothing for the many events that the game has no use for.

function fromDesktop(type: number): WindowEvent | undefined {
  switch (type) {
    case Type.quit:
      return { kind: "quit" };
    case Type.window: {
      const change = bytes[Offset.change];
      if (change === Change.exposed || change === Change.resized) return { kind: "redraw" };
      if (change !== Change.focusGained && change !== Change.focusLost) return;
      return { kind: "focus", focused: change === Change.focusGained };
    }
    case Type.keyDown:
    case Type.keyUp: {
      const key = KEY_BY_SCANCODE.get(integer(Offset.scancode));
      const down = type === Type.keyDown;
      if (down && key === "Backspace" && sdl().SDL_IsTextInputActive()) {
        queue.push({ kind: "text", text: "\b" });
      }
      return key && !bytes[Offset.repeat] ? { kind: "key", key, down } : undefined;
    }
    case Type.text:
      return {
        kind: "text",
        text: fromCString(Deno.UnsafePointer.of(bytes.subarray(Offset.text))),
      };
    case Type.layout:
      announceLayout();
  }
}

function fromMouse(type: number, density: number): WindowEvent | undefined {
  const [x, y] = [integer(Offset.x) * density, integer(Offset.y) * density];
  switch (type) {
    case Type.mouseMove:
      return { kind: "mouse-move", x, y };
    case Type.mouseDown:
    case Type.mouseUp: {
      const button = MOUSE_BUTTONS[bytes[Offset.button]];
      return button && { kind: "mouse-button", x, y, button, down: type === Type.mouseDown };
    }
    case Type.mouseWheel:
      return { kind: "mouse-wheel", notches: integer(Offset.turn) };
  }
}

function fromPad(type: number, pad: number): WindowEvent | undefined {
  const control = bytes[Offset.control];
  switch (type) {
    case Type.added: {
      // For this one event SDL gives the index, not the id.
      const opened = openPad(pad);
      return opened ? { kind: "pad-added", ...opened } : undefined;
    }
    case Type.removed:
      return closePad(pad) ? { kind: "pad-removed", pad } : undefined;
    case Type.padDown:
    case Type.padUp: {
      const button = buttonOf(pad, control);
      return button && { kind: "pad-button", pad, button, down: type === Type.padDown };
    }
    case Type.padAxis:
      return { kind: "pad-axis", pad, axis: PAD_AXES[control], value: axisValue() };
    default:
      return isUnmapped(pad) ? fromJoystick(type, pad, control + 1) : undefined;
  }
}

function fromJoystick(type: number, pad: number, control: number): WindowEvent | undefined {
  switch (type) {
    case Type.joystickDown:
    case Type.joystickUp:
      return { kind: "joystick-button", pad, button: control, down: type === Type.joystickDown };
    case Type.joystickAxis:
      return { kind: "joystick-axis", pad, axis: control, value: axisValue() };
    case Type.joystickHat: {
      const is = (way: number) => Math.sign(bytes[Offset.hat] & way);
      const [x, y] = [is(Hat.right) - is(Hat.left), is(Hat.down) - is(Hat.up)];
      return { kind: "joystick-hat", pad, hat: control, x, y };
    }
  }
}
