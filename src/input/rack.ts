// Every device that is plugged in, and which was used last.

import type { Hardware } from "../window/mod.ts";
import type { BindingStore } from "./binding_store.ts";
import { Device } from "./device.ts";
import { Keyboard } from "./keyboard.ts";

export class Rack {
  readonly keyboard: Keyboard;
  readonly #store: BindingStore;
  readonly #pads = new Map<number, Device>();
  #lastUsed: Device | undefined;

  constructor(store: BindingStore) {
    this.#store = store;
    this.keyboard = new Keyboard(store);
  }

  /** Pads and joysticks, in the order that they came. */
  get pads(): Device[] {
    return [...this.#pads.values()];
  }

  get devices(): Device[] {
    return [...this.keyboard.devices, ...this.#pads.values()];
  }

  /** With the parts of the keyboard that are not in use. */
  get all(): Device[] {
    return [...this.keyboard.parts, ...this.#pads.values()];
  }

  /** Until something is used, a pad that is plugged in is the likelier choice. */
  get lastUsed(): Device {
    const { devices } = this;
    if (!this.#lastUsed) return this.pads.find(({ isBound }) => isBound) ?? devices[0];
    return devices.includes(this.#lastUsed) ? this.#lastUsed : devices[0];
  }

  noteUse(device: Device): void {
    if (device.isBound) this.#lastUsed = device;
  }

  wasLastUsed(device: Device): boolean {
    return device === this.#lastUsed;
  }

  find(pad: number): Device | undefined {
    return this.#pads.get(pad);
  }

  add(pad: number, hardware: Hardware): Device {
    const device = new Device(this.#store, hardware);
    this.#pads.set(pad, device);
    return device;
  }

  remove(pad: number): void {
    this.#pads.delete(pad);
  }
}
