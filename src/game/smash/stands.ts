// What it takes to break a stand.

import { lerp } from "../exact.ts";
import { groundSpeed } from "../vehicle/vehicle.ts";
import { bounceOff, isWithin, touches } from "./block.ts";
import {
  award,
  type Game,
  isArmed,
  isAttacking,
  isSuddenDeath,
  isWreck,
  type TeamCar,
} from "./game.ts";
import { closeStand, isOpen, type Stand } from "./market.ts";
import { STAND_METRES } from "./town.ts";

export const STAND_SIZE = { ...STAND_METRES, height: 2.6 };

/** For the first stand and the last: the stallholders who are left shore theirs up. */
const BREAKING_METRES_PER_SECOND = { first: 70 / 3.6, last: 100 / 3.6, suddenDeath: 70 / 3.6 };

/** What a car keeps of its speed. */
const KEPT_SHARE = 0.68;
const HELD_FROM_METRES_PER_SECOND = 3;

/** A car that has just been put down loses its protection this near a stand. */
const FAIR_GAME_METRES = 16;

export function breakingSpeed(game: Game): number {
  const { first, last, suddenDeath } = BREAKING_METRES_PER_SECOND;
  if (isSuddenDeath(game)) return suddenDeath;
  const { stands: { length: count }, round } = game;
  return lerp(first, last, Math.min(1, (count - round.standing) / Math.max(1, count - 1)));
}

/** Outside play, every car bounces off. */
export function hitStands(game: Game, isInPlay: boolean): void {
  const { stands, cars, events } = game;
  for (let index = 0; index < stands.length; index++) {
    const stand = stands[index];
    if (!isOpen(stand)) continue;
    let breaker: TeamCar | undefined;
    for (let seat = 0; seat < cars.length; seat++) {
      const car = cars[seat], { vehicle } = car;
      if (!isWithin(vehicle.position, stand.position, FAIR_GAME_METRES)) continue;
      if (!isWreck(car)) vehicle.ghostSeconds = 0;
      if (!touches(car, stand, STAND_SIZE)) continue;
      const isTrying = isInPlay && isAttacking(car, game) && !isWreck(car);
      const speed = groundSpeed(vehicle);
      if (isTrying && (isArmed(car) || speed >= breakingSpeed(game))) {
        // Of two that arrive together the faster has it, so that no seat is favoured.
        if (!breaker || speed > groundSpeed(breaker.vehicle)) breaker = car;
      } else if (bounceOff(car, game) > HELD_FROM_METRES_PER_SECOND && isTrying) {
        events.add("stand-held", speed, seat, stand.position);
      }
    }
    if (breaker) smash(stand, breaker, game);
  }
}

function smash(stand: Stand, car: TeamCar, game: Game): void {
  const { stock, position } = stand, { vehicle, progress } = car;
  progress.smashes++;
  progress.ramSeconds = 0;
  award(car, stock.points, game);
  vehicle.velocity[0] *= KEPT_SHARE;
  vehicle.velocity[2] *= KEPT_SHARE;
  game.events.add("stand-smashed", stock.points, car.seat, position);
  closeStand(stand, game);
}
