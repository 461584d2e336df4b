// One player's controls. The keyboard and any pad that is plugged in all drive the same seat, so
// whichever the player picks up works.

import { Button, type Command, idleCommand, toStick, toTrigger } from "../scene/mod.ts";
import type { WindowEvent } from "../window/mod.ts";
import { type Action, type Intent, KEYBOARD_BINDINGS, PAD_BINDINGS } from "./bindings.ts";
import { Device } from "./device.ts";
import { Pad } from "./pad.ts";

const BUTTONS: [Intent, number][] = [
  ["drift", Button.drift | Button.trick],
  ["item", Button.item],
  ["back", Button.backwards],
  ["lookBack", Button.backwards],
  ["rescue", Button.rescue],
];

/** An analogue control lets go further back than it presses, so that a wobble is one press. */
const THRESHOLD = { press: 0.5, release: 0.3 };

export class Controls {
  readonly #keyboard = new Device(KEYBOARD_BINDINGS);
  readonly #pads = new Map<number, Pad>();
  readonly #pressed = new Set<Intent>();
  #lastUsed: "keyboard" | "pad" = "keyboard";

  /** The kind last used, for prompts. */
  get device(): "keyboard" | "pad" {
    return this.#lastUsed;
  }

  /** Takes in a poll's events, and returns the actions among them. */
  handle(events: readonly WindowEvent[]): Action[] {
    return events.flatMap((event) => this.#handleOne(event) ?? []);
  }

  /** What is held now, or was pressed at any time since the last call. */
  command(): Command {
    const amount = (intent: Intent) => this.#amount(intent);
    const command = {
      ...idleCommand(),
      moveX: toStick(amount("right") - amount("left")),
      moveY: toStick(amount("forward") - amount("back")),
      throttle: toTrigger(amount("throttle")),
      brake: toTrigger(amount("brake")),
    };
    for (const [intent, bits] of BUTTONS) if (this.#isPressed(intent)) command.buttons |= bits;
    for (const device of this.#devices()) device.forgetTaps();
    return command;
  }

  get isLookingBack(): boolean {
    return this.#isPressed("lookBack");
  }

  #isPressed(intent: Intent): boolean {
    const threshold = this.#pressed.delete(intent) ? THRESHOLD.release : THRESHOLD.press;
    if (this.#amount(intent) > threshold) this.#pressed.add(intent);
    return this.#pressed.has(intent);
  }

  #amount(intent: Intent): number {
    return Math.max(...this.#devices().map((device) => device.amount(intent)));
  }

  #handleOne(event: WindowEvent): Action | undefined {
    switch (event.kind) {
      case "quit":
        return "quit";
      case "focus":
        // The releases will go to another window.
        if (!event.focused) this.#devices().forEach((device) => device.releaseAll());
        break;
      case "key":
        if (event.down) this.#lastUsed = "keyboard";
        return this.#keyboard.switch(event.key, event.down);
      case "pad-added":
        this.#pads.set(event.pad, new Pad(PAD_BINDINGS));
        break;
      case "pad-removed":
        this.#pads.delete(event.pad);
        if (this.#pads.size === 0) this.#lastUsed = "keyboard";
        break;
      case "pad-button":
        if (event.down) this.#lastUsed = "pad";
        return this.#pads.get(event.pad)?.switch(event.button, event.down);
      case "pad-axis":
        if (this.#pads.get(event.pad)?.moveAxis(event.axis, event.value)) this.#lastUsed = "pad";
        break;
    }
  }

  #devices() {
    return [this.#keyboard, ...this.#pads.values()];
  }
}
