// Listening for the new control of one thing, and what becomes of whatever else had it.

import { Bindings } from "./bindings.ts";
import { type Bindable, type Changes, MOST_CONTROLS } from "./bindings_file.ts";
import { clashesOf, TITLES } from "./clashes.ts";
import type { Control } from "./control_names.ts";
import type { Device } from "./device.ts";
import { type Answer, Listener } from "./listener.ts";

/** `message` is a sentence for the player, or "" if there is nothing to explain. */
export interface Outcome {
  /** Anything but "bound" has changed nothing. */
  kind: "bound" | "refused" | "cancelled" | "timed-out";
  message: string;
}

export type How = "replace" | "add";
type Proposal = Outcome & { changes?: Changes };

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

export function refusal(device: Device, control: Control, why: string): Proposal {
  return { kind: "refused", message: `${device.nameOf(control)} ${why}.` };
}

/** Whatever else had the control loses it, and if that leaves it with none, the two swap. */
export function propose(
  device: Device,
  bindings: Bindings,
  { input, control, how }: { input: Bindable; control: Control; how: How },
): Proposal {
  if (!bindings.allows(input, control)) return refusal(device, control, "is kept for the menus");
  const { kind } = device;
  const { chosen, scheme } = bindings;
  const without = (input: Bindable) => chosen[input].filter((other) => other !== control);
  const kept = how === "add" ? without(input).slice(1 - MOST_CONTROLS) : [];
  const changes: Changes = { [input]: [...kept, control] };

  const notes = clashesOf(kind, chosen, input, control).map((loser) => {
    const freed = without(input).filter((other) =>
      bindings.allows(loser, other) &&
      !clashesOf(kind, { ...chosen, ...changes }, loser, other).length
    );
    const [first] = changes[loser] = without(loser).length ? without(loser) : freed;
    return `"${TITLES[loser]}" is now ${first ? device.nameOf(first) : "not bound"}.`;
  });

  const [missing] = new Bindings(kind, scheme, { ...chosen, ...changes }).missing;
  if (missing && bindings.isUsable) {
    return refusal(device, control, `is needed for "${TITLES[missing]}"`);
  }
  const taken = notes.length ? [`${device.nameOf(control)} was in use.`] : [];
  return { kind: "bound", message: [...taken, ...notes].join(" "), changes };
}
