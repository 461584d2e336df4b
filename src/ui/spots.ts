// The places that answer to the mouse. They are declared as they are drawn, so what can be clicked
// is always exactly what can be seen.

import type { Viewport } from "../scene/mod.ts";
import { ramp } from "./easing.ts";

/** In pixels. The wheel counts notches away from the player. */
export interface Mouse {
  x: number;
  y: number;
  moved: boolean;
  isDown: boolean;
  clicked: boolean;
  wheel: number;
}

/**
 * Where spots overlap, each thing that the mouse does goes to the last drawn that has it. `across`
 * and `down` say where in the spot the mouse is, from 0 to 1.
 */
export interface Spot<Answer> {
  hover?(): Answer | undefined;
  click?(across: number): Answer | undefined;
  /** On a click and until its release. */
  drag?(across: number, down: number): Answer | undefined;
  /** By 1 for the next and -1 for the one before. */
  wheel?(by: number): Answer | undefined;
}

interface Placed<Answer> {
  spot: Spot<Answer>;
  at: Viewport;
}

export class Spots<Answer> {
  #placed: Placed<Answer>[] = [];
  #held?: Placed<Answer>;
  #mouse = { x: -1, y: -1 };

  clear(): void {
    this.#placed = [];
  }

  /** Gives whether the mouse is over it. */
  add(at: Viewport, spot: Spot<Answer>): boolean {
    this.#placed.push({ spot, at });
    return contains(at, this.#mouse);
  }

  /** Hands what the mouse did to the spots of the last frame. */
  point(mouse: Mouse): Answer | undefined {
    const { x, y, moved, clicked, isDown, wheel } = mouse;
    const under = (deed: keyof Spot<Answer>) =>
      this.#placed.findLast(({ spot, at }) => spot[deed] && contains(at, mouse));
    const across = ({ at }: Placed<Answer>) => ramp(x, at.x, at.x + at.width);
    if (moved || clicked) this.#mouse = { x, y };
    if (clicked) this.#held = under("drag");
    const held = this.#held;
    if (!isDown) this.#held = undefined;
    if (held && (clicked || moved && isDown)) {
      return held.spot.drag!(across(held), ramp(y, held.at.y, held.at.y + held.at.height));
    }
    const hovered = moved || clicked ? under("hover")?.spot.hover?.() : undefined;
    if (!clicked) return wheel ? under("wheel")?.spot.wheel?.(-Math.sign(wheel)) : hovered;
    const struck = under("click");
    return struck?.spot.click?.(across(struck)) ?? hovered;
  }
}

function contains({ x, y, width, height }: Viewport, point: { x: number; y: number }): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}
