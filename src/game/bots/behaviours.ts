// Everything that a racing bot can be doing, the most urgent first.

import { RUNNING_WIDE } from "./bends.ts";
import type { Bot } from "./bot.ts";
import { DODGING } from "./dodging.ts";
import { FETCHING_A_CRATE } from "./foraging.ts";
import { AIMING_A_ROCKET } from "./gunnery.ts";
import { workHelm } from "./helm.ts";
import { changeLane } from "./pursuit.ts";
import { OVERTAKING, SLIPSTREAMING } from "./racecraft.ts";
import { RECOVERING } from "./recovery.ts";
import { ROLLING, WAITING } from "./showing_off.ts";
import { type Behaviour, StateMachine } from "./state_machine.ts";
import { usePowerUp } from "./tactics.ts";
import { avoidTraffic } from "./traffic.ts";
import { turnBackIfPast } from "./turning_back.ts";

/** Its children change the plan, and it carries the plan out. */
const RACING: Behaviour<Bot> = {
  name: "racing",
  finish: (bot) => {
    changeLane(bot);
    if (bot.world.rules.isOpenCountry) turnBackIfPast(bot);
    avoidTraffic(bot);
    workHelm(bot);
    usePowerUp(bot);
  },
  children: [
    ROLLING,
    DODGING,
    RUNNING_WIDE,
    FETCHING_A_CRATE,
    AIMING_A_ROCKET,
    OVERTAKING,
    SLIPSTREAMING,
    {
      name: "cruising",
    },
  ],
};

export const RACER_MIND = new StateMachine([WAITING, RECOVERING, RACING]);
