// Something that one person holds: the keyboard or half of it, a pad, or a joystick. It reads the
// state of its controls through the bindings of whoever has it.

import type { Action, Intent, Legend } from "../scene/mod.ts";
import { type Hardware, US_KEY_LABELS } from "../window/mod.ts";
import { type BindingStore, EVERYONE, type Model } from "./binding_store.ts";
import { Bindings } from "./bindings.ts";
import type { BindingsFile } from "./bindings_file.ts";
import type { Control, DeviceKind } from "./control_names.ts";
import {
  type ControlEvent,
  ControlState,
  isAnalogue,
  stickOf,
  THRESHOLD,
} from "./control_state.ts";
import {
  DIRECTIONS,
  JOYSTICK_SCHEME,
  KEYBOARD_SCHEMES,
  type KeyboardPart,
  PAD_SCHEME,
  type Scheme,
} from "./defaults.ts";
import { inWords, joystickLabel, legendOf, PAD_LOOKS } from "./labels.ts";

type Labels = Partial<Record<Control, string>>;

/** One control going down, and all that it means. */
export interface Stroke {
  device: Device;
  control: Control;
  actions: Action[];
}

export class Device {
  /** For people: "Keyboard (right)", "PS5 Controller". */
  readonly name: string;
  readonly kind: DeviceKind;

  // The rest, but for `legend` and `isBound`, is for this folder.
  readonly model: Model;
  readonly hardware: Hardware | undefined;
  readonly state = new ControlState();
  /** Whose bindings apply. */
  profile = EVERYONE;
  /** What is written on its controls. A joystick's are only numbered. */
  labels: Labels | undefined;

  readonly #store: BindingStore;
  readonly #scheme: Scheme;
  readonly #down = new Set<Control>();
  #resolved?: { file: BindingsFile; profile: string; bindings: Bindings };
  #written?: { bindings: Bindings; labels?: Labels; legend: Legend };

  constructor(store: BindingStore, source: KeyboardPart | Hardware) {
    this.#store = store;
    if (typeof source === "string") {
      this.name = source === "whole" ? "Keyboard" : `Keyboard (${source})`;
      this.model = { kind: "keyboard", key: source };
      this.labels = US_KEY_LABELS;
      this.#scheme = KEYBOARD_SCHEMES[source];
    } else {
      const { name, product, type } = this.hardware = source;
      const isPad = type !== "joystick";
      this.name = name;
      // Many a different stick calls itself "USB Gamepad".
      this.model = isPad
        ? { kind: "pad", key: name }
        : { kind: "joystick", key: `${name} ${product}`.trim() };
      this.labels = PAD_LOOKS[type].labels;
      this.#scheme = isPad ? PAD_SCHEME : JOYSTICK_SCHEME;
    }
    this.kind = this.model.kind;
  }

  /** The same object until a binding or the keyboard's layout changes. */
  get legend(): Legend {
    const { bindings, labels } = this;
    if (this.#written?.bindings !== bindings || this.#written.labels !== labels) {
      const family = this.hardware ? PAD_LOOKS[this.hardware.type].family : "keyboard";
      const legend = legendOf(family, bindings, (control) => this.labelOf(control));
      this.#written = { bindings, labels, legend };
    }
    return this.#written.legend;
  }

  /** False only for a joystick that has yet to go through the guide. It does nothing till then. */
  get isBound(): boolean {
    return this.bindings.isUsable;
  }

  get bindings(): Bindings {
    const { profile } = this;
    const { file } = this.#store;
    if (this.#resolved?.file !== file || this.#resolved.profile !== profile) {
      this.#resolved = { file, profile, bindings: this.bindingsFor(profile) };
    }
    return this.#resolved.bindings;
  }

  bindingsFor(profile: string): Bindings {
    const read = (profile: string) => this.#store.read(this.model, profile);
    const shared = read(EVERYONE);
    const own = new Bindings(this.kind, this.#scheme, { ...shared, ...read(profile) });
    return own.isUsable ? own : new Bindings(this.kind, this.#scheme, shared);
  }

  labelOf(control: Control): string {
    return this.labels?.[control] ?? joystickLabel(control);
  }

  nameOf(control: Control): string {
    return inWords(this.labelOf(control), this.kind);
  }

  /** The furthest that any control bound to the intent is pressed. */
  amount(intent: Intent, bindings = this.bindings): number {
    let furthest = 0;
    for (const control of bindings.controls[intent]) {
      furthest = Math.max(furthest, this.state.tuned(control, bindings.tuningOf(intent)));
    }
    return bindings.isUsable ? furthest : 0;
  }

  isDown(control: Control): boolean {
    return this.#down.has(control);
  }

  /** Returns the controls that the event has pressed. */
  take(event: ControlEvent): Control[] {
    const moved = this.state.take(event).filter((control) => this.#counts(control));
    for (const control of moved) {
      if (this.#travel(control) < THRESHOLD.release) this.#down.delete(control);
    }
    return moved.flatMap((control) => this.#pressFurthest(this.#rivalsOf(control)) ?? []);
  }

  actionsOf(control: Control): Action[] {
    const { bindings } = this;
    const chord = bindings.chordOf(control, (held) => this.isDown(held));
    return chord ? [chord.action] : bindings.isUsable ? bindings.actionsOf(control) : [];
  }

  releaseAll(): void {
    this.state.releaseAll();
    this.#down.clear();
  }

  /** A joystick's axis may rest anywhere, so it presses only what it is bound as. */
  #counts(control: Control): boolean {
    if (this.kind !== "joystick" || !isAnalogue(control)) return true;
    return this.isDown(control) || this.bindings.uses(control);
  }

  /** A wheel need not be turned further for a menu than for a bend. A pad's tuning has no say. */
  #travel(control: Control): number {
    const { controls: { left, right }, tuning } = this.bindings;
    const isWheel = control.startsWith("axis") && [...left, ...right].includes(control);
    return this.state.raw(control) / (isWheel ? tuning.fullLock : 1);
  }

  /** A stick presses one direction at a time. */
  #rivalsOf(control: Control): Control[] {
    if (!control.startsWith("axis")) return stickOf(control) ?? [control];
    const directions = DIRECTIONS.flatMap((way) => this.bindings.controls[way]).filter(isAnalogue);
    return directions.includes(control) ? directions : [control];
  }

  #pressFurthest(controls: Control[]): Control | undefined {
    if (controls.some((control) => this.isDown(control))) return;
    const furthest = controls.reduce((a, b) => this.#travel(b) > this.#travel(a) ? b : a);
    if (this.#travel(furthest) <= THRESHOLD.press) return;
    this.#down.add(furthest);
    return furthest;
  }
}
