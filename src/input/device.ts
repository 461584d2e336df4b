// A keyboard or a pad, as a set of controls that are each pressed some amount from 0 to 1, read
// through that device's bindings.

import type { Action, Bindings, Intent } from "./bindings.ts";

export class Device<Control> {
  readonly #bindings: Bindings<Control>;
  readonly #amounts = new Map<Control, number>();
  /** Pressed since the last `forgetTaps`, so that a tap between two frames still counts. */
  readonly #tapped = new Set<Control>();

  constructor(bindings: Bindings<Control>) {
    this.#bindings = bindings;
  }

  /** Presses or releases a key or button, and returns the action that this sets off. */
  switch(control: Control, down: boolean): Action | undefined {
    this.move(control, down ? 1 : 0);
    if (!down) return undefined;
    this.#tapped.add(control);
    return this.#bindings.shortcuts.find(({ press, holding }) =>
      press.includes(control) && (holding?.some((other) => this.#amounts.get(other)) ?? true)
    )?.action;
  }

  move(control: Control, amount: number): void {
    this.#amounts.set(control, amount);
  }

  /** The furthest that any control bound to the intent is pressed. */
  amount(intent: Intent): number {
    const amounts = this.#bindings.intents[intent].map((control) =>
      this.#tapped.has(control) ? 1 : this.#amounts.get(control) ?? 0
    );
    return Math.max(0, ...amounts);
  }

  forgetTaps(): void {
    this.#tapped.clear();
  }

  releaseAll(): void {
    this.#amounts.clear();
    this.forgetTaps();
  }
}
