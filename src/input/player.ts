// One person at this machine, and the commands that their device gives.

import {
  Button,
  type Command,
  type GameEvent,
  idleCommand,
  type Intent,
  type Legend,
  type Scene,
  toStick,
  toTrigger,
} from "../scene/mod.ts";
import { EVERYONE } from "./binding_store.ts";
import { THRESHOLD } from "./control_state.ts";
import type { Device } from "./device.ts";
import { Rumble } from "./rumble.ts";

/** A player's place, which `Seats` keeps up to date. */
export interface Seat {
  index: number;
  /** All that drive it. There is more than one only for a lone player. */
  devices: Device[];
  /** The one in the player's hands, or the last that was. */
  latest: Device;
  /** How many polls there have been since the last command. */
  idlePolls: number;
}

interface Stance {
  /** What works the command's throttle. */
  throttle: Intent;
  buttons: [Intent, number][];
}

const DRIVING: Stance = {
  throttle: "throttle",
  buttons: [
    ["drift", Button.drift | Button.trick],
    ["item", Button.item],
    ["back", Button.backwards],
    ["lookBack", Button.backwards],
    ["rescue", Button.rescue],
    ["gearUp", Button.gearUp],
    ["gearDown", Button.gearDown],
  ],
};

const ON_FOOT: Stance = {
  throttle: "run",
  buttons: [["sneak", Button.drift], ["item", Button.item]],
};

/** These cannot be taken back, so only a press made while driving counts. */
const COSTLY: Intent[] = ["item", "rescue"];

export class Player {
  readonly #seat: Seat;
  readonly #pressed = new Set<Intent>();
  readonly #ignored = new Set<Intent>();
  readonly #rumble = new Rumble();
  #profile = EVERYONE;

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  get index(): number {
    return this.#seat.index;
  }

  /** Undefined while unplugged. For a lone player, the one last used. */
  get device(): Device | undefined {
    return this.#seat.devices.length ? this.#seat.latest : undefined;
  }

  get legend(): Legend {
    return this.#seat.latest.legend;
  }

  /** A name, whose own bindings apply if it has any. */
  get profile(): string {
    return this.#profile;
  }

  set profile(name: string) {
    this.#profile = name;
    for (const device of this.#seat.devices) device.profile = name;
  }

  get isLookingBack(): boolean {
    return this.#isPressed("lookBack");
  }

  /**
   * What is held now, or was tapped in the last poll. Call it after every poll while driving, and
   * not otherwise: the first call after a gap begins with `ignoreHeld`.
   */
  command(isOnFoot = false): Command {
    const { throttle, buttons } = isOnFoot ? ON_FOOT : DRIVING;
    if (this.#seat.idlePolls > 1) this.ignoreHeld();
    this.#seat.idlePolls = 0;
    const amount = (intent: Intent) => this.#amount(intent);
    const command = {
      ...idleCommand(),
      moveX: toStick(amount("right") - amount("left")),
      moveY: toStick((isOnFoot ? this.#north : amount("forward")) - amount("back")),
      throttle: toTrigger(amount(throttle)),
      brake: toTrigger(amount("brake")),
    };
    for (const [intent, bits] of buttons) {
      if (!this.#isPressed(intent)) this.#ignored.delete(intent);
      else if (!this.#ignored.has(intent)) command.buttons |= bits;
    }
    for (const device of this.#seat.devices) device.state.forgetTaps();
    return command;
  }

  /** A button that is down now fires no power-up and no rescue until it has been let go. */
  ignoreHeld(): void {
    for (const intent of COSTLY) if (this.#isPressed(intent)) this.#ignored.add(intent);
  }

  /** Each frame of a race, with the seat that this player drives. It dies away by itself. */
  feel(scene: Scene, seat: number, events: readonly GameEvent[], now = performance.now()): void {
    const { device } = this;
    const { motion, standing } = scene.racers[seat];
    // Being caught ends a heist in the same tick, and should be felt.
    if (!device?.hardware || standing.status !== "racing" && standing.status !== "caught") return;
    const own = events.filter((event) => event.seat === seat);
    this.#rumble.feel(device, motion, own, now);
  }

  /** A keyboard's way up the screen is its throttle. */
  get #north(): number {
    const keyboards = this.#seat.devices.filter(({ kind }) => kind === "keyboard");
    return Math.max(this.#amount("forward"), ...keyboards.map((it) => it.amount("throttle")));
  }

  #isPressed(intent: Intent): boolean {
    const threshold = this.#pressed.delete(intent) ? THRESHOLD.release : THRESHOLD.press;
    if (this.#amount(intent) > threshold) this.#pressed.add(intent);
    return this.#pressed.has(intent);
  }

  #amount(intent: Intent): number {
    return this.#seat.devices.reduce((most, device) => Math.max(most, device.amount(intent)), 0);
  }
}
