// When a bot uses each power-up.

import type { GadgetName } from "../../../scene/mod.ts";
import { groundSpeed } from "../../vehicle/vehicle.ts";
import { isWithin } from "../block.ts";
import { gadgetOf } from "../gadgets.ts";
import { isAttacking } from "../game.ts";
import { breakingSpeed } from "../stands.ts";
import { type Bot, facing, standOf, whim } from "./bot.ts";
import { nearestFoe } from "./choice.ts";

const RANGE_METRES = { stand: 30, foeAhead: 26, foeBehind: 20, postFrom: 9, postTo: 22 };
const COSINE = { aimed: 0.97, ahead: 0.7, behind: -0.8 };

function isFoeAt(bot: Bot, metres: number, way: 1 | -1): boolean {
  const { car } = bot, { position } = car.vehicle, foe = nearestFoe(bot, position);
  if (!foe || !isWithin(foe.vehicle.position, position, metres)) return false;
  const cosine = facing(car, foe.vehicle.position);
  return way > 0 ? cosine > COSINE.ahead : cosine < COSINE.behind;
}

function isLinedUp(bot: Bot): boolean {
  const { car, memory } = bot, { position } = standOf(bot);
  return isWithin(car.vehicle.position, position, RANGE_METRES.stand) &&
    isWithin(memory.aim, position, 1) && facing(car, position) > COSINE.aimed;
}

/** With its back to its stand, so that what it drops lies across the way in. */
function isAtPost(bot: Bot): boolean {
  const { car } = bot, { position } = standOf(bot), here = car.vehicle.position;
  return isWithin(here, position, RANGE_METRES.postTo) && facing(car, position) < COSINE.behind &&
    !isWithin(here, position, RANGE_METRES.postFrom);
}

const isFoeAhead = (bot: Bot) => isFoeAt(bot, RANGE_METRES.foeAhead, 1);
const isChased = (bot: Bot) => isFoeAt(bot, RANGE_METRES.foeBehind, -1);
const isFallingShort = (bot: Bot) =>
  isLinedUp(bot) && groundSpeed(bot.car.vehicle) < breakingSpeed(bot.game);

const OPENINGS: Record<GadgetName, Record<"attack" | "defend", (bot: Bot) => boolean>> = {
  "boost": {
    attack: isLinedUp,
    defend: (bot) => isFoeAhead(bot) && facing(bot.car, bot.memory.aim) > COSINE.aimed,
  },
  "ram": { attack: (bot) => isFoeAhead(bot) || isFallingShort(bot), defend: isFoeAhead },
  "oil-slick": { attack: isChased, defend: isAtPost },
  "barrier": { attack: isChased, defend: isAtPost },
};

export function wantsGadget(bot: Bot): boolean {
  const { car, game, habits } = bot, gadget = gadgetOf(car);
  return gadget !== null && whim(bot, game.clock.tick) < habits.cunning &&
    OPENINGS[gadget][isAttacking(car, game) ? "attack" : "defend"](bot);
}
