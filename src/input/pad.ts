// A pad's analogue side: dead zones and a response curve make raw axes into controls.

import type { PadAxis, PadButton } from "../window/mod.ts";
import { Device } from "./device.ts";

export type PadControl =
  | PadButton
  | `stick${"Left" | "Right" | "Up" | "Down"}`
  | "leftTrigger"
  | "rightTrigger";

/** The part of a control's travel that counts. Worn ones neither rest at 0 nor reach 1. */
interface Travel {
  from: number;
  to: number;
}

const STICK_TRAVEL: Travel = { from: 0.15, to: 0.95 };
const TRIGGER_TRAVEL: Travel = { from: 0.05, to: 0.95 };
/** Above 1, so that small corrections are fine and full lock is still there. */
const STICK_RESPONSE_EXPONENT = 1.4;

export class Pad extends Device<PadControl> {
  readonly #stick = { leftX: 0, leftY: 0 };

  /** Returns whether that was a bound control, moved beyond its dead zone. */
  moveAxis(axis: PadAxis, value: number): boolean {
    if (axis === "rightX" || axis === "rightY") return false;
    if (axis === "leftTrigger" || axis === "rightTrigger") {
      const pull = shareOf(TRIGGER_TRAVEL, value);
      this.move(axis, pull);
      return pull > 0;
    }
    this.#stick[axis] = value;
    // The dead zone is round, so a stick held forwards steers as soon as it leans.
    const reach = Math.hypot(this.#stick.leftX, this.#stick.leftY);
    const push = shareOf(STICK_TRAVEL, reach) ** STICK_RESPONSE_EXPONENT;
    const sideways = push > 0 ? push * this.#stick.leftX / reach : 0;
    const down = push > 0 ? push * this.#stick.leftY / reach : 0;
    this.move("stickUp", Math.max(0, -down));
    this.move("stickDown", Math.max(0, down));
    this.move("stickLeft", Math.max(0, -sideways));
    this.move("stickRight", Math.max(0, sideways));
    return push > 0;
  }

  override releaseAll(): void {
    super.releaseAll();
    this.#stick.leftX = this.#stick.leftY = 0;
  }
}

function shareOf({ from, to }: Travel, position: number): number {
  return Math.max(0, Math.min(1, (position - from) / (to - from)));
}
