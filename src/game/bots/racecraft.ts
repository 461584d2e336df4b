// Racing the boat in front: sitting in its slipstream, and pulling out to pass.

import { groundSpeed } from "../vehicle/vehicle.ts";
import { type Bot, happens, Luck } from "./bot.ts";
import { Bearing } from "./driving_line.ts";
import type { Behaviour } from "./state_machine.ts";
import { WATCH } from "./traffic.ts";

/** Whoever is this much beyond the watched water at one glance may be in it before the next. */
const GLANCE_MARGIN_METRES = 6;

/** A tow is worth going this far off the line for, behind a boat with this share of its own pace. */
const TOW = { widestLaneMetres: 4, paceShare: 0.85 };

const PASSING = {
  /** It pulls out for a rival that is this share of a pass to the side, and this close or soon will be. */
  blockingShare: 0.8,
  gapMetres: 9,
  seconds: 1.6,
  leastClosingMetresPerSecond: 0.5,
  /** It drops back into line once the other gets away, or has held it off for this long. */
  lostMetres: 14,
  longestSeconds: 4,
};

const bearing = new Bearing();

/** Notes who is close by, and which of them is next along its line. */
export function spotRivals({ racer, world: { traffic }, plan, memory }: Bot): void {
  const { position } = racer.vehicle;
  const reach = WATCH.aheadMetres + GLANCE_MARGIN_METRES;
  const travelled = plan.here.metresAhead(position[0], position[2]);
  let neighbours = 0;
  memory.leader = -1;
  memory.leaderMetres = WATCH.aheadMetres;
  for (let seat = 0; seat < traffic.length; seat++) {
    const there = traffic[seat].vehicle.position;
    const x = there[0] - position[0];
    const z = there[2] - position[2];
    if (x * x + z * z > reach * reach || seat === racer.seat) continue;
    const ahead = x * plan.courseX + z * plan.courseZ;
    if (ahead > -WATCH.behindMetres - GLANCE_MARGIN_METRES) neighbours |= 1 << seat;
    if (ahead < 0 || !bearing.take(plan.here, there[0], there[2], memory.leaderMetres)) continue;
    if (Math.abs(bearing.lane - memory.lane) > 2 * plan.feel.passingMetres) continue;
    memory.leader = seat;
    memory.leaderMetres = bearing.metres - travelled;
    memory.leaderLane = bearing.lane;
  }
  memory.neighbours = neighbours;
}

function leaderSpeed({ world, memory }: Bot): number {
  return groundSpeed(world.racers[memory.leader].vehicle);
}

export const SLIPSTREAMING: Behaviour<Bot> = {
  name: "slipstreaming",
  starts: (bot) => {
    const { memory, plan, style } = bot;
    return memory.leader >= 0 && memory.leaderMetres > PASSING.gapMetres &&
      Math.abs(memory.leaderLane) < TOW.widestLaneMetres &&
      leaderSpeed(bot) > TOW.paceShare * plan.speed &&
      happens(bot, Luck.slipstream, style.slipstreamChance, memory.stretch);
  },
  act: ({ plan, memory }) => {
    plan.lane = memory.leaderLane;
  },
};

export const OVERTAKING: Behaviour<Bot> = {
  name: "overtaking",
  starts: (bot) => {
    const { memory, plan } = bot;
    if (memory.leader < 0) return false;
    const closing = plan.speed - leaderSpeed(bot);
    return Math.abs(memory.leaderLane - memory.lane) <
        PASSING.blockingShare * plan.feel.passingMetres &&
      closing > PASSING.leastClosingMetresPerSecond &&
      memory.leaderMetres < PASSING.gapMetres + closing * PASSING.seconds;
  },
  lasts: (bot) => {
    const { leader, leaderMetres, stateSeconds } = bot.memory;
    return leader >= 0 && stateSeconds < PASSING.longestSeconds &&
      (leaderMetres < PASSING.lostMetres || bot.plan.speed > leaderSpeed(bot));
  },
  enter: ({ racer: { vehicle: { position } }, plan, memory }) => {
    const side = plan.here.laneOf(position[0], position[2]) < memory.leaderLane ? -1 : 1;
    const hasRoom = plan.aim.hasRoomFor(memory.leaderLane + side * plan.feel.passingMetres);
    memory.passingSide = hasRoom ? side : -side;
  },
  act: ({ plan, memory: { leaderLane, passingSide: side } }) => {
    // Its own line will do, where that already clears the other boat.
    plan.lane = side * Math.max(0, side * leaderLane + plan.feel.passingMetres);
  },
};
