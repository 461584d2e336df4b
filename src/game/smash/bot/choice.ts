// Which stand a bot goes for. A team spreads out, since each shuns the stands that the others have taken.

import { TICKS_PER_SECOND } from "../../../scene/mod.ts";
import { isWithin, metresBetween } from "../block.ts";
import { isAttacking, isWreck, type TeamCar } from "../game.ts";
import { isUp, type Stand } from "../market.ts";
import { type Bot, facing, whim } from "./bot.ts";

/** Every cost is in metres of driving. */
const ATTACK = {
  taken: 110,
  guarded: 1.5,
  behind: 25,
  perMetreEarly: 3,
  perPoint: -0.5,
  kept: -25,
  whim: 40,
};
const DEFENCE = { taken: 160, perPoint: -1.2, perMetreFromFoe: 0.3, kept: -60, whim: 30 };

const USUAL_METRES_PER_SECOND = 20;

/** A defender this near a stand guards it, and a person this near has taken it. */
const NEAR_METRES = 28;

/** A seat whose memory has had no look for this long is being driven by a person. */
const RECENT_TICKS = TICKS_PER_SECOND / 2;

export function chooseStand(bot: Bot): void {
  const { car, game, memory } = bot, { stands } = game;
  const costOf = isAttacking(car, game) ? attackCost : defenceCost;
  let best = memory.stand, least = Infinity;
  for (let index = 0; index < stands.length; index++) {
    const stand = stands[index];
    if (!isUp(stand)) continue;
    const cost = metresBetween(car.vehicle.position, stand.position) + costOf(bot, stand);
    if (cost >= least) continue;
    least = cost;
    best = index;
  }
  memory.stand = best;
}

function attackCost(bot: Bot, stand: Stand): number {
  const { car, game: { cars }, habits } = bot;
  let cost = sharedCost(bot, stand, ATTACK) + ATTACK.behind * (1 - facing(car, stand.position));
  const early = stand.stock.openingSeconds * USUAL_METRES_PER_SECOND -
    metresBetween(car.vehicle.position, stand.position);
  cost += ATTACK.perMetreEarly * Math.max(0, early);
  for (let seat = 0; seat < cars.length; seat++) {
    const other = cars[seat];
    if (other.team === car.team || isWreck(other)) continue;
    if (isWithin(other.vehicle.position, stand.position, NEAR_METRES)) {
      cost += ATTACK.guarded * habits.detourMetres;
    }
  }
  return cost;
}

function defenceCost(bot: Bot, stand: Stand): number {
  const foe = nearestFoe(bot, stand.position);
  const metres = foe ? metresBetween(foe.vehicle.position, stand.position) : 0;
  return sharedCost(bot, stand, DEFENCE) + DEFENCE.perMetreFromFoe * metres;
}

function sharedCost(bot: Bot, stand: Stand, costs: typeof ATTACK | typeof DEFENCE): number {
  const { game: { round, stands }, memory } = bot, { index, stock } = stand;
  return costs.taken * takers(bot, stand) + costs.perPoint * stock.points +
    costs.whim * whim(bot, -1 - index - stands.length * round.number) +
    (index === memory.stand && memory.streetCount > 0 ? costs.kept : 0);
}

/** How many of its team have taken the stand and are nearer to it. */
function takers({ car, game: { cars, clock }, memories }: Bot, { index, position }: Stand): number {
  const metres = metresBetween(car.vehicle.position, position);
  let count = 0;
  for (let seat = 0; seat < cars.length; seat++) {
    const mate = cars[seat], memory = memories[seat];
    if (mate === car || mate.team !== car.team || isWreck(mate)) continue;
    const isBot = clock.tick - memory.lookTick < RECENT_TICKS;
    if (isBot && memory.stand !== index) continue;
    if (isWithin(mate.vehicle.position, position, isBot ? metres : NEAR_METRES)) count++;
  }
  return count;
}

/** Of the other team's cars that are not wrecks. */
export function nearestFoe({ car, game: { cars } }: Bot, to: Float64Array): TeamCar | undefined {
  let nearest: TeamCar | undefined, least = Infinity;
  for (let seat = 0; seat < cars.length; seat++) {
    const other = cars[seat];
    if (other.team === car.team || isWreck(other)) continue;
    const metres = metresBetween(other.vehicle.position, to);
    if (metres >= least) continue;
    least = metres;
    nearest = other;
  }
  return nearest;
}
