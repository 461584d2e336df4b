// Listening for the new control of one thing.

import type { Control } from "./control_names.ts";
import type { Device } from "./device.ts";
import { type Answer, Listener } from "./listener.ts";

/** `message` is a sentence for the player, or "" if there is nothing to explain. */
export interface Outcome {
  /** Anything but "bound" has changed nothing. */
  kind: "bound" | "refused" | "cancelled" | "timed-out";
  message: string;
}

export class Rebinding extends Listener {
  /** Undefined for as long as it listens. */
  outcome: Outcome | undefined;
  readonly #bind: (control: Control) => Outcome;

  constructor(device: Device, bind: (control: Control) => Outcome) {
    super(device);
    this.#bind = bind;
  }

  get isOver(): boolean {
    return this.outcome !== undefined;
  }

  cancel(): void {
    this.outcome ??= { kind: "cancelled", message: "" };
  }

  protected answer({ control }: Answer): void {
    this.outcome = this.#bind(control);
  }

  protected timeOut(): void {
    this.outcome = { kind: "timed-out", message: "" };
  }
}
