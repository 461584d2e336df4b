// The lines of a heist's debug overlay: what is near a thief of the walls and the mesh, and where
// the guards are going.

import {
  type Colour,
  colourFromHex,
  type Diagnostics,
  type Point,
  type Vec3,
} from "../../../scene/mod.ts";
import { clamp } from "../../exact.ts";
import { metresTo } from "../figure.ts";
import type { Job } from "../job.ts";
import { type Bounds, cornersOf } from "../space/raster.ts";

const WALL = colourFromHex("#ff3030");
const MESH = colourFromHex("#30c0ff");
const ROUND = colourFromHex("#ffe600");
const WAY = colourFromHex("#ff60ff");
const SHOWN_METRES = 20;
const LIFT_METRES = 0.1;

export function diagnoseHeist({ site, thieves, guards }: Job): Diagnostics["lines"] {
  const { walls, mesh } = site;
  const line = (points: Point[], colour: Colour, closed = true) => (
    { points: points.map(([x, z]): Vec3 => [x, walls.floor + LIFT_METRES, z]), colour, closed }
  );
  const isNear = ({ west, north, east, south }: Bounds) =>
    thieves.some(({ figure, figure: { position: [x, , z] } }) =>
      metresTo(figure, clamp(x, west, east), clamp(z, north, south)) < SHOWN_METRES
    );
  return [
    ...guards.map(({ beat }) => line(beat.keys.map(({ x, z }) => [x, z]), ROUND)),
    ...guards.filter(({ wits }) => wits.isAway).map((
      { position: [x, , z], wits: { corner, goal } },
    ) => line([[x, z], [corner[0], corner[1]], [goal[0], goal[1]]], WAY, false)),
    ...walls.all.filter(({ bounds }) => isNear(bounds)).map(({ corners }) => line(corners, WALL)),
    ...mesh.polygons.filter(isNear).map((polygon) => line(cornersOf(polygon), MESH)),
  ];
}
