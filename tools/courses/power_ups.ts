// Sets out a design's crates and mines along its route.

import type { Route } from "../../src/game/mod.ts";
import type { Point } from "../../src/scene/mod.ts";
import type { Design } from "./design.ts";
import { nearestRoutePoint, rounded } from "./route.ts";

/** Close enough that no boat slips between two. */
const CRATE_SPACING_METRES = 5.5;

export function layPowerUps(design: Design, route: Route): Record<"crates" | "mines", Point[]> {
  const beside = (at: Point, metres: number) =>
    rounded(nearestRoutePoint(route, at).beside(metres));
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
