// What a racer earns or owes on first reaching a gate: a pass, a penalty, a lap or the finish.

import { PACE } from "../vehicle/controls.ts";
import { length, TICK_SECONDS } from "../exact.ts";
import type { Racer } from "../racer.ts";
import type { Gate } from "../track/route.ts";
import type { World } from "../world.ts";
import { raceSeconds } from "./clock.ts";
import { Status } from "./status.ts";

export const MISSED_GATE_LIMIT = 3;

/** A gate is passed if any of the hull goes between its buoys. */
const GATE_GRACE_METRES = 1.2;

/** A hit excuses a miss this wide, which saves less distance than the hit has cost. */
const EXCUSED_METRES = 12;

const PENALTY = {
  leastSeconds: 1.5,
  /** A penalty loses ground even against a rival in the slowest corner, who holds this pace. */
  slowestPace: 0.8,
};

/** Whether the boat went forwards between the buoys in this tick. */
export function wentThrough({ vehicle: { position, positionBefore } }: Racer, gate: Gate): boolean {
  return gate.metresAhead(position[0], position[2]) >= 0 &&
    gate.metresAhead(positionBefore[0], positionBefore[2]) < 0 &&
    Math.abs(gate.metresRight(position[0], position[2])) <= gate.halfWidth + GATE_GRACE_METRES;
}

export function judgeGate(racer: Racer, world: World, gate: Gate): void {
  const { vehicle, progress, seat } = racer;
  if (wentThrough(racer, gate)) world.events.add("gate", gate.index, seat, vehicle.position);
  else if (racer.pocket.excusedSeconds === 0) missGate(racer, world, gate);
  if (gate.index === 0 && progress.status === Status.racing) crossLine(racer, world, gate);
}

/** Whether a racer that has just been hit is so wide of the gate that it would gain by an excuse. */
export function isBeyondExcuse({ vehicle, pocket }: Racer, gate: Gate): boolean {
  return pocket.excusedSeconds > 0 && metresFrom(gate, vehicle.position) > EXCUSED_METRES;
}

/** With the steering assist, the miss that would disqualify puts the boat back instead. */
export function getsAnotherTry(racer: Racer, gate: Gate): boolean {
  return racer.assists.steering && racer.progress.missedGates === MISSED_GATE_LIMIT - 1 &&
    racer.pocket.excusedSeconds === 0 && !wentThrough(racer, gate);
}

function metresFrom(gate: Gate, position: Float64Array): number {
  const wide = Math.max(0, Math.abs(gate.metresRight(position[0], position[2])) - gate.halfWidth);
  return length(wide, gate.metresAhead(position[0], position[2]));
}

/** Going by the gate could have added twice the distance to it at most. The penalty costs more. */
function missGate({ vehicle, progress, spec, seat }: Racer, { events }: World, gate: Gate): void {
  const { position } = vehicle;
  const metres = metresFrom(gate, position);
  const lostPerSecond = (PENALTY.slowestPace - PACE.penalty) * spec.topSpeedMetresPerSecond;
  vehicle.penaltySeconds += PENALTY.leastSeconds + 2 * metres / lostPerSecond;
  events.add("gate-missed", ++progress.missedGates, seat, position);
  if (progress.missedGates < MISSED_GATE_LIMIT) return;
  progress.status = Status.disqualified;
  events.add("disqualified", 0, seat, position);
}

function crossLine(racer: Racer, world: World, line: Gate): void {
  const { vehicle, progress } = racer;
  // The first lap is timed from the start signal, so the laps add up to the race.
  if (progress.lap === 0) {
    progress.lap = 1;
    return;
  }
  const beyond = line.metresAhead(vehicle.position[0], vehicle.position[2]);
  const before = line.metresAhead(vehicle.positionBefore[0], vehicle.positionBefore[2]);
  completeLap(racer, world, before < 0 ? beyond / (beyond - before) : 0);
}

/** The lap ended `ticksSince` ago, which is less than one. */
export function completeLap(
  { vehicle, progress, seat }: Racer,
  world: World,
  ticksSince: number,
): void {
  const finished = ++progress.lap > world.setup.laps;
  // Crossing the line is no way out of a penalty.
  const owed = finished ? vehicle.penaltySeconds : 0;
  const time = raceSeconds(world.clock) - ticksSince * TICK_SECONDS + owed;

  progress.lastLap = time - progress.lapBegan;
  progress.bestLap = Math.min(progress.lastLap, progress.bestLap || Infinity);
  progress.lapBegan = time;
  if (finished) {
    progress.status = Status.finished;
    progress.finishTime = time;
    world.events.add("finish", time, seat, vehicle.position);
  } else {
    world.events.add("lap", progress.lastLap, seat, vehicle.position);
  }
}
