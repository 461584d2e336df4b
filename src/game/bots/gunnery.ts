// Picking a target, and pointing the vehicle at where it will be.

import { headway } from "../vehicle/vehicle.ts";
import { clamp, length, lerp } from "../exact.ts";
import type { ItemName } from "../items/names.ts";
import { ROCKET_METRES_PER_SECOND } from "../items/rockets.ts";
import { heldItem, isProtected } from "../items/senses.ts";
import { Status } from "../race/status.ts";
import type { Racer } from "../racer.ts";
import type { World } from "../world.ts";
import type { Bot } from "./bot.ts";
import { ignoreLane } from "./pursuit.ts";
import type { Behaviour } from "./state_machine.ts";

/** Targets lie within so many metres to the side for each metre ahead or behind. */
const RANGE = { nearestMetres: 8, aheadMetres: 65, behindMetres: 30, coneSlope: 0.45 };

const AIMING = { hitMetres: 1.5, gainPerSecond: 3, sightSteps: 4, overMetres: 1.5 };

/** Notes the nearest rivals in front and behind that an attack would not be wasted on. */
export function spotTargets({ racer, world, memory }: Bot): void {
  memory.quarry = memory.pursuer = -1;
  if (!heldItem(racer)) return;
  const { position, heading } = racer.vehicle;
  let front = RANGE.aheadMetres;
  let back = -RANGE.behindMetres;
  for (let seat = 0; seat < world.racers.length; seat++) {
    const rival = world.racers[seat];
    const x = rival.vehicle.position[0] - position[0];
    const z = rival.vehicle.position[2] - position[2];
    const ahead = x * heading[0] + z * heading[1];
    if (ahead > front || ahead < back || Math.abs(ahead) < RANGE.nearestMetres) continue;
    if (Math.abs(z * heading[0] - x * heading[1]) > RANGE.coneSlope * Math.abs(ahead)) continue;
    if (rival.progress.status !== Status.racing || isProtected(rival)) continue;
    if (!isInSight(racer, rival, world)) continue;
    if (ahead > 0) {
      front = ahead;
      memory.quarry = seat;
    } else {
      back = ahead;
      memory.pursuer = seat;
    }
  }
}

function isInSight({ vehicle: from }: Racer, { vehicle: to }: Racer, { track }: World): boolean {
  for (let step = 1; step < AIMING.sightSteps; step++) {
    const x = lerp(from.position[0], to.position[0], step / AIMING.sightSteps);
    const z = lerp(from.position[2], to.position[2], step / AIMING.sightSteps);
    const y = lerp(from.position[1], to.position[1], step / AIMING.sightSteps) + AIMING.overMetres;
    if (track.terrain.heightAt(x, z) > (track.isAtSea ? 0 : y)) return false;
  }
  return true;
}

/** Where a rival will be when a rocket fired now gets there: along the bow, and to its right. */
const lead = { ahead: 0.5, right: 0.5 };

function takeAim({ racer: { vehicle }, world, style }: Bot, seat: number): void {
  const { position, velocity, heading } = vehicle;
  const target = world.racers[seat].vehicle;
  const x = target.position[0] - position[0];
  const z = target.position[2] - position[2];
  const way = Math.sign(x * heading[0] + z * heading[1]);
  const flight = length(x, z) / (ROCKET_METRES_PER_SECOND.straight - way * headway(target));
  const delay = style.reactionSeconds;
  const toX = x + target.velocity[0] * (flight + delay) - velocity[0] * delay;
  const toZ = z + target.velocity[2] * (flight + delay) - velocity[2] * delay;
  lead.ahead = toX * heading[0] + toZ * heading[1];
  lead.right = toZ * heading[0] - toX * heading[1] - lead.ahead * vehicle.yawRate * delay;
}

/** Whether a straight rocket looks like hitting whoever is in that seat. */
export function isLinedUp(bot: Bot, seat: number): boolean {
  if (seat < 0) return false;
  takeAim(bot, seat);
  return Math.abs(lead.right) < AIMING.hitMetres + bot.style.aimErrorMetres;
}

export function isStraightRocket(name: ItemName | null): boolean {
  return name === "rocket" || name === "triple-rockets";
}

export const AIMING_A_ROCKET: Behaviour<Bot> = {
  name: "aiming",
  starts: ({ racer, plan, memory }) =>
    memory.quarry >= 0 && isStraightRocket(heldItem(racer)) && !plan.aim.route.atRamp,
  act: (bot) => {
    const { racer: { vehicle }, plan, memory, style } = bot;
    // A drift is worth more than a shot, and may sweep the bow across the target anyway.
    if (vehicle.drift) return;
    takeAim(bot, memory.quarry);
    const turn = AIMING.gainPerSecond * lead.right / Math.max(RANGE.nearestMetres, lead.ahead);
    const leeway = style.detourMetres / 2 * plan.turnPerMetre;
    plan.turn = clamp(turn, plan.turn - leeway, plan.turn + leeway);
    ignoreLane(bot);
  },
};
