// Sets out a design's crates and mines along its route.

import type { Point } from "../../scene/mod.ts";
import type { Design } from "./design.ts";
import { rounded } from "./maths.ts";
import type { Nearest } from "./nearest.ts";

/** Close enough that nobody slips between two. */
const CRATE_SPACING_METRES = 5.5;

export function layPowerUps(design: Design, nearest: Nearest): Record<"crates" | "mines", Point[]> {
  const beside = (at: Point, metres: number) => rounded(nearest.to(...at).beside(metres));
  return {
    crates: design.crateRows.flatMap(({ onRoute, count }) =>
      Array.from(
        { length: count },
        (_, index) => beside(onRoute, (index - (count - 1) / 2) * CRATE_SPACING_METRES),
      )
    ),
    mines: design.mines.map(({ onRoute, metresRight }) => beside(onRoute, metresRight)),
  };
}
