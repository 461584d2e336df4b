// Controls with a clock of their own, and the events that devices would send them.

import * as v from "valibot";
import { BindingsFile, Controls } from "../../src/input/mod.ts";

const FRAME_MILLISECONDS = 16;

export const key = (key, down = true) => ({ kind: "key", key, down });
export const button = (button, pad = 1) => ({ kind: "pad-button", pad, button, down: true });
export const axis = (axis, value, pad = 1) => ({ kind: "pad-axis", pad, axis, value });
export const released = (event) => ({ ...event, down: false, value: 0 });
export const tap = (event) => [event, released(event)];
export const unplug = (pad) => ({ kind: "pad-removed", pad });

/** Its `hardware` keeps the orders that it is given. */
export function plug(pad, details = {}) {
  const hardware = {
    ...{ name: "Pad", type: "xbox", guid: "same", product: "", serial: "", port: "", ...details },
    rumbles: [],
    rumble: (...order) => hardware.rumbles.push(order),
    showPlayer: (index) => hardware.light = index,
  };
  return { kind: "pad-added", pad, hardware };
}

export class Sofa {
  /** As last saved, and read back. */
  file;
  now = 0;

  constructor(file = {}) {
    const read = (file) => this.file = v.parse(BindingsFile, JSON.parse(JSON.stringify(file)));
    this.controls = new Controls(read(file), read);
    this.seats = this.controls.seats;
  }

  get player() {
    return this.seats.players[0];
  }

  poll(...events) {
    return this.controls.handle(events, this.now += FRAME_MILLISECONDS);
  }

  actions(...events) {
    return this.poll(...events).presses.map(({ action }) => action);
  }

  /** The presses in that time. */
  wait(milliseconds) {
    const length = Math.ceil(milliseconds / FRAME_MILLISECONDS);
    return Array.from({ length }, () => this.poll().presses).flat();
  }

  command() {
    return this.player.command();
  }
}
