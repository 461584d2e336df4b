// Heist's thief, chest, coins, pickups, guards and patrols.

import { TOOL_NAMES } from "../../game/mod.ts";
import type { Point } from "../../scene/mod.ts";
import { metresBetween } from "../generate/maths.ts";
import type { WrittenCourseFile } from "../schema.ts";
import type { MarkedScene } from "./marked_scene.ts";
import { nearest, pathsOf, simplify } from "./paths.ts";
import type { SceneObject } from "./scene_object.ts";
import { spotOf } from "./smash_marks.ts";

const MOST_STOPS = 32;
const LEAST_DETOUR_METRES = 0.1;

type Heist = NonNullable<WrittenCourseFile["heist"]>;
type Stop = { at: Point; seconds?: number; heading?: number };

export function heistOf(scene: MarkedScene): Heist | undefined {
  if ((["thief", "chest", "guard"] as const).every((mark) => !scene.marked(mark)[0])) return;
  const [start, chest] = (["thief", "chest"] as const).map((mark) => {
    const object = scene.only(mark, "for a heist");
    return scene.credit(object, spotOf(object));
  });
  const patrols = patrolsOf(scene);
  return {
    start,
    chest,
    coins: scene.entries("coin", ({ at }) => at),
    pickups: scene.entries("pickup", (each) => (
      { at: each.at, item: each.choice("pickup", TOOL_NAMES) }
    )),
    guards: scene.entries("guard", (guard) => (
      { path: patrols.get(guard) ?? [spotOf(guard)], sight: guard.number("sight") }
    )),
  };
}

/** A patrol belongs to its parent, or else to the guard nearest to it, and starts beside him. */
function patrolsOf(scene: MarkedScene): Map<SceneObject, Stop[]> {
  const patrols = new Map<SceneObject, Stop[]>(), guards = scene.marked("guard");
  for (const patrol of scene.marked("patrol")) {
    const stops = stopsOf(patrol);
    const closest = ({ at }: SceneObject) => nearest(stops, (stop) => metresBetween(stop.at, at));
    const guard = [patrol, patrol.parent].find((object) => object?.has("guard")) ??
      nearest(guards, (each) => metresBetween(closest(each).at, each.at));
    if (!guard || patrols.has(guard)) {
      throw patrol.failure("has no guard of its own: put one on it, or make one its parent");
    }
    const first = stops.indexOf(closest(guard));
    patrols.set(guard, scene.credit(patrol, [...stops.slice(first), ...stops.slice(0, first)]));
  }
  return patrols;
}

/** At a child that has `seconds`, the guard waits so long, facing the way that it does. */
function stopsOf(patrol: SceneObject): Stop[] {
  const [path, other] = pathsOf(patrol);
  if (other) throw patrol.failure("forks or has a gap: make it one line or one loop");
  if (!patrol.mesh) {
    return patrol.children.map((stop) =>
      stop.has("seconds") ? { ...spotOf(stop), seconds: stop.number("seconds") } : { at: stop.at }
    );
  }
  const isLoop = path[0] === path.at(-1);
  const stops = simplify(path, isLoop ? MOST_STOPS : MOST_STOPS / 2, LEAST_DETOUR_METRES);
  const round = isLoop ? stops.slice(0, -1) : [...stops, ...stops.slice(1, -1).reverse()];
  return round.map((at) => ({ at }));
}
