// An attacker drives to a street that leads to its stand, and then runs at it flat out.

import type { Behaviour } from "../../bots/state_machine.ts";
import { cornering } from "../../car/limits.ts";
import { headway, SPEED_LIMIT_METRES_PER_SECOND } from "../../vehicle/vehicle.ts";
import { metresBetween } from "../block.ts";
import { gadgetOf } from "../gadgets.ts";
import { isArmed, isAttacking } from "../game.ts";
import { breakingSpeed } from "../stands.ts";
import { runUpMetres } from "./approaches.ts";
import { avoidObstacles, travel } from "./avoidance.ts";
import { type Bot, facing, onLook, standOf } from "./bot.ts";
import { roomShare } from "./rays.ts";

const CHARGE = {
  mostMetres: 60,
  leastCosine: 0.7,
  /** A glancing blow will do, so it need not turn all the way. */
  slackMetres: 2.5,
  /** With a boost or a ram in hand, it needs only this share of the run-up. */
  aidedShare: 0.35,
};

/** Whether it can get to the stand in one open run, fast enough to break it. */
function canCharge(bot: Bot): boolean {
  const { car, game } = bot, { vehicle, car: { spec, chassis } } = car;
  const { position } = standOf(bot);
  const metres = metresBetween(vehicle.position, position), cosine = facing(car, position);
  if (metres > CHARGE.mostMetres || cosine < CHARGE.leastCosine) return false;
  const needed = isArmed(car) ? 0 : breakingSpeed(game);
  const gadget = gadgetOf(car);
  const isAided = gadget === "boost" || gadget === "ram" || vehicle.boostSeconds > 0;
  const speed = Math.max(0, headway(vehicle));
  if (runUpMetres(speed, needed) * (isAided ? CHARGE.aidedShare : 1) > metres) return false;
  const aside = metres * Math.sqrt(Math.max(0, 1 - cosine * cosine)) - CHARGE.slackMetres;
  return 2 * aside * speed * speed <= cornering(spec, chassis.grip) * metres * metres &&
    roomShare(game.track, vehicle.position, position) === 1;
}

export const ATTACKING: Behaviour<Bot> = {
  name: "attacking",
  starts: ({ car, game }) => isAttacking(car, game),
  children: [
    {
      name: "charging",
      starts: canCharge,
      act: onLook((bot) => {
        bot.memory.aim.set(standOf(bot).position);
        bot.memory.speedLimit = SPEED_LIMIT_METRES_PER_SECOND;
        avoidObstacles(bot, standOf(bot));
      }),
    },
    { name: "approaching", act: onLook(travel) },
  ],
};
