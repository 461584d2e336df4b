// The one keyboard, which is either a whole device or two halves. All three follow every key, and
// this decides whose a press is.

import type { KeyLabels } from "../window/mod.ts";
import type { BindingStore } from "./binding_store.ts";
import type { Control } from "./control_names.ts";
import type { ControlEvent } from "./control_state.ts";
import { DIRECTIONS } from "./defaults.ts";
import { Device, type Stroke } from "./device.ts";

const ACTS_WHILE_TYPING = /^(Enter|NumpadEnter|Escape|Tab|Arrow.*|F\d+)$/;

export class Keyboard {
  readonly whole: Device;
  readonly left: Device;
  readonly right: Device;
  readonly parts: readonly Device[];
  isSplit = false;
  /** The half that was last used, or that a player of the whole keyboard has a hand on. */
  #busyHalf: Device;

  constructor(store: BindingStore) {
    this.whole = new Device(store, "whole");
    this.left = this.#busyHalf = new Device(store, "left");
    this.right = new Device(store, "right");
    this.parts = [this.whole, this.left, this.right];
  }

  get devices(): Device[] {
    return this.isSplit ? [this.left, this.right] : [this.whole];
  }

  /** The halves whose key for joining means nothing on the whole keyboard, the idle one first. */
  get joinable(): Device[] {
    const halves = [this.otherHalf(this.#busyHalf), this.#busyHalf];
    return halves.filter((half) => !this.whole.bindings.uses(joinKeyOf(half)));
  }

  isHalf(device: Device): boolean {
    return device === this.left || device === this.right;
  }

  otherHalf(half: Device): Device {
    return half === this.left ? this.right : this.left;
  }

  relabel(labels: KeyLabels): void {
    for (const part of this.parts) part.labels = labels;
  }

  /** `isOffered` is whether a second player may join, with either half. */
  take(event: ControlEvent, isTyping: boolean, isOffered: boolean): Stroke | undefined {
    const [[control]] = this.parts.map((part) => part.take(event));
    if (!control) return;
    const strokeOf = (device: Device) => ({ device, control, actions: device.actionsOf(control) });
    const halves = [this.#busyHalf, this.otherHalf(this.#busyHalf)];
    const whole = strokeOf(this.whole);

    if (isTyping) {
      // Whoever opened the field has all the keys until it closes.
      const acts = ACTS_WHILE_TYPING.test(control) || whole.actions.includes("quit");
      const device = this.isSplit ? this.#busyHalf : this.whole;
      return { device, control, actions: acts ? whole.actions : [] };
    }
    if (this.isSplit) {
      this.#busyHalf = halves.find(({ bindings }) => bindings.uses(control)) ?? this.#busyHalf;
      return strokeOf(this.#busyHalf);
    }
    const joining = isOffered && this.joinable.find((half) => joinKeyOf(half) === control);
    if (joining) return { device: joining, control, actions: ["confirm"] };
    this.#busyHalf = halves.find((half) => isDirection(half, control)) ?? this.#busyHalf;
    return whole;
  }
}

function joinKeyOf({ bindings }: Device): Control {
  return bindings.controls.confirm[0];
}

function isDirection({ bindings }: Device, control: Control): boolean {
  return DIRECTIONS.some((direction) => bindings.controls[direction].includes(control));
}
