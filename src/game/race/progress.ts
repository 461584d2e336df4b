// Follows each racer round the route: gates, missed gates, laps and the finish. Only the gates that
// follow the last one count, so crossing a line backwards, or twice, earns nothing.

import { PACE } from "../boat/handling.ts";
import { TICK_SECONDS } from "../exact.ts";
import type { Racer } from "../racer.ts";
import { component, type InstanceOf } from "../state.ts";
import { distanceSquared, type Gate, nearestPoint, type RoutePoint } from "../track/route.ts";
import type { World } from "../world.ts";
import { raceSeconds } from "./clock.ts";
import { Status } from "./status.ts";

export const MISSED_GATE_LIMIT = 3;

/** A gate is passed if any of the hull goes between its buoys. */
const GATE_GRACE_METRES = 1.2;

/** A winding leg can cross the line of its gate early, so that counts only this near its end. */
const GATE_APPROACH_POINTS = 3;

const PENALTY = {
  leastSeconds: 1.5,
  /** A penalty loses ground even against a rival in the slowest corner, who holds this pace. */
  slowestPace: 0.8,
};

const WRONG_WAY = { cosine: -0.35, warnAfterSeconds: 0.8 };

export const Progress = component({
  /** The last gate passed or missed, and the nearest route point on the way on from it. */
  gate: 1,
  point: 1,
  /** How far it is from that point. */
  strayMetres: 1,
  /** 0 until the start line. */
  lap: 1,
  /** How far it has come from the start line. Fixed once it stops racing. */
  metres: 1,
  status: 1,
  /** Race seconds. Zero stands for none yet. */
  lapBegan: 1,
  lastLap: 1,
  bestLap: 1,
  finishTime: 1,
  missedGates: 1,
  wrongWaySeconds: 1,
  troubleSeconds: 1,
  rescues: 1,
});

export type Progress = InstanceOf<typeof Progress>;

export function isWrongWay(progress: Progress): boolean {
  return progress.wrongWaySeconds > WRONG_WAY.warnAfterSeconds;
}

export function followProgress(racer: Racer, world: World): void {
  const { position, positionBefore, heading } = racer.boat;
  let point = locate(racer, world);
  const { to: gate, points } = point.leg;
  const beyond = gate.metresAhead(position[0], position[2]);
  if (beyond >= 0 && points[points.length - 1].index - point.index < GATE_APPROACH_POINTS) {
    const before = gate.metresAhead(positionBefore[0], positionBefore[2]);
    const shareOfTickSince = before < 0 ? beyond / (beyond - before) : 0;
    reachGate(racer, world, gate, raceSeconds(world.clock) - shareOfTickSince * TICK_SECONDS);
    point = locate(racer, world);
  }

  const { progress } = racer;
  const backwards = heading[0] * point.aheadX + heading[1] * point.aheadZ < WRONG_WAY.cosine;
  progress.wrongWaySeconds = backwards ? progress.wrongWaySeconds + TICK_SECONDS : 0;
}

/** Brings `point`, `strayMetres` and `metres` up to date with where the boat is. */
export function locate({ boat, progress }: Racer, { track: { route } }: World): RoutePoint {
  const x = boat.position[0];
  const z = boat.position[2];
  const { legs } = route.gates[progress.gate];
  let point = nearestPoint(legs[0], x, z);
  for (let branch = 1; branch < legs.length; branch++) {
    const other = nearestPoint(legs[branch], x, z);
    if (distanceSquared(other, x, z) < distanceSquared(point, x, z)) point = other;
  }
  progress.point = point.index;
  progress.strayMetres = Math.sqrt(distanceSquared(point, x, z));
  if (progress.status === Status.racing) {
    progress.metres = (progress.lap - 1) * route.lapMetres + point.lapMetres +
      point.metresAhead(x, z);
  }
  return point;
}

function reachGate(racer: Racer, world: World, gate: Gate, seconds: number): void {
  const { boat: { position }, progress, seat } = racer;
  progress.gate = gate.index;
  if (progress.status !== Status.racing) return;

  const wide = Math.abs(gate.metresRight(position[0], position[2])) - gate.halfWidth;
  if (wide > GATE_GRACE_METRES) missGate(racer, world, wide);
  else world.events.add("gate", gate.index, seat, position);
  if (gate.index === 0 && progress.status === Status.racing) crossLine(racer, world, seconds);
}

/** Going round by the gate could have added twice `wideMetres` at most. The penalty costs more. */
function missGate({ boat, progress, spec, seat }: Racer, world: World, wideMetres: number): void {
  const lostPerSecond = (PENALTY.slowestPace - PACE.penalty) * spec.topSpeedMetresPerSecond;
  boat.penaltySeconds += PENALTY.leastSeconds + 2 * wideMetres / lostPerSecond;
  world.events.add("gate-missed", ++progress.missedGates, seat, boat.position);
  if (progress.missedGates < MISSED_GATE_LIMIT) return;
  progress.status = Status.disqualified;
  world.events.add("disqualified", 0, seat, boat.position);
}

function crossLine({ boat, progress, seat }: Racer, world: World, seconds: number): void {
  // The first lap is timed from the start signal, so the laps add up to the race.
  if (progress.lap++ === 0) return;
  const finished = progress.lap > world.setup.laps;
  // Crossing the line is no way out of a penalty.
  const time = finished ? seconds + boat.penaltySeconds : seconds;
  progress.lastLap = time - progress.lapBegan;
  progress.bestLap = Math.min(progress.lastLap, progress.bestLap || Infinity);
  progress.lapBegan = time;
  if (finished) {
    progress.status = Status.finished;
    progress.finishTime = time;
    world.events.add("finish", time, seat, boat.position);
  } else {
    world.events.add("lap", progress.lastLap, seat, boat.position);
  }
}
