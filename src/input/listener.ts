// Waiting for a person to show which control they mean. No device gives actions meanwhile.

import { AxisWatch } from "./axis_watch.ts";
import type { Control } from "./control_names.ts";
import { isAnalogue } from "./control_state.ts";
import type { Device, Stroke } from "./device.ts";

/** Long enough to find a pedal, and short enough to sit out. */
const PATIENCE_MILLISECONDS = { keyboard: 5000, pad: 5000, joystick: 8000 };
/** The rest of a longer wait between polls is the game's own stall, and is not held against anyone. */
const LONGEST_POLL_MILLISECONDS = 100;

/** The control that was shown, and for an axis how far it was moved, from 0 to 1. */
export interface Answer {
  control: Control;
  reach?: number;
}

/** `Controls` feeds it until it is over. */
export abstract class Listener {
  readonly device: Device;
  #axes: AxisWatch;
  #polledAt: number | undefined;
  /** For the answer to this question, in milliseconds. */
  #waited = 0;
  /** The button that gave the last answer, until it is let go. */
  #held: Control | undefined;

  constructor(device: Device) {
    this.device = device;
    this.#axes = new AxisWatch(device.state.axes);
  }

  abstract get isOver(): boolean;
  abstract cancel(): void;
  protected abstract answer(answer: Answer): void;
  protected abstract timeOut(): void;

  get secondsLeft(): number {
    return Math.max(0, PATIENCE_MILLISECONDS[this.device.kind] - this.#waited) / 1000;
  }

  /** Of the time that it waits, from 1 down to 0. */
  get shareLeft(): number {
    return 1000 * this.secondsLeft / PATIENCE_MILLISECONDS[this.device.kind];
  }

  /** Whether an axis has been moved far enough, and now only has to be let go. */
  get isAwaitingRelease(): boolean {
    return this.#axes.isAway;
  }

  update(now: number): void {
    this.#waited += Math.min(LONGEST_POLL_MILLISECONDS, now - (this.#polledAt ?? now));
    this.#polledAt = now;
    const sweep = this.#axes.finished(now);
    if (sweep) this.answer(sweep);
    else if (this.secondsLeft === 0) this.timeOut();
  }

  /** The device has moved. */
  watch(now: number): void {
    const { axes } = this.device.state;
    this.#axes.notice(axes, now);
    if (!this.#held || this.device.isDown(this.#held)) return;
    // Some triggers are a button and an axis at once, and must not answer a second question.
    this.#axes = new AxisWatch(axes);
    this.#held = undefined;
  }

  /** A control has been pressed, on any device. */
  hear({ device, control, actions }: Stroke): void {
    if (this.isOver) return;
    const { kind, bindings } = this.device;
    const isOwn = device === this.device || kind === "keyboard" && device.kind === kind;
    if (!isOwn) {
      if (actions.includes("cancel")) this.cancel();
      else if (actions.includes("confirm")) this.skip();
    } else if (isWayOut(control, bindings.scheme.alwaysPause)) this.cancel();
    else if (kind !== "joystick" || !isAnalogue(control)) {
      this.#held = control;
      this.answer({ control });
    }
  }

  /** Passes over the question, if there is another to go on to. */
  skip(): void {}

  protected askAgain(): void {
    this.#axes = new AxisWatch(this.device.state.axes);
    this.#waited = 0;
  }
}

function isWayOut(control: Control, alwaysPause: Control[]): boolean {
  return control === "Escape" || alwaysPause.includes(control);
}
