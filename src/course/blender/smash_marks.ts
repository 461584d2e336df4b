// Smash's stands, spawn points and roads.

import type { Point } from "../../scene/mod.ts";
import { metresBetween } from "../generate/maths.ts";
import type { WrittenCourseFile } from "../schema.ts";
import type { MarkedScene } from "./marked_scene.ts";
import { pathsOf, simplify } from "./paths.ts";
import type { SceneObject } from "./scene_object.ts";

const SIDES = ["attack", "defend"] as const;
const MOST_ROAD_POINTS = 256;
/** Points of different roads that are this near are one junction. */
const ROAD_METRES = { join: 1.5, leastDetour: 0.03 };

export function spotOf({ at, heading }: SceneObject): { at: Point; heading: number } {
  return { at, heading: Math.round(heading) };
}

export function smashOf(scene: MarkedScene): WrittenCourseFile["smash"] {
  const stands = scene.entries("stand", spotOf);
  if (stands.length === 0 && scene.marked("spawn").length === 0) return undefined;
  const [attack, defend] = SIDES.map((side) =>
    scene.marked("spawn").filter((spawn) => spawn.choice("spawn", SIDES) === side)
      .map((spawn) => scene.credit(spawn, spotOf(spawn)))
  );
  return { stands, spawns: { attack, defend }, roads: roadsOf(scene) };
}

function roadsOf(scene: MarkedScene): Point[][] {
  const roads = scene.marked("road")
    .flatMap((object) => pathsOf(object).map((path) => ({ object, path })));
  const junctions = joinRoads(roads.map(({ path }) => path));
  return roads.map(({ object, path }) => {
    const cuts = [...path.keys()].filter((index) =>
      index === 0 || index === path.length - 1 || junctions.has(path[index])
    );
    const kept = cuts.slice(1).flatMap((to, span) =>
      simplify(path.slice(cuts[span], to + 1), MOST_ROAD_POINTS, ROAD_METRES.leastDetour).slice(1)
    );
    return scene.credit(object, [path[0], ...kept]);
  });
}

/** Moves each point on to any that an earlier road has near it, and gives those. */
function joinRoads(paths: Point[][]): Set<Point> {
  const { join } = ROAD_METRES, steps = [-join, 0, join];
  const squareOf = (x: number, z: number) => `${Math.floor(x / join)} ${Math.floor(z / join)}`;
  const squares = new Map<string, Point[]>(), junctions = new Set<Point>();
  for (const path of paths) {
    path.forEach(([x, z], index) => {
      const near = steps.flatMap((east) =>
        steps.flatMap((south) => squares.get(squareOf(x + east, z + south)) ?? [])
      ).find((other) => metresBetween(other, [x, z]) <= join);
      if (near && near !== path[index - 1]) junctions.add(path[index] = near);
    });
    for (const at of path) squares.getOrInsert(squareOf(...at), []).push(at);
  }
  return junctions;
}
