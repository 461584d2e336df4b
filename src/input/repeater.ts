// A direction that is held goes on pressing, as a key does in a text editor.

import { DIRECTIONS } from "./defaults.ts";
import type { Device, Stroke } from "./device.ts";

const REPEAT_MILLISECONDS = { first: 380, later: 90 };

export class Repeater {
  /** Only the latest direction on each device repeats. */
  readonly #held = new Map<Device, { stroke: Stroke; dueAt: number }>();

  notice(stroke: Stroke, now: number): void {
    const actions = stroke.actions.filter((action) => DIRECTIONS.includes(action));
    if (!actions.length) return;
    const dueAt = now + REPEAT_MILLISECONDS.first;
    this.#held.set(stroke.device, { stroke: { ...stroke, actions }, dueAt });
  }

  /** At most one for each device, however long the frame took. */
  due(now: number): Stroke[] {
    const strokes = [];
    for (const [device, held] of this.#held) {
      if (!device.isDown(held.stroke.control)) this.#held.delete(device);
      else if (now >= held.dueAt) {
        held.dueAt = now + REPEAT_MILLISECONDS.later;
        strokes.push(held.stroke);
      }
    }
    return strokes;
  }

  clear(): void {
    this.#held.clear();
  }
}
