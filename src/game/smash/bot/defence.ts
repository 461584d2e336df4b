// A defender goes to its stand, waits in the street that the nearest attacker would come by, and
// goes out to meet whoever comes.

import { vec3 } from "gl-matrix";
import type { Behaviour } from "../../bots/state_machine.ts";
import { length } from "../../exact.ts";
import { groundSpeed, SPEED_LIMIT_METRES_PER_SECOND } from "../../vehicle/vehicle.ts";
import { isWithin, metresBetween } from "../block.ts";
import { isFoe, type TeamCar } from "../game.ts";
import { avoidObstacles, avoidWalls, travel } from "./avoidance.ts";
import { type Bot, facing, onLook, standOf } from "./bot.ts";
import { nearestFoe } from "./choice.ts";
import { clearShare } from "./rays.ts";

/** It waits between these distances from the stand, this near the line of the attack, facing out. */
const POST = { nearMetres: 6, farMetres: 18, asideMetres: 3, leastCosine: 0.75 };
const MANOEUVRING = { withinMetres: 32, leadMetres: 6, metresPerSecond: 10, extraPerMetre: 0.6 };

const CHASE = {
  /** It is never lured further than this from its stand, once there. */
  leashMetres: 40,
  /** Unless he is coming this straight at it. */
  headOnCosine: 0.8,
  leastCosine: 0.3,
  mostLeadSeconds: 1.2,
  /** What it expects to average on the way, over its speed now. */
  gainMetresPerSecond: 5,
};

/** Whether it can meet him: he is ahead, in sight, and not getting away. */
function canMeet(bot: Bot, foe: TeamCar): boolean {
  const { car, game, habits } = bot, { position } = car.vehicle;
  const there = foe.vehicle.position;
  const chasingSpeed = groundSpeed(car.vehicle) + CHASE.gainMetresPerSecond;
  return isFoe(foe, car) && isWithin(position, there, habits.pounceMetres) &&
    facing(car, there) > CHASE.leastCosine &&
    (facing(foe, position) > 0 || groundSpeed(foe.vehicle) < chasingSpeed) &&
    (isWithin(there, standOf(bot).position, CHASE.leashMetres + habits.pounceMetres) ||
      facing(foe, position) > CHASE.headOnCosine) &&
    clearShare(game.track, position, there) === 1;
}

/** Takes the one who is nearest to its stand. */
function findQuarry(bot: Bot): boolean {
  const { game: { cars }, memory } = bot, { position } = standOf(bot);
  let least = Infinity;
  for (let seat = 0; seat < cars.length; seat++) {
    const metres = metresBetween(cars[seat].vehicle.position, position);
    if (metres >= least || !canMeet(bot, cars[seat])) continue;
    least = metres;
    memory.quarry = seat;
  }
  return least < Infinity;
}

function intercept(bot: Bot): void {
  const { car: { vehicle }, game: { cars }, memory, habits } = bot;
  const { position, velocity } = cars[memory.quarry].vehicle;
  const x = position[0] - vehicle.position[0], z = position[2] - vehicle.position[2];
  const metres = length(x, z) + 1e-9;
  const closing = groundSpeed(vehicle) + CHASE.gainMetresPerSecond -
    (velocity[0] * x + velocity[2] * z) / metres;
  const seconds = Math.min(CHASE.mostLeadSeconds, metres / Math.max(1, closing));
  vec3.scaleAndAdd(memory.aim, position, velocity, seconds * habits.leadShare);
  memory.speedLimit = SPEED_LIMIT_METRES_PER_SECOND;
  avoidObstacles(bot);
  avoidWalls(bot);
}

/** Where the attack will come from: the attacker if he is in sight, or else his nearest way in. */
function sourceOfAttack(bot: Bot): Float64Array {
  const { game, planner, car } = bot, stand = standOf(bot);
  const { position } = (nearestFoe(bot, stand.position) ?? car).vehicle;
  if (position !== car.vehicle.position && clearShare(game.track, stand.position, position) === 1) {
    return position;
  }
  const approaches = planner.approaches[stand.index];
  let nearest = approaches[0].position;
  for (let index = 1; index < approaches.length; index++) {
    const way = approaches[index].position;
    if (metresBetween(way, position) < metresBetween(nearest, position)) nearest = way;
  }
  return nearest;
}

function block(bot: Bot): void {
  const { car: { vehicle: { position, heading } }, memory } = bot;
  const stand = standOf(bot).position, source = sourceOfAttack(bot);
  const metres = metresBetween(source, stand) + 1e-9;
  const outX = (source[0] - stand[0]) / metres, outZ = (source[2] - stand[2]) / metres;
  const x = position[0] - stand[0], z = position[2] - stand[2];
  const along = x * outX + z * outZ, aside = Math.abs(z * outX - x * outZ);
  const outward = heading[0] * outX + heading[1] * outZ;

  const isPosted = along > POST.nearMetres && along < POST.farMetres && aside < POST.asideMetres &&
    outward > POST.leastCosine;
  // It comes in further than it need, to have room to turn and straighten up.
  const isComingIn = along > (outward < 0 ? POST.nearMetres + 2 : POST.farMetres);
  const out = isComingIn
    ? POST.nearMetres
    : Math.max(POST.nearMetres, along + MANOEUVRING.leadMetres);
  memory.aim[0] = stand[0] + outX * out;
  memory.aim[2] = stand[2] + outZ * out;
  const toGo = Math.max(0, metresBetween(memory.aim, position) - MANOEUVRING.leadMetres);
  memory.speedLimit = isPosted ? 0 : MANOEUVRING.metresPerSecond + MANOEUVRING.extraPerMetre * toGo;
  if (isPosted) return;
  avoidObstacles(bot);
  avoidWalls(bot);
}

function isAtStand(bot: Bot): boolean {
  const { position } = bot.car.vehicle, stand = standOf(bot).position;
  return isWithin(position, stand, MANOEUVRING.withinMetres) &&
    clearShare(bot.game.track, position, stand) === 1;
}

export const DEFENDING: Behaviour<Bot> = {
  name: "defending",
  children: [
    { name: "intercepting", starts: findQuarry, act: onLook(intercept) },
    { name: "blocking", starts: isAtStand, act: onLook(block) },
    { name: "returning", act: onLook(travel) },
  ],
};
