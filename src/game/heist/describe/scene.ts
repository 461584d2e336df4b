// Describes a heist as a `Scene`. Nothing here feeds back into the simulation.

import {
  GAITS,
  type HeistScene,
  type Lantern,
  type Racer,
  type Scene,
  type Sea,
  TICKS_PER_SECOND,
} from "../../../scene/mod.ts";
import { CLOSING_SECONDS, isOver } from "../../race/clock.ts";
import { STATUS_NAMES } from "../../race/status.ts";
import { seatColour } from "../../vehicle/describe.ts";
import type { Forecast } from "../../weather/forecast.ts";
import type { Guard } from "../guards/guard.ts";
import { stateOf } from "../guards/step.ts";
import type { Job } from "../job.ts";
import { heistSeconds, inOrder, START_TICK, timeOf } from "../outcome.ts";
import { suspicionOf, type Thief } from "../thief.ts";
import { toolIn } from "../tools.ts";
import { bodyOf, positionOf, velocityOf } from "./bodies.ts";
import { describeThings, guardId } from "./things.ts";

const LANTERN_HEIGHT_METRES = 1.1;

export function describeHeist(job: Job, sea: Sea, forecast: Forecast): Scene {
  const { clock, thieves, guards, tools } = job;
  const seconds = clock.tick / TICKS_PER_SECOND;
  const secondsLeft = (clock.endTick - clock.tick) / TICKS_PER_SECOND;
  const order = inOrder(thieves);
  return {
    seconds,
    raceSeconds: heistSeconds(clock),
    phase: isOver(clock) ? "over" : clock.tick > START_TICK ? "racing" : "countdown",
    secondsLeft: secondsLeft > 0 && secondsLeft <= CLOSING_SECONDS ? secondsLeft : null,
    secondsToDrop: null,
    laps: 1,
    missedGateLimit: 0,
    sea,
    weather: forecast.weatherAt(seconds),
    racers: thieves.map((thief) => describeThief(thief, order.indexOf(thief) + 1, job)),
    things: describeThings(job),
    lanterns: guards.map(lanternOf),
    clouds: tools.flatMap((tool) =>
      tool.metres > 0 ? { position: positionOf(tool), metres: tool.metres } : []
    ),
    heist: describeJob(job),
  };
}

function describeThief(thief: Thief, place: number, job: Job): Racer {
  const { seat, figure, lot } = thief;
  const item = toolIn(thief, job);
  const time = timeOf(thief, job);
  return {
    name: job.setup.seats[seat].name,
    colour: seatColour(seat),
    body: bodyOf(figure, "thief"),
    motion: {
      velocity: velocityOf(figure),
      throttle: 0,
      wetness: 0,
      drift: 0,
      boost: 0,
      boostLevel: 0,
      boosting: false,
      slipstream: 0,
      immune: lot.graceSeconds > 0,
      teleports: 0,
      statureMetres: lot.statureMetres,
    },
    standing: {
      place,
      status: STATUS_NAMES[lot.status],
      lap: 1,
      time,
      lastLapSeconds: time,
      bestLapSeconds: time,
      missedGates: 0,
      penaltySeconds: 0,
      nextGates: [],
      warning: null,
    },
    item: item && { name: item, count: 1 },
    threats: [],
  };
}

function lanternOf(guard: Guard): Lantern {
  const { aheadX, aheadZ, leastCosine, metres, wits: { alarm } } = guard;
  const position = positionOf(guard);
  position[1] += LANTERN_HEIGHT_METRES;
  return { id: guardId(guard), position, aheadX, aheadZ, leastCosine, metres, alarm };
}

function describeJob(job: Job): HeistScene {
  const { thieves, guards, coins, takings: { bonusSeconds, lock, dimSeconds }, site } = job;
  return {
    thieves: thieves.map((thief) => {
      const { gait, coins, exposure, isHeld, freeing } = thief.lot;
      const suspicion = suspicionOf(thief, job);
      return { gait: GAITS[gait], coins, exposure, suspicion, isHeld: isHeld === 1, freeing };
    }),
    guards: guards.map((guard) => ({
      id: guardId(guard),
      position: positionOf(guard),
      state: stateOf(guard),
      suspicion: thieves.map(({ seat }) => guard.wits.suspicion[seat]),
    })),
    coinCount: coins.length,
    bonusSeconds,
    chest: site.level.chest.at,
    lock,
    dimSeconds,
  };
}
