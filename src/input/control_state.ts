// How far each control of one keyboard, pad or joystick is pressed. It knows nothing of meanings.

import type { PadAxis, WindowEvent } from "../window/mod.ts";
import { type Control, directionsOf, STICKS } from "./control_names.ts";
import { stickResponse, triggerResponse, type Tuning } from "./tuning.ts";

export type ControlEvent = Extract<
  WindowEvent,
  { kind: "key" | `pad-${"button" | "axis"}` | `joystick-${string}` }
>;

/** An analogue control lets go further back than it presses, so that a wobble is one press. */
export const THRESHOLD = { press: 0.5, release: 0.3 };

/** What each axis of a pad presses as it goes above 0, and as it goes below. */
const PAD_AXES: Record<PadAxis, Control[]> = {
  leftX: ["stickRight", "stickLeft"],
  leftY: ["stickDown", "stickUp"],
  rightX: ["rightStickRight", "rightStickLeft"],
  rightY: ["rightStickDown", "rightStickUp"],
  leftTrigger: ["leftTrigger"],
  rightTrigger: ["rightTrigger"],
};

/** For each direction of a pad's stick, all four. */
const STICK_OF = new Map<Control, Control[]>(
  STICKS.map(directionsOf).flatMap((stick) => stick.map((control) => [control, stick] as const)),
);

export class ControlState {
  /** Where each axis of a joystick is, from -1 to 1, once it has said. */
  readonly axes = new Map<number, number>();
  readonly #amounts = new Map<Control, number>();
  /** Pressed since the last `forgetTaps`, so that a tap between two frames still counts. */
  readonly #tapped = new Set<Control>();

  /** Returns the controls that the event may have moved. */
  take(event: ControlEvent): Control[] {
    switch (event.kind) {
      case "key":
        return [this.#switch(event.key, event.down)];
      case "pad-button":
        return [this.#switch(event.button, event.down)];
      case "joystick-button":
        return [this.#switch(`button${event.button}`, event.down)];
      case "joystick-hat":
        return [
          this.#switch(`hat${event.hat}Left`, event.x < 0),
          this.#switch(`hat${event.hat}Right`, event.x > 0),
          this.#switch(`hat${event.hat}Up`, event.y < 0),
          this.#switch(`hat${event.hat}Down`, event.y > 0),
        ];
      case "pad-axis":
        return PAD_AXES[event.axis].map((control, side) =>
          this.#move(control, side ? -event.value : event.value)
        );
      case "joystick-axis":
        // The bindings say which of these four readings suits the axis.
        this.axes.set(event.axis, event.value);
        return [
          this.#move(`axis${event.axis}+`, event.value),
          this.#move(`axis${event.axis}-`, -event.value),
          this.#move(`pedal${event.axis}+`, (1 + event.value) / 2),
          this.#move(`pedal${event.axis}-`, (1 - event.value) / 2),
        ];
    }
  }

  /** As the device tells it. */
  raw(control: Control): number {
    return this.#amounts.get(control) ?? 0;
  }

  /** After the dead zone and the response curve. */
  tuned(control: Control, tuning: Tuning): number {
    if (this.#tapped.has(control)) return 1;
    const raw = this.raw(control);
    if (raw === 0) return 0;
    if (!isLean(control)) return triggerResponse(raw);
    // A stick's dead zone is round, so one held forwards steers as soon as it leans.
    const lean = Math.hypot(...(STICK_OF.get(control) ?? [control]).map((way) => this.raw(way)));
    return stickResponse(lean, tuning) * raw / lean;
  }

  forgetTaps(): void {
    this.#tapped.clear();
  }

  releaseAll(): void {
    this.#amounts.clear();
    this.axes.clear();
    this.forgetTaps();
  }

  #switch(control: Control, down: boolean): Control {
    if (down && !this.raw(control)) this.#tapped.add(control);
    return this.#move(control, Number(down));
  }

  #move(control: Control, amount: number): Control {
    this.#amounts.set(control, Math.max(0, amount));
    return control;
  }
}

/** Whether it is one direction of something that rests in the middle. */
function isLean(control: Control): boolean {
  return STICK_OF.has(control) || control.startsWith("axis");
}

export function isAnalogue(control: Control): boolean {
  return isLean(control) || control.endsWith("Trigger") || control.startsWith("pedal");
}

/** The four directions of the pad's stick that it belongs to, if it does. */
export function stickOf(control: Control): Control[] | undefined {
  return STICK_OF.get(control);
}
