// Binds a joystick or wheel that SDL does not know, one question at a time. Nothing is changed until
// the last has been answered or skipped.

import { Bindings } from "./bindings.ts";
import { type Bindable, type Changes, RACE_INPUTS } from "./bindings_file.ts";
import { clashesOf, TITLES } from "./clashes.ts";
import { JOYSTICK_SCHEME } from "./defaults.ts";
import type { Device } from "./device.ts";
import { type Answer, Listener } from "./listener.ts";
import { snap } from "./tuning.ts";

const QUESTIONS: [Bindable, string][] = [
  ["left", "Steer left as far as full lock should be, then back to the middle"],
  ["right", "Steer right as far as full lock should be, then back to the middle"],
  ["confirm", "Press the button that chooses in menus"],
  ["cancel", "Press the button that goes back in menus"],
  ["throttle", "Press the throttle all the way, then let go"],
  ["brake", "Press the brake all the way, then let go"],
  ["drift", "Press the button for drifting"],
  ["item", "Press the button that uses a power-up"],
  ["pause", "Press the button that pauses"],
  ["up", "Press up, for menus"],
  ["down", "Press down, for menus"],
  ["rescue", "Press the button that calls for a rescue"],
  ["lookBack", "Press the button for looking back"],
  ["camera", "Press the button that changes the camera"],
];

/** In the air these pitch the bow, as a pad's D-pad does. */
const DOUBLES: [Bindable, Bindable][] = [["up", "forward"], ["down", "back"]];
/** So that full lock is reached without straining for the very spot that was shown. */
const LOCK_MARGIN = 0.95;

export interface GuideStep {
  input: Bindable;
  title: string;
  instruction: string;
  /** Such a step is passed over when its time runs out. Any other gives up the guide. */
  canSkip: boolean;
  /** Of the control that was shown, once one has been. */
  label?: string;
}

export class Guide extends Listener {
  readonly steps: readonly GuideStep[] = QUESTIONS.map(([input, instruction]) => ({
    input,
    title: TITLES[input],
    instruction,
    canSkip: !missingFrom({}).includes(input),
  }));
  /** Of the step being asked. */
  index = 0;
  /** Why the last control that was shown would not do, or "". */
  message = "";
  /** Undefined for as long as it listens. */
  outcome: "bound" | "cancelled" | undefined;
  readonly #changes: Changes = {};
  readonly #save: (changes: Changes) => void;

  constructor(device: Device, save: (changes: Changes) => void) {
    super(device);
    this.#save = save;
  }

  get isOver(): boolean {
    return this.outcome !== undefined;
  }

  /** Where each axis that has spoken is, from -1 to 1, by its number. */
  get axes(): ReadonlyMap<number, number> {
    return this.device.state.axes;
  }

  cancel(): void {
    this.outcome ??= "cancelled";
  }

  override skip(): void {
    if (!this.isOver && this.steps[this.index].canSkip) this.#goOn();
  }

  protected timeOut(): void {
    if (this.steps[this.index].canSkip) this.#goOn();
    else this.cancel();
  }

  protected answer({ control, reach }: Answer): void {
    const [input] = QUESTIONS[this.index];
    const answered = QUESTIONS.slice(0, this.index).map(([input]) => input);
    const robbed = missingFrom({ ...this.#changes, [input]: [control] })
      .filter((missing) => answered.includes(missing));
    const [clash] = [...clashesOf("joystick", this.#changes, input, control), ...robbed];
    if (clash) {
      this.message = `${this.device.nameOf(control)} is already "${TITLES[clash]}".`;
      return this.askAgain();
    }
    this.#changes[input] = [control];
    this.steps[this.index].label = this.device.labelOf(control);
    if (reach && (input === "left" || input === "right")) {
      const lock = snap("fullLock", reach * LOCK_MARGIN);
      this.#changes.fullLock = Math.min(lock, this.#changes.fullLock ?? lock);
    }
    this.#goOn();
  }

  #goOn(): void {
    this.message = "";
    this.askAgain();
    if (this.index === QUESTIONS.length - 1) return this.#finish();
    const [input] = QUESTIONS[++this.index];
    // Pedals stand in for up and down, which can then be skipped after all.
    this.steps[this.index].canSkip = !missingFrom(this.#changes).includes(input);
  }

  #finish(): void {
    const driving = RACE_INPUTS.flatMap((input) => this.#changes[input] ?? []);
    for (const [input, double] of DOUBLES) {
      this.#changes[double] = this.#changes[input]?.filter((control) => !driving.includes(control));
    }
    this.outcome = "bound";
    this.#save(this.#changes);
  }
}

function missingFrom(changes: Changes): Bindable[] {
  return new Bindings("joystick", JOYSTICK_SCHEME, changes).missing;
}
