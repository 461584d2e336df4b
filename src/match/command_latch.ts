import { type Command, idleCommand } from "../scene/mod.ts";

const AXES = ["moveX", "moveY", "aimX", "aimY", "throttle", "brake"] as const;

/** Holds the latest command between ticks. A press that came and went since the last still counts. */
export class CommandLatch {
  #latest = idleCommand();
  #taken = idleCommand();
  /** How far each axis that was at rest has been moved, and which buttons have changed. */
  #since = idleCommand();

  put(command: Command): void {
    this.#latest = command;
    for (const axis of AXES) {
      if (this.#taken[axis] === 0) this.#since[axis] = command[axis] || this.#since[axis];
    }
    this.#since.buttons |= command.buttons ^ this.#taken.buttons;
  }

  take(): Command {
    const command = { ...this.#latest, buttons: this.#taken.buttons ^ this.#since.buttons };
    for (const axis of AXES) command[axis] ||= this.#since[axis];
    this.#taken = command;
    this.#since = idleCommand();
    // What has happened since the press is owed to the next tick.
    this.put(this.#latest);
    return command;
  }
}
