// Going for a crate when empty-handed.

import { CRATE, cratesOf, hazardAt, hazardSlots, heldItem, isCrateThere } from "../items/senses.ts";
import { Status } from "../race/status.ts";
import { type Bot, isFooledBy } from "./bot.ts";
import { Bearing } from "./driving_line.ts";
import { Arc, ignoreLane, isInView, type Place } from "./pursuit.ts";
import type { Behaviour } from "./state_machine.ts";

const FETCHING = {
  sightMetres: 60,
  /** How far it can move over for each metre that it has to go. */
  sidewaysShare: 0.22,
  /** A crate that the boat in front will break first counts as this much further over. */
  contestedMetres: 5,
  /** From here the crate is as good as taken or missed. */
  committedMetres: 7,
};

const bearing = new Bearing();
const arc = new Arc();

/** Notes the crate that takes it least out of its way. */
export function spotCrate(bot: Bot): void {
  const { racer, world, plan, memory, style } = bot;
  memory.seesCrate = 0;
  if (heldItem(racer) || racer.progress.status !== Status.racing) return;
  memory.crateDetourMetres = style.detourMetres;
  const crates = cratesOf(world);
  for (let index = 0; index < crates.length; index++) {
    const crate = crates[index];
    if (isInView(bot, crate, FETCHING.sightMetres) && reaches(bot, crate)) {
      if (isCrateThere(crate, bearing.metres / Math.max(1, plan.speed))) consider(bot, crate);
    }
  }
  if (style.fooledChance === 0) return;
  for (let slot = 0; slot < hazardSlots(world); slot++) {
    const hazard = hazardAt(world, slot, racer);
    if (!hazard || !isFooledBy(bot, hazard)) continue;
    if (isInView(bot, hazard, FETCHING.sightMetres) && reaches(bot, hazard)) consider(bot, hazard);
  }
}

/** Whether the bot can still get over to a place, whose bearing it takes. */
function reaches({ plan, memory }: Bot, { x, z }: Place): boolean {
  if (!bearing.take(plan.here, x, z, FETCHING.sightMetres)) return false;
  const { lane, metres, point } = bearing;
  const { reachMetres } = CRATE;
  return Math.abs(lane - memory.lane) < reachMetres + metres * FETCHING.sidewaysShare &&
    lane > -point.roomLeft - reachMetres && lane < point.roomRight + reachMetres;
}

function consider({ memory }: Bot, { x, z }: Place): void {
  const { lane, metres } = bearing;
  const sideways = Math.abs(lane - memory.lane);
  const isContested = memory.leader >= 0 && memory.leaderMetres < metres &&
    Math.abs(memory.leaderLane - lane) < CRATE.reachMetres;
  const detour = (sideways + Math.abs(lane)) / 2 + (isContested ? FETCHING.contestedMetres : 0);
  if (detour >= memory.crateDetourMetres) return;
  memory.seesCrate = 1;
  memory.crateDetourMetres = detour;
  memory.crateLane = lane;
  memory.crateX = x;
  memory.crateZ = z;
}

export const FETCHING_A_CRATE: Behaviour<Bot> = {
  name: "fetching a crate",
  starts: ({ memory }) => memory.seesCrate === 1,
  act: (bot) => {
    const { plan, memory } = bot;
    plan.lane = memory.crateLane;
    arc.x = memory.crateX;
    arc.z = memory.crateZ;
    arc.plot(bot);
    if (arc.metres < FETCHING.committedMetres || arc.metres > plan.lookAheadMetres) return;
    plan.turn = arc.turn;
    ignoreLane(bot);
  },
};
