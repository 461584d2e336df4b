// Fills in the route's defaults, and checks what a schema cannot: that it can be raced.

import { compassDirection, type GateData, length } from "../game/mod.ts";
import type { Point } from "../scene/mod.ts";
import type { JsonFile } from "./json_file.ts";
import type { CourseFile } from "./schema.ts";

const SHORTEST_LEG_METRES = 20;
const LONGEST_ROUTE_METRES = 30_000;

export function readGates(course: CourseFile, file: JsonFile): GateData[] {
  const { gates: written = [], smash, heist } = course;
  if (written.length === 0 && !smash && !heist) throw file.failure(["gates"], "is missing");
  const gates = written.map(({ next, ...gate }, index) => ({
    ...gate,
    next: next ?? [{ gate: (index + 1) % written.length, via: [] }],
  }));
  const reached = new Set([0]);
  let routeMetres = 0;
  gates.forEach(({ at, next }, index) => {
    const refuse = (problem: string, ...field: (string | number)[]) =>
      file.failure(["gates", index, ...field], problem);
    if (!reached.has(index)) throw refuse("is never reached: name it in an earlier gate's next");
    next.forEach(({ gate, via }, branch) => {
      if (gate >= gates.length || (gate <= index && (gate !== 0 || index === 0))) {
        throw refuse("must be a later gate, or 0 to end the lap", "next", branch, "gate");
      }
      const metres = pathLength([at, ...via, gates[gate].at]);
      if (metres < SHORTEST_LEG_METRES) {
        throw refuse(`must be at least ${SHORTEST_LEG_METRES} m from gates[${gate}]`, "at");
      }
      reached.add(gate);
      routeMetres += metres;
    });
  });
  if (routeMetres > LONGEST_ROUTE_METRES) {
    throw file.failure(["gates"], `make more than ${LONGEST_ROUTE_METRES} m of route: shorten it`);
  }
  return gates;
}

/** Where a gate's two ends are. */
export function gateEnds({ at: [x, z], heading, width }: GateData): { left: Point; right: Point } {
  const [rightX, rightZ] = compassDirection(heading + 90).map((part) => part * width / 2);
  return { left: [x - rightX, z - rightZ], right: [x + rightX, z + rightZ] };
}

function pathLength(path: Point[]): number {
  return path.slice(1).reduce((sum, [x, z], i) => sum + length(x - path[i][0], z - path[i][1]), 0);
}
