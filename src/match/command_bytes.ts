// A machine's commands for one tick, as rollback carries them: eight bytes for each of its seats.
//
//     moveX, moveY, aimX, aimY (signed), throttle, brake, buttons (low byte first)

import { Button, type Command, idleCommand, STICK_MAX } from "../scene/mod.ts";

const COMMAND_BYTES = 8;

export const BOT_COMMAND: Command = { ...idleCommand(), buttons: Button.bot };

export function packCommands(commands: Command[]): Uint8Array {
  const bytes = new Uint8Array(commands.length * COMMAND_BYTES);
  commands.forEach(({ moveX, moveY, aimX, aimY, throttle, brake, buttons }, index) => {
    bytes.set(
      [moveX, moveY, aimX, aimY, throttle, brake, buttons, buttons >> 8],
      index * COMMAND_BYTES,
    );
  });
  return bytes;
}

/** Any bytes make a command that a pad could have given. */
export function unpackCommand(bytes: Uint8Array, index: number): Command {
  const at = index * COMMAND_BYTES;
  return {
    moveX: stick(bytes[at]),
    moveY: stick(bytes[at + 1]),
    aimX: stick(bytes[at + 2]),
    aimY: stick(bytes[at + 3]),
    throttle: bytes[at + 4],
    brake: bytes[at + 5],
    buttons: bytes[at + 6] | bytes[at + 7] << 8,
  };
}

function stick(byte: number): number {
  return Math.max(-STICK_MAX, byte << 24 >> 24);
}
