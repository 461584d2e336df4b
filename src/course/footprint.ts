// Carries a shape from a model's own metres on to the map.

import { compassDirection, type SolidData } from "../game/mod.ts";
import type { Point, Vec3 } from "../scene/mod.ts";

export interface Stance {
  position: Vec3;
  /** Compass degrees. */
  heading: number;
  scale: number;
}

export function placeSolid(solid: SolidData, { position, heading, scale }: Stance): SolidData {
  const [x, y, z] = position, [aheadX, aheadZ] = compassDirection(heading);
  const turn = ([right, back]: Point): Point => [
    -aheadZ * right - aheadX * back,
    aheadX * right - aheadZ * back,
  ];
  const placePlane = ({ top, slope }: Pick<SolidData, "top" | "slope">) => (
    { top: y + top * scale, slope: turn(slope) }
  );
  return {
    corners: solid.corners.map(turn).map(([east, south]) => [x + east * scale, z + south * scale]),
    ...placePlane(solid),
    bottom: solid.bottom === undefined ? undefined : y + solid.bottom * scale,
    facets: solid.facets?.map(placePlane),
  };
}

export function middleOf(corners: Point[]): Point {
  const mean = (axis: number) => corners.reduce((sum, at) => sum + at[axis], 0) / corners.length;
  return [mean(0), mean(1)];
}
