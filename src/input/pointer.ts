// The mouse, as it was during one poll.

import type { WindowEvent } from "../window/mod.ts";

export interface Pointer {
  /** In pixels. In a poll with a click, where that was. */
  x: number;
  y: number;
  moved: boolean;
  /** The left button. */
  isDown: boolean;
  clicked: boolean;
  rightClicked: boolean;
  /** Notches turned. Positive is away from the player. */
  wheel: number;
}

export class Mouse {
  /** Outside the window until it has been seen. */
  #position = { x: -1, y: -1 };
  #reported = this.#position;
  #isDown = false;

  read(events: readonly WindowEvent[]): Pointer {
    const happened = { clicked: false, rightClicked: false, wheel: 0 };
    let clickedAt;
    for (const event of events) {
      if (event.kind === "mouse-wheel") happened.wheel += event.notches;
      if (event.kind === "focus" && !event.focused) this.#isDown = false;
      if (event.kind === "mouse-move" || event.kind === "mouse-button") this.#position = event;
      if (event.kind !== "mouse-button") continue;
      if (event.button === "left") this.#isDown = event.down;
      if (!event.down) continue;
      happened[event.button === "left" ? "clicked" : "rightClicked"] = true;
      clickedAt ??= event;
    }
    const before = this.#reported;
    const { x, y } = this.#reported = clickedAt ?? this.#position;
    return { x, y, moved: x !== before.x || y !== before.y, isDown: this.#isDown, ...happened };
  }
}
