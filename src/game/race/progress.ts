// Follows each racer round the route, forwards or back. A gate is judged only when the racer has
// never been so far before, so crossing a line backwards, or twice, earns nothing.

import { TICK_SECONDS } from "../exact.ts";
import { reachCheckpoint } from "../rally/checkpoints.ts";
import type { Racer } from "../racer.ts";
import { component, type InstanceOf } from "../state.ts";
import {
  distanceSquared,
  type Gate,
  nearestOfLegs,
  POINT_SPACING_METRES,
  type RoutePoint,
} from "../track/route.ts";
import type { World } from "../world.ts";
import { getsAnotherTry, isBeyondExcuse, judgeGate, wentThrough } from "./gates.ts";
import { rescue } from "./rescue.ts";
import { Status } from "./status.ts";

/** A winding leg can cross the line of a gate from afar, so that counts only this near its end. */
const GATE_APPROACH_POINTS = 3;

const WAY_HALF_WIDTH_METRES = 14;

const WRONG_WAY = { cosine: -0.35, warnAfterSeconds: 0.8 };

export const Progress = component({
  /** The gate behind it, the nearest route point on the way on from there, and how far off that is. */
  gate: 1,
  point: 1,
  strayMetres: 1,
  /** Crossings of the start line, less those made backwards. */
  circuit: 1,
  /** How far it is along the route from the start, and the same as it stood when it last raced. */
  metres: 1,
  rankedMetres: 1,
  /** The gates short of this distance have been judged. */
  judgedMetres: 1,
  /** 0 until the start line. */
  lap: 1,
  status: 1,
  /** Race seconds. Zero stands for none yet. */
  lapBegan: 1,
  lastLap: 1,
  bestLap: 1,
  finishTime: 1,
  droppedTick: 1,
  missedGates: 1,
  /** How long the throttle has been open on the grid. */
  revvingSeconds: 1,
  wrongWaySeconds: 1,
  troubleSeconds: 1,
  rescues: 1,
  /** 1 from a rescue until its button is let go. */
  rescueAnswered: 1,
});

export type Progress = InstanceOf<typeof Progress>;

export function isWrongWay(progress: Progress): boolean {
  return progress.wrongWaySeconds > WRONG_WAY.warnAfterSeconds;
}

export function followProgress(racer: Racer, world: World): void {
  const { vehicle: { heading }, progress } = racer;
  if (world.rules.isOpenCountry) {
    reachCheckpoint(racer, world);
    locate(racer, world);
    return;
  }
  let point = locate(racer, world);
  const reached = gateReached(racer, point);
  if (reached) {
    advance(racer, world, reached);
    point = locate(racer, world);
  } else if (hasBackedOut(racer, point)) {
    retreat(racer, point.leg.from);
    point = locate(racer, world);
  }

  const backwards = heading[0] * point.aheadX + heading[1] * point.aheadZ < WRONG_WAY.cosine;
  progress.wrongWaySeconds = backwards ? progress.wrongWaySeconds + TICK_SECONDS : 0;
}

/** Brings `point` and the distances up to date with where the racer is. */
export function locate(
  { vehicle, progress }: Racer,
  { track: { route }, rules }: World,
): RoutePoint {
  const { position } = vehicle;
  const point = nearestOfLegs(route.gates[progress.gate].legs, position);
  progress.point = point.index;
  progress.strayMetres = Math.sqrt(distanceSquared(point, position));
  let beyond = point.metresAhead(position[0], position[2]);
  if (rules.isOpenCountry) {
    // Overshooting a checkpoint is no gain, and whoever is far from every way has that to make up.
    const detour = Math.max(0, progress.strayMetres - WAY_HALF_WIDTH_METRES);
    beyond = Math.min(beyond, POINT_SPACING_METRES) - detour;
  }
  progress.metres = (progress.circuit - 1) * route.lapMetres + point.lapMetres + beyond;
  if (progress.status === Status.racing) progress.rankedMetres = progress.metres;
  return point;
}

/** The gate that the racer has just gone through, or past. */
function gateReached(racer: Racer, point: RoutePoint): Gate | undefined {
  const { from: { legs }, to, points } = point.leg;
  for (let branch = 0; branch < legs.length; branch++) {
    if (wentThrough(racer, legs[branch].to)) return legs[branch].to;
  }
  const { position } = racer.vehicle;
  const isAtEnd = points[points.length - 1].index - point.index < GATE_APPROACH_POINTS;
  return isAtEnd && to.metresAhead(position[0], position[2]) >= 0 ? to : undefined;
}

function hasBackedOut({ vehicle: { position } }: Racer, { index, leg }: RoutePoint): boolean {
  return index - leg.points[0].index < GATE_APPROACH_POINTS &&
    leg.from.metresAhead(position[0], position[2]) < 0;
}

function advance(racer: Racer, world: World, gate: Gate): void {
  const { progress } = racer;
  const circuit = progress.circuit + (gate.index === 0 ? 1 : 0);
  const metres = (circuit - 1) * world.track.route.lapMetres + gate.legs[0].points[0].lapMetres;
  const isNew = metres >= progress.judgedMetres && progress.status === Status.racing;
  if (isNew && (isBeyondExcuse(racer, gate) || getsAnotherTry(racer, gate))) {
    return rescue(racer, world);
  }
  progress.gate = gate.index;
  progress.circuit = circuit;
  if (!isNew) return;
  progress.judgedMetres = metres + 1;
  judgeGate(racer, world, gate);
}

function retreat({ vehicle, progress }: Racer, gate: Gate): void {
  progress.gate = nearestOfLegs(gate.arrivals, vehicle.position).leg.from.index;
  if (gate.index === 0) progress.circuit--;
}
