// What is left lying in the street: oil slicks and barriers.

import { vec2, vec3 } from "gl-matrix";
import { GADGETS } from "../../scene/mod.ts";
import { countDown } from "../exact.ts";
import { footingUnder } from "../items/footing.ts";
import { component, type InstanceOf } from "../state.ts";
import { endDrift } from "../vehicle/drift.ts";
import { bounceOff, isWithin, touches } from "./block.ts";
import { type Game, isArmed, isFoe, type TeamCar } from "./game.ts";

/** When all are in use, the oldest makes way. */
export const MOST_HAZARDS = 12;
export const HAZARD_SECONDS = 20;

const BARRIER_SIZE = { width: 6, depth: 0.9, height: 1.4 };
/** It stops a car that hits it this hard, but does not survive. */
const BARRIER_BREAKS_METRES_PER_SECOND = 8;

export const OIL = {
  radiusMetres: 3.6,
  levelMetres: 1,
  keptShare: 0.6,
  slipSeconds: 1.1,
  spinRadiansPerSecond: 6,
};

const BEHIND_METRES = 4.2;

export const Hazard = component({
  /** It is there while this runs. */
  secondsLeft: 1,
  /** An index of `GADGETS`. */
  gadget: 1,
  serial: 1,
  owner: 1,
  position: 3,
  heading: 2,
});
export type Hazard = InstanceOf<typeof Hazard>;

export function isBarrier({ gadget }: Hazard): boolean {
  return GADGETS[gadget] === "barrier";
}

/** Leaves what the car's pocket held behind it. */
export function layHazard({ vehicle, pocket, seat }: TeamCar, game: Game): void {
  const { hazards, round, track } = game;
  const hazard = hazards[round.hazardsLaid % hazards.length], { position } = hazard;
  hazard.serial = round.hazardsLaid++;
  hazard.secondsLeft = HAZARD_SECONDS;
  hazard.gadget = pocket.item;
  hazard.owner = seat;
  vec2.copy(hazard.heading, vehicle.heading);
  vec3.scaleAndAdd(position, vehicle.position, vehicle.ahead, -BEHIND_METRES);
  position[1] = footingUnder(track, position);
}

export function hitHazards(game: Game): void {
  const { hazards, cars } = game;
  for (let index = 0; index < hazards.length; index++) {
    const hazard = hazards[index];
    if (hazard.secondsLeft === 0) continue;
    hazard.secondsLeft = countDown(hazard.secondsLeft);
    const meet = isBarrier(hazard) ? meetBarrier : meetOil;
    for (let seat = 0; seat < cars.length && hazard.secondsLeft > 0; seat++) {
      meet(cars[seat], hazard, game);
    }
  }
}

function meetBarrier(car: TeamCar, barrier: Hazard, game: Game): void {
  if (car.vehicle.ghostSeconds > 0 || !touches(car, barrier, BARRIER_SIZE)) return;
  if (!isArmed(car) && bounceOff(car, game) < BARRIER_BREAKS_METRES_PER_SECOND) return;
  barrier.secondsLeft = 0;
  game.events.add("barrier-broken", 0, car.seat, barrier.position);
}

/** Only the other team slips on it. */
function meetOil(car: TeamCar, { position, owner }: Hazard, { cars, events }: Game): void {
  const { vehicle, progress, car: { chassis } } = car;
  if (!isWithin(vehicle.position, position, OIL.radiusMetres) || !isFoe(car, cars[owner])) return;
  if (Math.abs(vehicle.position[1] - position[1]) > OIL.levelMetres) return;
  const isFresh = progress.oiledSeconds === 0;
  // A car that has stopped in it can still drive out.
  progress.oiledSeconds = OIL.slipSeconds;
  if (!isFresh) return;
  chassis.shakenSeconds = OIL.slipSeconds;
  vehicle.yawRate += vehicle.rudder < 0 ? -OIL.spinRadiansPerSecond : OIL.spinRadiansPerSecond;
  vehicle.velocity[0] *= OIL.keptShare;
  vehicle.velocity[2] *= OIL.keptShare;
  vehicle.boostSeconds = 0;
  endDrift(vehicle);
  events.add("oiled", owner, car.seat, vehicle.position);
}
