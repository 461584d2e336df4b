// The start, the gates and the ways between them.

import { compassDirection, length } from "../../game/mod.ts";
import type { Point } from "../../scene/mod.ts";
import { headingOf, metresBetween } from "../generate/maths.ts";
import type { WrittenCourseFile } from "../schema.ts";
import type { MarkedScene } from "./marked_scene.ts";
import { nearest, pathsOf, simplify } from "./paths.ts";
import type { SceneObject } from "./scene_object.ts";

const MOST_VIA = 32;
/** A route's places this near to a gate are left to the gate, and slighter bends are left out. */
const ROUTE_METRES = { fromGate: 12, leastDetour: 0.3 };
/** A gate that is turned within about 30 degrees of the way through it keeps its own heading. */
const ALIGNED_COSINE = 0.86;

interface Way {
  from: number;
  gate: number;
  via: Point[];
}

export function gatesOf(scene: MarkedScene): WrittenCourseFile["gates"] {
  const later = scene.marked("gate").filter((gate) => !gate.has("start"))
    .sort((a, b) => a.number("gate")! - b.number("gate")!);
  if (later.length === 0 && scene.marked("start").length === 0) return undefined;
  const gates = [scene.only("start", "for a race"), ...later];
  if (later.length < 2) throw scene.failure('a race needs two or more objects marked "gate"');

  const places = gates.map(({ at }) => at), ways = waysOf(scene, places);
  return gates.map((gate, index) => {
    const onward = ways.filter(({ from }) => from === index), [{ via }] = onward;
    const arrival = ways.find((way) => way.gate === index)!;
    const before = arrival.via.at(-1) ?? places[arrival.from];
    const heading = headingThrough(gate, before, via[0] ?? places[onward[0].gate]);
    const isPlain = onward.length === 1 && via.length === 0;
    const next = isPlain ? undefined : onward.map(({ gate, via }) => ({ gate, via }));
    return scene.credit(gate, { at: gate.at, heading, width: gate.number("width"), next });
  });
}

/** The main lap's come first. */
function waysOf(scene: MarkedScene, gates: Point[]): Way[] {
  const lap = gates.map((_, from): Way => ({ from, gate: (from + 1) % gates.length, via: [] }));
  const branches: Way[] = [];
  for (const object of scene.marked("route")) {
    const ways = pathsOf(object).flatMap((path) => splitAtGates(path, gates));
    if (ways.length === 0) throw object.failure("must start near one gate and end near another");
    for (const way of ways) {
      const main = lap[way.from];
      if (way.gate === main.gate && main.via.length === 0) main.via = way.via;
      else branches.push(way);
    }
  }
  return [...lap, ...branches].map(({ from, gate, via }) => {
    const ends = [gates[from], gates[gate]];
    const clear = via.filter((at) =>
      ends.every((end) => metresBetween(at, end) > ROUTE_METRES.fromGate)
    );
    const path = simplify([ends[0], ...clear, ends[1]], MOST_VIA + 2, ROUTE_METRES.leastDetour);
    return { from, gate, via: path.slice(1, -1) };
  });
}

/** A path runs between the gates nearest its ends, by way of any that it passes through. */
function splitAtGates(path: Point[], gates: Point[]): Way[] {
  const gateNear = (at: Point) =>
    nearest([...gates.keys()], (gate) => metresBetween(gates[gate], at));
  const isAtGate = (at: Point) => metresBetween(gates[gateNear(at)], at) <= ROUTE_METRES.fromGate;
  const isLoop = metresBetween(path[0], path.at(-1)!) === 0;
  const first = isLoop ? Math.max(0, path.findIndex(isAtGate)) : 0;
  const places = [...path.slice(first), ...path.slice(1, first + 1)];
  const ways: Way[] = [];
  let from = gateNear(places[0]), via: Point[] = [];
  places.forEach((at, index) => {
    via.push(at);
    const gate = gateNear(at);
    if (gate === from || !(isAtGate(at) || index === places.length - 1)) return;
    ways.push(
      isOnward(from, gate, gates.length)
        ? { from, gate, via }
        : { from: gate, gate: from, via: via.reverse() },
    );
    [from, via] = [gate, []];
  });
  return ways;
}

/** The start is also the finish, so a way that touches it goes the shorter way round. */
function isOnward(from: number, to: number, count: number): boolean {
  if (from === 0) return to <= count / 2;
  return to === 0 ? from > count / 2 : from < to;
}

function headingThrough(gate: SceneObject, before: Point, after: Point): number {
  const [x, z] = [0, 1].map((axis) =>
    (gate.at[axis] - before[axis]) / (metresBetween(gate.at, before) || 1) +
    (after[axis] - gate.at[axis]) / (metresBetween(gate.at, after) || 1)
  );
  const own = Math.round(gate.heading), [east, south] = compassDirection(own);
  const cosine = (east * x + south * z) / length(x, z);
  if (!(Math.abs(cosine) >= ALIGNED_COSINE)) return headingOf(x, z);
  return (own + (cosine > 0 ? 0 : 180)) % 360;
}
