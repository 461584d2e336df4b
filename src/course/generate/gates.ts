// Turns a design's waypoints into gates.

import type { GateData } from "../../game/mod.ts";
import type { Point } from "../../scene/mod.ts";
import type { Design, Waypoint } from "./design.ts";
import { headingOf } from "./maths.ts";

const GATE_WIDTH_METRES = 34;
const START_WIDTH_METRES = 36;

export function layGates(
  { lap, shortCuts, gateMetres = GATE_WIDTH_METRES }: Pick<
    Design,
    "lap" | "shortCuts" | "gateMetres"
  >,
): GateData[] {
  const gates: GateData[] = [];
  lap.forEach((waypoint, index) => {
    if (waypoint[2] !== "gate") return void gates.at(-1)!.next[0].via.push(placeOf(waypoint));
    const [before, after] = [lap.at(index - 1)!, lap[(index + 1) % lap.length]];
    gates.push({
      at: placeOf(waypoint),
      heading: headingOf(after[0] - before[0], after[1] - before[1]),
      width: waypoint[3] ?? (index === 0 ? START_WIDTH_METRES : gateMetres),
      next: [{ gate: gates.length + 1, via: [] }],
    });
  });
  gates.at(-1)!.next[0].gate = 0;

  const gateAt = ([x, z]: Waypoint) => gates.findIndex(({ at }) => at[0] === x && at[1] === z);
  for (const { path } of shortCuts) {
    const branch = { gate: gateAt(path.at(-1)!), via: path.slice(1, -1).map(placeOf) };
    gates[gateAt(path[0])].next.push(branch);
  }
  return gates;
}

function placeOf([x, z]: Waypoint): Point {
  return [x, z];
}
