// Stands a course's scenery on its terrain, and works out what boats can hit.

import { compassDirection, type Direction, type GateData, type SolidData } from "../game/mod.ts";
import type { Point } from "../scene/mod.ts";
import type { Contents } from "./course.ts";
import { placeSolid, type Stance } from "./footprint.ts";
import { gateEnds } from "./gates.ts";
import type { Collider, PropKind, PropName } from "./kit.ts";
import type { CourseFile } from "./schema.ts";

const MARKS = {
  afloat: { start: "start-arch", left: "buoy-left", right: "buoy-right" },
  ashore: { start: "start-gantry", left: "checkpoint-left", right: "checkpoint-right" },
} satisfies Record<string, Record<string, PropName>>;

const START_WIDTH_METRES = 36;
/** In less water than this, a mark stands on the bed. */
const WADING_METRES = 1;
const ROUND_CORNERS = 8;

/** What floats or flies keeps to its `position`. */
export interface Prop extends Stance {
  /** One of the kit, or the file name of one of the course's own. */
  model: PropName | `${string}.glb`;
  kind: PropKind;
}

export type Placement = CourseFile["scenery"][number];

export function sceneryFor({ scenery }: CourseFile, direction: Direction): Placement[] {
  return scenery.filter(({ only = direction }) => only === direction);
}

export function placeProps(
  scenery: Placement[],
  gates: GateData[],
  { written: { kind }, terrain, kinds }: Contents,
): Prop[] {
  const marksAt = (at: Point) =>
    kind === "sea" || terrain.heightAt(...at) < -WADING_METRES ? MARKS.afloat : MARKS.ashore;
  return [...gates.flatMap((gate, index) => markGate(gate, index === 0, marksAt)), ...scenery].map(
    ({ model, at: [x, z], heading, scale, ...given }) => {
      const kind = kinds[model];
      const ground = terrain.heightAt(x, z);
      const onSea = kind.rests === "sea" || kind.rests === "afloat";
      const y = given.y ?? (kind.rests === "land" ? ground : onSea ? 0 : Math.max(0, ground));
      return { model, kind, position: [x, y, z], heading, scale };
    },
  );
}

function markGate(
  gate: GateData,
  isStart: boolean,
  marksAt: (at: Point) => typeof MARKS[keyof typeof MARKS],
): Placement[] {
  const { at, heading, width } = gate;
  if (isStart) {
    return [{ model: marksAt(at).start, at, heading, scale: width / START_WIDTH_METRES }];
  }
  const ends = gateEnds(gate);
  return (["left", "right"] as const).map((side) => (
    { model: marksAt(ends[side])[side], at: ends[side], heading, scale: 1 }
  ));
}

export function solidsOf(prop: Prop): SolidData[] {
  const { colliders = [], hulls = [] } = prop.kind;
  return [...colliders.map(solidOf), ...hulls].map((solid) => placeSolid(solid, prop));
}

function solidOf(collider: Collider): SolidData {
  const slope = collider.shape === "box" ? (collider.rise ?? 0) / collider.length : 0;
  const { top, bottom } = collider;
  return { corners: cornersOf(collider), top, slope: [0, -slope], bottom };
}

function cornersOf(collider: Collider): Point[] {
  const { x: right = 0, z: back = 0 } = collider;
  if (collider.shape === "box") {
    const [x, z] = [collider.width / 2, collider.length / 2];
    return [[right - x, back - z], [right + x, back - z], [right + x, back + z], [
      right - x,
      back + z,
    ]];
  }
  return Array.from({ length: ROUND_CORNERS }, (_, corner) => {
    const [x, z] = compassDirection(360 * corner / ROUND_CORNERS);
    return [right + x * collider.radius, back + z * collider.radius];
  });
}
