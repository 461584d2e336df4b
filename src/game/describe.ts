// Describes a race as a `Scene`. Nothing here feeds back into the simulation.

import { type Scene, type Standing, TICKS_PER_SECOND } from "../scene/mod.ts";
import { clamp } from "./exact.ts";
import { describeSea, describeThings, describeThreats, ITEM_MODELS } from "./items/describe.ts";
import { itemIn } from "./items/pocket.ts";
import { CLOSING_SECONDS, hasStarted, isOver, raceSeconds } from "./race/clock.ts";
import { MISSED_GATE_LIMIT } from "./race/gates.ts";
import { isWrongWay } from "./race/progress.ts";
import { isOffCourse } from "./race/rescue.ts";
import { inRaceOrder } from "./race/standings.ts";
import { Status, STATUS_NAMES } from "./race/status.ts";
import type { Racer } from "./racer.ts";
import type { MatchSetup } from "./setup.ts";
import { describeBody, describeMotion, modelsOfFleet, SEAT_COLOURS } from "./vehicle/describe.ts";
import type { World } from "./world.ts";

export function modelsOfRace({ seats, items }: MatchSetup): string[] {
  return [...modelsOfFleet(seats), ...(items.length > 0 ? ITEM_MODELS : [])];
}

export function describeScene(world: World): Scene {
  const { clock, setup, racers } = world;
  const order = inRaceOrder(racers);
  const secondsLeft = (clock.endTick - clock.tick) / TICKS_PER_SECOND;
  const sea = describeSea(world);
  const bodies = racers.map(describeBody);
  return {
    seconds: clock.tick / TICKS_PER_SECOND,
    raceSeconds: raceSeconds(clock),
    phase: isOver(clock) ? "over" : hasStarted(clock) ? "racing" : "countdown",
    secondsLeft: secondsLeft > 0 && secondsLeft <= CLOSING_SECONDS ? secondsLeft : null,
    secondsToDrop: world.rules.secondsToDrop?.(world) ?? null,
    laps: setup.laps,
    missedGateLimit: MISSED_GATE_LIMIT,
    sea,
    weather: world.forecast.weatherAt(clock.tick / TICKS_PER_SECOND),
    racers: racers.map((racer) => ({
      name: setup.seats[racer.seat].name,
      colour: SEAT_COLOURS[racer.seat],
      body: bodies[racer.seat],
      motion: describeMotion(racer, racer.pocket.immuneSeconds > 0),
      standing: describeStanding(racer, order.indexOf(racer) + 1, world),
      item: describeItem(racer),
      threats: describeThreats(racer, world),
    })),
    things: [
      ...describeThings(world, sea, bodies, SEAT_COLOURS),
      ...world.rules.things?.(world) ?? [],
    ],
  };
}

function describeItem({ pocket }: Racer): Scene["racers"][number]["item"] {
  const name = itemIn(pocket);
  return name && { name, count: pocket.count };
}

function describeStanding(racer: Racer, place: number, world: World): Standing {
  const { vehicle, progress } = racer;
  const racing = progress.status === Status.racing;
  const warning = isOffCourse(racer, world)
    ? "off-course"
    : isWrongWay(progress)
    ? "wrong-way"
    : null;
  return {
    place,
    status: STATUS_NAMES[progress.status],
    lap: clamp(progress.lap, 1, world.setup.laps),
    time: progress.finishTime || null,
    lastLapSeconds: progress.lastLap || null,
    bestLapSeconds: progress.bestLap || null,
    missedGates: progress.missedGates,
    penaltySeconds: vehicle.penaltySeconds,
    nextGates: world.track.route.gates[progress.gate].legs.map(({ to }) => to.index),
    warning: racing ? warning : null,
  };
}
