import { type Command, idleCommand } from "../scene/mod.ts";

/** Holds the latest command between ticks. A button pressed for less than a tick still counts. */
export class CommandLatch {
  #latest = idleCommand();
  #pressed = 0;

  put(command: Command): void {
    this.#latest = command;
    this.#pressed |= command.buttons;
  }

  take(): Command {
    const buttons = this.#latest.buttons | this.#pressed;
    this.#pressed = 0;
    return { ...this.#latest, buttons };
  }
}
