// Turns each poll's window events into what the screens want to know: who pressed what, where the
// mouse is, what was typed, and which pads came and went.

import { type Action, INTENTS } from "../scene/mod.ts";
import type { WindowEvent } from "../window/mod.ts";
import { BindingEditor } from "./binding_editor.ts";
import { BindingStore, EVERYONE } from "./binding_store.ts";
import type { BindingsFile } from "./bindings_file.ts";
import { type ControlEvent, isAnalogue } from "./control_state.ts";
import type { Device, Stroke } from "./device.ts";
import type { Listener } from "./listener.ts";
import type { Player } from "./player.ts";
import { Mouse, type Pointer } from "./pointer.ts";
import { Rack } from "./rack.ts";
import { Repeater } from "./repeater.ts";
import { Seats } from "./seats.ts";

/** One button may give several at once: Esc is `cancel`, `pause` and `playOrStop`. */
export interface Press {
  action: Action;
  device: Device;
  /** Whose device it is. */
  player?: Player;
  /** Only the four directions repeat while held. */
  isRepeat: boolean;
}

/** All that happened in one poll. */
export interface InputFrame {
  presses: Press[];
  pointer: Pointer;
  /** Only while `isTyping`. "\b" stands for Backspace. */
  typed: string;
  isFocused: boolean;
  lostFocus: boolean;
  /** Who lost their device just now, and who has one again. */
  unplugged: Player[];
  replugged: Player[];
  /** Plugged in just now. */
  connected: Device[];
  /** Joysticks that are not bound yet, on which a button was pressed: offer them the guide. */
  unbound: Device[];
}

/** A stick or trigger this far in is in someone's hands, and not just worn. */
const IN_USE = 0.1;

export class Controls {
  readonly seats: Seats;
  /** Letters, Space and Backspace then type, and only Enter, Esc, Tab and the arrows act. */
  isTyping = false;
  readonly #store: BindingStore;
  readonly #rack: Rack;
  readonly #mouse = new Mouse();
  readonly #repeater = new Repeater();
  #listener: Listener | undefined;
  #isFocused = true;

  constructor(bindings: BindingsFile, save: (bindings: BindingsFile) => void) {
    this.#store = new BindingStore(bindings, save);
    this.#rack = new Rack(this.#store);
    this.seats = new Seats(this.#rack);
  }

  /** The keyboard or its two halves, and then the pads and joysticks. */
  get devices(): readonly Device[] {
    return this.#rack.devices;
  }

  /** All whose bindings can be edited: the keyboard and both its halves, pads and joysticks. */
  get editableDevices(): readonly Device[] {
    return this.#rack.all;
  }

  /** For prompts that belong to nobody. */
  get lastUsed(): Device {
    return this.#rack.lastUsed;
  }

  /** Changes the bindings of this model of device, for one profile or else for everyone. */
  edit(device: Device, profile = EVERYONE): BindingEditor {
    const { keyboard } = this.#rack;
    return new BindingEditor(device, profile, {
      store: this.#store,
      neighbour: keyboard.isHalf(device) ? keyboard.otherHalf(device) : undefined,
      listen: (listener) => {
        this.#listener?.cancel();
        this.#listener = listener;
        this.stopRepeats();
      },
    });
  }

  /** Drops its bindings for every model of device, plugged in or not. */
  forgetProfile(name: string): void {
    this.#store.forget(name);
  }

  /** A direction that is held now gives no more presses until it is pressed again. */
  stopRepeats(): void {
    this.#repeater.clear();
  }

  /** Once a frame. */
  handle(events: readonly WindowEvent[], now = performance.now()): InputFrame {
    const frame: InputFrame = {
      presses: [],
      pointer: this.#mouse.read(events),
      typed: "",
      isFocused: true,
      lostFocus: false,
      unplugged: [],
      replugged: [],
      connected: [],
      unbound: [],
    };
    for (const device of this.#rack.all) device.state.forgetTaps();
    this.seats.beginPoll();
    if (this.#listener?.isOver) this.#listener = undefined;
    this.#listener?.update(now);
    for (const event of events) this.#take(event, frame, now);
    for (const stroke of this.#repeater.due(now)) this.#report(stroke, frame, true);
    frame.isFocused = this.#isFocused;
    return frame;
  }

  #take(event: WindowEvent, frame: InputFrame, now: number): void {
    switch (event.kind) {
      case "quit":
        return this.#report({ device: this.lastUsed, actions: ["quit"] }, frame);
      case "focus":
        this.#isFocused = event.focused;
        if (event.focused) return;
        frame.lostFocus = true;
        // The releases will go to another window.
        return this.#rack.all.forEach((device) => device.releaseAll());
      case "redraw":
        return;
      case "layout":
        return this.#rack.keyboard.relabel(event.labels);
      case "text":
        if (this.isTyping) frame.typed += event.text;
        return;
      case "mouse-move":
      case "mouse-button":
      case "mouse-wheel":
        return;
      case "pad-added": {
        const device = this.#rack.add(event.pad, event.hardware);
        frame.connected.push(device);
        frame.replugged.push(...this.seats.plug(device));
        return;
      }
      case "pad-removed":
        return this.#unplug(event.pad, frame);
      case "key": {
        const stroke = this.#rack.keyboard.take(event, this.isTyping, !!this.seats.secondKeyboard);
        return stroke && this.#strike(stroke, frame, now);
      }
      default:
        return this.#move(event, frame, now);
    }
  }

  #unplug(pad: number, frame: InputFrame): void {
    const device = this.#rack.find(pad);
    if (!device) return;
    device.releaseAll();
    this.#rack.remove(pad);
    frame.unplugged.push(...this.seats.unplug(device));
    if (this.#listener?.device === device) this.#listener.cancel();
  }

  #move(event: ControlEvent & { pad: number }, frame: InputFrame, now: number): void {
    const device = this.#rack.find(event.pad);
    if (!device) return;
    const pressed = device.take(event);
    if (this.#listener?.device === device) this.#listener.watch(now);
    for (const control of pressed) {
      this.#strike({ device, control, actions: device.actionsOf(control) }, frame, now);
    }
    const isDriving = "axis" in event && Math.abs(event.value) > IN_USE &&
      INTENTS.some((intent) => device.amount(intent) > IN_USE);
    if (isDriving) this.#noteUse(device);
  }

  #strike(stroke: Stroke, frame: InputFrame, now: number): void {
    const { device, control, actions } = stroke;
    if (this.#listener && !actions.includes("quit")) return this.#listener.hear(stroke);
    if (!device.isBound) {
      if (control.startsWith("button")) frame.unbound.push(device);
      return;
    }
    const seated = isAnalogue(control) ? [] : this.seats.claim(device);
    this.#noteUse(device);
    frame.replugged.push(...seated);
    if (seated.length) return device.state.forgetTaps();
    this.#repeater.notice(stroke, now);
    this.#report(stroke, frame);
  }

  #noteUse(device: Device): void {
    this.#rack.noteUse(device);
    this.seats.noteUse(device);
  }

  #report(
    { device, actions }: Omit<Stroke, "control">,
    { presses }: InputFrame,
    isRepeat = false,
  ): void {
    const player = this.seats.playerOf(device);
    for (const action of actions) presses.push({ action, device, player, isRepeat });
  }
}
