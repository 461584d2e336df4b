// Turns SDL's event queue into plain data. An `SDL_Event` is 56 bytes, of which these are read:
//
//     byte        0       8          12        13        16
//     window      type    .          change    .         .
//     key         type    .          .         repeat    scancode
//     pad         type    which      control   .         axis value

import { type Key, KEY_BY_SCANCODE } from "./keys.ts";
import { closePad, openPad, PAD_AXES, PAD_BUTTONS, type PadAxis, type PadButton } from "./pads.ts";
import { sdl } from "./sdl.ts";

/** `pad` identifies a pad until it is unplugged. */
export type WindowEvent =
  | { kind: "quit" }
  | { kind: "focus"; focused: boolean }
  | { kind: "key"; key: Key; down: boolean }
  | { kind: "pad-added"; pad: number; name: string }
  | { kind: "pad-removed"; pad: number }
  | { kind: "pad-button"; pad: number; button: PadButton; down: boolean }
  /** Sticks run from -1 to 1, positive to the right and down; triggers from 0 to 1. */
  | { kind: "pad-axis"; pad: number; axis: PadAxis; value: number };

/** `SDL_EventType` */
const Type = {
  quit: 0x100,
  window: 0x200,
  keyDown: 0x300,
  keyUp: 0x301,
  padAxis: 0x650,
  padButtonDown: 0x651,
  padButtonUp: 0x652,
  padAdded: 0x653,
  padRemoved: 0x654,
} as const;

/** `SDL_WindowEventID` */
const Change = { focusGained: 12, focusLost: 13 } as const;

const Offset = { type: 0, which: 8, change: 12, control: 12, repeat: 13, scancode: 16, value: 16 };
const EVENT_BYTES = 56;
const LITTLE_ENDIAN = true;
export const AXIS_MAX = 32767;

const bytes = new Uint8Array(EVENT_BYTES);
const fields = new DataView(bytes.buffer);

export function pollEvents(): WindowEvent[] {
  const events: WindowEvent[] = [];
  while (sdl().SDL_PollEvent(bytes)) {
    const event = translate();
    if (event) events.push(event);
  }
  return events;
}

/** Null for the many events that the game has no use for. */
function translate(): WindowEvent | null {
  const type = fields.getUint32(Offset.type, LITTLE_ENDIAN);
  const which = fields.getInt32(Offset.which, LITTLE_ENDIAN);
  switch (type) {
    case Type.quit:
      return { kind: "quit" };
    case Type.window: {
      const change = bytes[Offset.change];
      if (change !== Change.focusGained && change !== Change.focusLost) return null;
      return { kind: "focus", focused: change === Change.focusGained };
    }
    case Type.keyDown:
    case Type.keyUp: {
      const key = KEY_BY_SCANCODE.get(fields.getUint32(Offset.scancode, LITTLE_ENDIAN));
      if (!key || bytes[Offset.repeat]) return null;
      return { kind: "key", key, down: type === Type.keyDown };
    }
    case Type.padAdded: {
      const opened = openPad(which);
      return opened && { kind: "pad-added", ...opened };
    }
    case Type.padRemoved:
      closePad(which);
      return { kind: "pad-removed", pad: which };
    case Type.padButtonDown:
    case Type.padButtonUp: {
      const button = PAD_BUTTONS.at(bytes[Offset.control]);
      if (!button) return null;
      return { kind: "pad-button", pad: which, button, down: type === Type.padButtonDown };
    }
    case Type.padAxis: {
      const value = Math.max(-1, fields.getInt16(Offset.value, LITTLE_ENDIAN) / AXIS_MAX);
      return { kind: "pad-axis", pad: which, axis: PAD_AXES[bytes[Offset.control]], value };
    }
    default:
      return null;
  }
}
