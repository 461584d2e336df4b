// Where things lie in a draw list, and whether they touch.

import { DrawList } from "../../src/scene/mod.ts";
import { Painter } from "../../src/ui/painter.ts";
import { quadsOf } from "./reading.ts";

/** A quad's soft edge lies this many pixels outside what it draws. */
const FRINGE = 1;

export function isInside({ left, top, right, bottom }, { x, y, width, height }) {
  return left > x - FRINGE && right < x + width + FRINGE && top > y - FRINGE &&
    bottom < y + height + FRINGE;
}

export function overlap(a, b) {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 * FRINGE &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2 * FRINGE;
}

/** One frame's quads, and its elements: the quads of each outermost group. */
export function dissect(drawer, view) {
  const list = new DrawList(), spans = [];
  const { group } = Painter.prototype;
  let depth = 0;
  Painter.prototype.group = function (...parameters) {
    const first = list.count;
    depth++;
    group.apply(this, parameters);
    if (--depth === 0) spans.push([first, list.count]);
  };
  try {
    drawer.draw(list, view);
  } finally {
    Painter.prototype.group = group;
  }
  const quads = quadsOf(list);
  return { quads, elements: spans.map((span) => quads.slice(...span)) };
}

/** What the first two elements that touch say, if any do. */
export function findCollision(elements) {
  const says = (quads) => quads.map(({ text }) => text).join("");
  for (const [index, one] of elements.entries()) {
    for (const other of elements.slice(0, index)) {
      if (one.some((a) => other.some((b) => overlap(a, b)))) {
        return `"${says(one)}" on "${says(other)}"`;
      }
    }
  }
}
