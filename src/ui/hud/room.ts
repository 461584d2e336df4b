// What is taken of a view in this frame, so that markers and tags, which go where the world puts
// them, can keep off the instruments and off each other.

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Left between a box and whatever it has given way to. */
const HAIR = 0.01;

export function boxAround(x: number, y: number, halfWidth: number, halfHeight: number): Box {
  return { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight };
}

export class Room {
  readonly #bounds: Box;
  readonly #taken: Box[] = [];

  constructor(bounds: Box) {
    this.#bounds = bounds;
  }

  take(box: Box): void {
    this.#taken.push(box);
  }

  /** How far it would be, once moved, from the edge and from all that is taken. */
  clearance(box: Box, moveX = 0, moveY = 0): number {
    const left = box.left + moveX, right = box.right + moveX;
    const top = box.top + moveY, bottom = box.bottom + moveY;
    const edge = this.#bounds;
    let least = Math.min(
      left - edge.left,
      top - edge.top,
      edge.right - right,
      edge.bottom - bottom,
    );
    for (const other of this.#taken) {
      const gap = Math.max(
        other.left - right,
        other.top - bottom,
        left - other.right,
        top - other.bottom,
      );
      least = Math.min(least, gap);
    }
    return least;
  }

  /**
   * Takes the nearest clear place, and returns the move that leads there. A step sideways counts
   * for `sidewaysCost` steps up or down.
   */
  settle(box: Box, sidewaysCost: number): [x: number, y: number] | undefined {
    const best = this.clearance(box) >= 0 ? [0, 0] : this.#shortestMove(box, sidewaysCost);
    if (!best) return;
    const [x, y] = best;
    this.take({
      left: box.left + x,
      top: box.top + y,
      right: box.right + x,
      bottom: box.bottom + y,
    });
    return [x, y];
  }

  /** It ends against the side of something, on one axis or both. */
  #shortestMove(box: Box, sidewaysCost: number): number[] | undefined {
    const moves = (near: "left" | "top", far: "right" | "bottom") => [
      0,
      this.#bounds[near] - box[near] + HAIR,
      this.#bounds[far] - box[far] - HAIR,
      ...this.#taken.map((other) => other[far] - box[near] + HAIR),
      ...this.#taken.map((other) => other[near] - box[far] - HAIR),
    ];
    const downs = moves("top", "bottom");
    let best: number[] | undefined, least = Infinity;
    for (const x of moves("left", "right")) {
      for (const y of downs) {
        const cost = Math.abs(x) * sidewaysCost + Math.abs(y);
        if (cost < least && this.clearance(box, x, y) >= 0) [best, least] = [[x, y], cost];
      }
    }
    return best;
  }
}
