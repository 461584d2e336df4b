// What gates, towers and domes are built from.

import {
  ASTERN,
  circle,
  type Coat,
  DOWN,
  join,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  panel,
  polygon,
  shade,
  stripe,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { walls } from "../parts/building.ts";
import { fixture } from "./fixture.ts";

const UPLIGHT = { colour: "#ffc880", metres: 24 };
export const FOOT_Y = -1.5;

/** A wall facing +Z that is pierced by an arch, with the vault that runs back from it. */
export function archedWall(
  head: Vec2[],
  [width, height, depth]: Vec3,
  [wall, ...voussoirs]: Coat[],
): Mesh {
  const [half, spring] = head[0];
  const opening: Vec2[] = [[half, FOOT_Y], ...head, [-half, FOOT_Y]];
  const rim = head.map(([x, y]): Vec3 => [x * (1 + 1 / half), y + (y - spring) * 0.3, 0.08]);
  const at = (z: number) => ([x, y]: Vec2): Vec3 => [x, y, z];
  const front = { open: true, facing: ASTERN };
  return join(
    loft([head.map(at(0.08)), rim], (_, stone) => stripe(stone, ...voussoirs), front),
    loft([head.map(at(0)), head.map(([x]): Vec3 => [x, height, 0])], wall, front),
    panel([[half, FOOT_Y], [width / 2, FOOT_Y], [width / 2, height], [half, height]], wall)
      .mirrored(),
    loft([opening.map(at(0.08)), opening.map(at(-depth))], wall, { open: true, facing: DOWN })
      .softened(0.3).shaded(({ position }) => position[2] < 0 ? 0.5 : 0.75),
  ).shaded(({ position }) => position[1] < 0 ? 0.75 : 1).softened(0.2);
}

/** It is so large that it keeps its finest level far off, and has no use for a middle one. */
export function landmark(build: (level: Level) => Mesh, lamps: Vec3[], light = UPLIGHT): Model {
  return {
    ...fixture([1400, 600], (level) => build(level === 0 ? 0 : 2)),
    sockets: lights(light, lamps),
  };
}

export const ends = (width: number, depth: number, height: number, wall: Coat) =>
  walls(width, depth, [FOOT_Y, height], [wall]).without([0, 0, 1]).without([0, 0, -1]);

export const ceiling = (side: number, y: number, paint: Coat) =>
  polygon(circle(4, side * Math.SQRT1_2).map(([x, z]): Vec3 => [x, y, z]), shade(paint, 0.6), DOWN);

/** The back of a pierced wall, as seen from under the crossing. */
export const lined = (wall: Mesh, depth: number, level: Level) =>
  join(
    wall,
    level === 0 && wall.keep(({ vertices }) => vertices.every(({ position }) => position[2] === 0))
      .scale(1, 1, -1).shaded(() => 0.55).move(0, 0, -depth),
  );
