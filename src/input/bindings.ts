// What each control of one device means now: its defaults, with a player's changes laid over them.

import { type Action, ACTIONS, INTENTS } from "../scene/mod.ts";
import { BINDABLE, type Bindable, type Changes, MENU_INPUTS } from "./bindings_file.ts";
import { clashesOf } from "./clashes.ts";
import type { Control, DeviceKind } from "./control_names.ts";
import { type Chord, type Input, JOYSTICK_STAND_INS, type Scheme } from "./defaults.ts";
import { type Tuning, TUNING_NAMES } from "./tuning.ts";

export const INPUTS: readonly Input[] = [...INTENTS, ...ACTIONS];
/** A joystick without these could not get through the menus, so it counts as not bound at all. */
const ESSENTIALS: Bindable[] = ["left", "right", "up", "down", "confirm", "cancel"];

/** A file may be older than these, so their defaults give way to whatever it binds. */
const LATECOMERS = ["gearUp", "gearDown", "run", "sneak"] as const;

const HEEDED_ALWAYS: Input[] = ["fullscreen", "debug"];
const HEEDED_WHEN_PAUSED: Input[] = [...HEEDED_ALWAYS, ...MENU_INPUTS, "restart", "leave"];

export class Bindings {
  readonly scheme: Scheme;
  /** Only what the player chose, or could have: no stand-ins, and nothing that always pauses. */
  readonly chosen: Record<Input, Control[]>;
  readonly controls: Record<Input, Control[]>;
  readonly tuning: Tuning;
  /** The essentials that it lacks. */
  readonly missing: Bindable[];
  /** Sensitivity and full lock are for steering alone. */
  readonly #plainTuning: Tuning;

  constructor(kind: DeviceKind, scheme: Scheme, changes: Changes) {
    this.scheme = scheme;
    this.tuning = { ...scheme.tuning };
    for (const name of TUNING_NAMES) this.tuning[name] = changes[name] ?? scheme.tuning[name];
    this.#plainTuning = { ...scheme.tuning, deadZone: this.tuning.deadZone };

    const defaults = INPUTS.map((input) => [input, scheme.controls[input] ?? []]);
    this.chosen = Object.fromEntries(defaults);
    for (const input of BINDABLE[kind]) {
      this.chosen[input] = changes[input]?.filter((control) => this.allows(input, control)) ??
        this.chosen[input];
    }
    this.#giveWay(kind, changes);
    this.controls = { ...this.chosen, pause: [...scheme.alwaysPause, ...this.chosen.pause] };
    if (kind === "joystick") this.#borrowStandIns();
    this.missing = ESSENTIALS.filter((input) =>
      kind === "joystick" && !this.controls[input].length
    );
  }

  get isUsable(): boolean {
    return !this.missing.length;
  }

  tuningOf(input: Input): Tuning {
    return input === "left" || input === "right" ? this.tuning : this.#plainTuning;
  }

  /** Whether binding this would leave the menus, and the way into them, working. */
  allows(input: Input, control: Control): boolean {
    const { alwaysPause, controls } = this.scheme;
    const reserved = input === "pause" ? HEEDED_WHEN_PAUSED : HEEDED_ALWAYS;
    return !alwaysPause.includes(control) &&
      !reserved.some((other) => controls[other]?.includes(control));
  }

  uses(control: Control): boolean {
    return INPUTS.some((input) => this.controls[input].includes(control));
  }

  chordOf(control: Control, isDown: (control: Control) => boolean): Chord | undefined {
    return this.scheme.chords.find(({ press, holding }) =>
      press.includes(control) && holding.some(isDown)
    );
  }

  actionsOf(control: Control): Action[] {
    return ACTIONS.filter((action) => this.controls[action].includes(control));
  }

  /** One that is left with no control takes those that were given up for its own. */
  #giveWay(kind: DeviceKind, changes: Changes): void {
    for (const input of LATECOMERS.filter((each) => !changes[each])) {
      const takersOf = (control: Control) => clashesOf(kind, this.chosen, input, control);
      const isFree = (control: Control) => takersOf(control).length === 0;
      const usual = this.chosen[input];
      const givenUp = usual.flatMap(takersOf).flatMap((taker) => this.scheme.controls[taker] ?? []);
      this.chosen[input] = (usual.some(isFree) ? usual : givenUp).filter(isFree);
    }
  }

  #borrowStandIns(): void {
    const inMenus = MENU_INPUTS.flatMap((input) => this.chosen[input]);
    for (const action of INPUTS) {
      if (this.controls[action].length) continue;
      // One button is often both throttle and confirm, and must not then move the cursor too.
      const taken = MENU_INPUTS.some((input) => input === action) ? inMenus : [];
      const offers = JOYSTICK_STAND_INS[action]
        ?.map((input) => this.chosen[input].filter((control) => !taken.includes(control)));
      this.controls[action] = offers?.find((controls) => controls.length) ?? [];
    }
  }
}
