// All that a settings screen needs to show and change one device's bindings. It draws nothing. Each
// change is saved at once, and applies to every device of the same model.
//
//     const editor = controls.edit(device, profile);
//     editor.rows                         // to list
//     const asking = editor.listen(row.input);
//     asking.secondsLeft, asking.outcome  // each frame, until there is an outcome
//
// While it listens, or guides, `Controls.handle` gives no presses but `quit`; the mouse still works.
// Esc, the pad's own Start, another device's cancel, or unplugging it all cancel.

import type { Intent } from "../scene/mod.ts";
import { type BindingStore, EVERYONE } from "./binding_store.ts";
import { Bindings } from "./bindings.ts";
import { BINDABLE, type Bindable, type Changes } from "./bindings_file.ts";
import { TITLES } from "./clashes.ts";
import type { Control } from "./control_names.ts";
import type { Device } from "./device.ts";
import { Guide } from "./guide.ts";
import type { Listener } from "./listener.ts";
import { type How, type Outcome, propose, Rebinding, refusal } from "./rebinding.ts";
import { snap, TUNING_NAMES, type TuningName, TUNINGS } from "./tuning.ts";

export interface BindingRow {
  input: Bindable;
  title: string;
  /** As in a `Legend`. */
  labels: string[];
  /** Whether it differs from the defaults, or for a profile from what everyone has. */
  isChanged: boolean;
}

export interface TuningRow {
  name: TuningName;
  title: string;
  value: number;
  least: number;
  most: number;
  step: number;
}

/** The steering and pitch controls now, each from -1 to 1, positive to the right and down. */
export interface StickReading {
  raw: { x: number; y: number };
  /** What the boat would get. */
  tuned: { x: number; y: number };
}

interface Surroundings {
  store: BindingStore;
  /** For half of the keyboard, the other half. */
  neighbour: Device | undefined;
  listen(listener: Listener): void;
}

const SAMPLE_RUMBLE_MILLISECONDS = 250;

export class BindingEditor {
  readonly device: Device;
  readonly #profile: string;
  readonly #around: Surroundings;

  constructor(device: Device, profile: string, around: Surroundings) {
    this.device = device;
    this.#profile = profile;
    this.#around = around;
  }

  get rows(): BindingRow[] {
    const { controls } = this.#bindings;
    const own = this.#own;
    const inputs = Object.keys(TITLES) as Bindable[];
    return inputs.filter((input) => BINDABLE[this.device.kind].includes(input)).map((input) => ({
      input,
      title: TITLES[input],
      labels: controls[input].map((control) => this.device.labelOf(control)),
      isChanged: input in own,
    }));
  }

  /** A keyboard has none. */
  get tunings(): TuningRow[] {
    const { tuning } = this.#bindings;
    const names = this.device.hardware ? TUNING_NAMES : [];
    return names.map((name) => ({ name, ...TUNINGS[name], value: tuning[name] }));
  }

  /** Whether `reset` would change anything. */
  get isChanged(): boolean {
    return Object.keys(this.#own).length > Object.keys(this.#lasting).length;
  }

  get stick(): StickReading {
    const { device } = this;
    const bindings = this.#bindings;
    const read = (amount: (intent: Intent) => number) => (
      { x: amount("right") - amount("left"), y: amount("back") - amount("forward") }
    );
    return {
      raw: read((way) => Math.max(0, ...bindings.controls[way].map((on) => device.state.raw(on)))),
      tuned: read((way) => device.amount(way, bindings)),
    };
  }

  /** What the boat would get now, from 0 to 1. */
  amount(intent: Intent): number {
    return this.device.amount(intent, this.#bindings);
  }

  /**
   * The next control pressed replaces this input's, or is added to them. Whatever else had it loses
   * it, and if that leaves it with none, the two swap.
   */
  listen(input: Bindable, how: How = "replace"): Rebinding {
    const rebinding = new Rebinding(this.device, (control) => this.#bind(input, control, how));
    this.#around.listen(rebinding);
    return rebinding;
  }

  /** Leaves it with no control. Gives false, and does not, if the menus could not do without. */
  clear(input: Bindable): boolean {
    const { chosen, scheme } = this.#bindings;
    const { isUsable } = new Bindings(this.device.kind, scheme, { ...chosen, [input]: [] });
    if (isUsable) this.#change({ [input]: [] });
    return isUsable;
  }

  /** For a joystick. It is bound for everyone, since nobody could otherwise join with it. */
  guide(): Guide {
    const { store, listen } = this.#around;
    const guide = new Guide(this.device, (changes) => {
      store.write(this.device.model, EVERYONE, this.#differences(changes, EVERYONE));
      if (this.#profile !== EVERYONE) this.reset();
    });
    listen(guide);
    return guide;
  }

  /** Kept in range. A change of rumble is played on the pad. */
  tune(name: TuningName, value: number): void {
    const tuned = snap(name, value);
    this.#change({ [name]: tuned });
    if (name === "rumble") this.device.hardware?.rumble(tuned, tuned, SAMPLE_RUMBLE_MILLISECONDS);
  }

  /**
   * Back to the defaults, or for a profile to what everyone has. A joystick has no defaults, so for
   * everyone only its tuning goes back: the guide binds it afresh.
   */
  reset(): void {
    this.#around.store.write(this.device.model, this.#profile, this.#lasting);
  }

  /** What a reset keeps. */
  get #lasting(): Changes {
    const keepsControls = this.device.kind === "joystick" && this.#profile === EVERYONE;
    const kept = Object.entries(this.#own).filter(([name]) => keepsControls && name in TITLES);
    return Object.fromEntries(kept);
  }

  get #bindings(): Bindings {
    const { device } = this;
    return device.profile === this.#profile ? device.bindings : device.bindingsFor(this.#profile);
  }

  get #own(): Changes {
    return this.#around.store.read(this.device.model, this.#profile);
  }

  #bind(input: Bindable, control: Control, how: How): Outcome {
    const isNeighbours = this.#around.neighbour?.bindings.uses(control) ?? false;
    const { changes, ...outcome } = isNeighbours
      ? refusal(this.device, control, "belongs to the other half")
      : propose(this.device, this.#bindings, { input, control, how });
    if (changes) this.#change(changes);
    return outcome;
  }

  #change(changes: Changes): void {
    const differences = this.#differences({ ...this.#own, ...changes }, this.#profile);
    this.#around.store.write(this.device.model, this.#profile, differences);
  }

  /** Leaves out what the profile would have anyway. */
  #differences(changes: Changes, profile: string): Changes {
    const { kind, bindings } = this.device;
    const { chosen, tuning } = profile === EVERYONE
      ? new Bindings(kind, bindings.scheme, {})
      : this.device.bindingsFor(EVERYONE);
    const anyway: Record<string, unknown> = { ...chosen, ...tuning };
    const entries = Object.entries(changes);
    return Object.fromEntries(entries.filter(([name, to]) => `${to ?? ""}` !== `${anyway[name]}`));
  }
}
