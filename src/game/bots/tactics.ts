// When a bot uses each power-up, and which way it sends it.

import { Button } from "../../scene/mod.ts";
import { countDown, TICK_SECONDS } from "../exact.ts";
import type { ItemName } from "../items/names.ts";
import { heldItem, isProtected } from "../items/senses.ts";
import { placeAmongRacing } from "../race/standings.ts";
import type { Bot } from "./bot.ts";
import { isLinedUp } from "./gunnery.ts";

/** Buttons. */
const HOLD = 0;
const FORWARDS = Button.item;
const BACKWARDS = Button.item | Button.backwards;

interface Tactic {
  /** The buttons to press now. */
  choose(bot: Bot): number;
  /** With no good moment in this long, it uses the power-up like this, to make room for another. */
  patienceSeconds: number;
  otherwise: number;
}

/** A press and the pause after it each last as long as a finger's would. */
const PRESS = { heldSeconds: 0.1, restSeconds: 0.5, afterPickUpSeconds: 0.5 };

/** How long before a hit each defence goes up. */
const DEFENCE = { shieldSeconds: 1, jumpSeconds: 0.45 };

/** A boost needs a line that stays this much faster than the boat's top speed for so many points. */
const CLEAR_RUN = { paceShare: 1.15, points: 8 };

const STRAIGHT_ROCKET: Tactic = {
  choose: (bot) =>
    isLinedUp(bot, bot.memory.quarry)
      ? FORWARDS
      : isLinedUp(bot, bot.memory.pursuer)
      ? BACKWARDS
      : HOLD,
  patienceSeconds: 14,
  otherwise: FORWARDS,
};

const TRAP: Tactic = {
  choose: ({ memory }) => memory.pursuer >= 0 ? BACKWARDS : HOLD,
  patienceSeconds: 7,
  otherwise: BACKWARDS,
};

/** For what finds its own way to those in front. */
const FROM_BEHIND: Tactic = {
  choose: (bot) => isLeading(bot) ? HOLD : FORWARDS,
  patienceSeconds: 20,
  otherwise: FORWARDS,
};

const TACTICS: Record<ItemName, Tactic> = {
  "rocket": STRAIGHT_ROCKET,
  "triple-rockets": STRAIGHT_ROCKET,
  "homing-rocket": {
    choose: (bot) =>
      bot.memory.quarry >= 0
        ? FORWARDS
        : isLeading(bot) && isLinedUp(bot, bot.memory.pursuer)
        ? BACKWARDS
        : HOLD,
    patienceSeconds: 8,
    otherwise: FORWARDS,
  },
  "leader-rocket": FROM_BEHIND,
  "rogue-wave": FROM_BEHIND,
  "mine": TRAP,
  "magnetic-mine": TRAP,
  "whirlpool": TRAP,
  "fake-crate": TRAP,
  "shield": defence(DEFENCE.shieldSeconds),
  "jump": defence(DEFENCE.jumpSeconds),
  "boost": {
    choose: (bot) => hasClearRun(bot) ? FORWARDS : HOLD,
    patienceSeconds: 12,
    otherwise: FORWARDS,
  },
};

function defence(seconds: number): Tactic {
  return {
    choose: ({ racer, memory, style }) => {
      const isDue = memory.threatSeconds < seconds + style.reactionSeconds;
      return memory.threatSeconds > 0 && isDue && !isProtected(racer) ? FORWARDS : HOLD;
    },
    patienceSeconds: 25,
    otherwise: FORWARDS,
  };
}

function isLeading({ racer, world }: Bot): boolean {
  return placeAmongRacing(racer, world.racers) === 1;
}

function hasClearRun({ racer: { vehicle, spec }, plan, memory }: Bot): boolean {
  if (vehicle.boostSeconds + vehicle.penaltySeconds + vehicle.airSeconds > 0 || memory.mustDodge) {
    return false;
  }
  let point = plan.here;
  for (let ahead = 0; ahead < CLEAR_RUN.points; ahead++, point = point.next) {
    if (
      point.speedLimit < CLEAR_RUN.paceShare * spec.topSpeedMetresPerSecond || point.route.atRamp
    ) return false;
  }
  return plan.speedLimit > plan.speed;
}

export function usePowerUp(bot: Bot): void {
  const { racer, plan, memory, command } = bot;
  const item = heldItem(racer);
  memory.heldSeconds = item ? memory.heldSeconds + TICK_SECONDS : 0;
  memory.pressSeconds = countDown(memory.pressSeconds);
  memory.threatSeconds = countDown(memory.threatSeconds);
  if (item && memory.pressSeconds === 0 && memory.heldSeconds > PRESS.afterPickUpSeconds) {
    const { choose, patienceSeconds, otherwise } = TACTICS[item];
    const givesUp = memory.heldSeconds > patienceSeconds && memory.bendSide === 0 &&
      !plan.aim.route.atRamp;
    memory.pressedButtons = choose(bot) || (givesUp ? otherwise : HOLD);
    if (memory.pressedButtons) memory.pressSeconds = PRESS.heldSeconds + PRESS.restSeconds;
  }
  if (memory.pressSeconds > PRESS.restSeconds) command.buttons |= memory.pressedButtons;
}
