// Cards that the game's leaf texture cuts into fronds, boughs and tufts.

import type { Coat } from "./coat.ts";
import type { Vec2 } from "./maths.ts";
import type { Mesh } from "./mesh.ts";
import { chamfered, panel } from "./shapes.ts";

/** The top left corner of each one's quarter of the texture. */
const CORNERS = {
  frond: [0, 0],
  clump: [0.5, 0],
  bough: [0, 0.5],
  tuft: [0.5, 0.5],
} satisfies Record<string, Vec2>;

/** It faces +Z and grows up from its stalk, which is at the origin. */
export function leafCard(
  kind: keyof typeof CORNERS,
  width: number,
  height: number,
  coat: Coat,
): Mesh {
  const [u, v] = CORNERS[kind];
  return panel(chamfered(1, 1, 0), { ...coat, finish: "foliage" })
    .edit(({ position: [x, y] }) => ({ leaf: [u + (0.5 + x) / 2, v + (0.5 - y) / 2] }))
    .move(0, 0.5, 0).scale(width, height, 1);
}
