// Describes the state as a `Scene`. Nothing here feeds back into the simulation.

import {
  type Body,
  type Colour,
  colourFromHex,
  type Motion,
  type Scene,
  type Standing,
  TICKS_PER_SECOND,
  type Vec3,
} from "../scene/mod.ts";
import { groundSpeed } from "./vehicle/vehicle.ts";
import { boostMeter } from "./boat/drift.ts";
import type { BoatName } from "./boat/specs.ts";
import { stuntRotation } from "./boat/stunts.ts";
import { clamp, cosine, sine } from "./exact.ts";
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
import type { World } from "./world.ts";

/** By seat. None is the colour of the sea, and the first eight stand out on navy and apart. */
// deno-fmt-ignore
const COLOURS = [
  "#f5332b", "#ffe018", "#a240d0", "#3ecc5c", "#ff8f0e", "#ff94d8", "#3f7bff", "#f7f4ec",
  "#c8f02a", "#a3182f", "#2e3140", "#0f8f5a", "#ffab91", "#5b2a9e", "#b9772e", "#c9a6ff",
  "#d81bc9", "#7d8a1c", "#9fb2c4", "#16307a", "#ffe98a", "#6b3d24", "#8ff0c0", "#e0566f",
].map(colourFromHex);

const LEAN_TURNS = 0.055;
const MOTOR_SWING_TURNS = 0.07;

export function seatColour(seat: number): Colour {
  return COLOURS[seat];
}

/** A boat at rest at the origin, with its pilot, its motor and the seat's number. */
export function showroomBody(vehicle: BoatName, seat: number): Body {
  return {
    model: vehicle,
    position: [0, 0, 0],
    rotation: [0, 0, 0, 1],
    parts: partsOf(seat, 0, 0),
  };
}

export function modelsOfRace({ seats, items }: MatchSetup): string[] {
  const boats = seats.flatMap(({ vehicle }, seat) => [vehicle, numberModel(seat)]);
  return ["pilot", "motor", ...boats, ...(items.length > 0 ? ITEM_MODELS : [])];
}

function numberModel(seat: number): string {
  return `number-${seat + 1}`;
}

export function describeScene(world: World): Scene {
  const { clock, setup, racers } = world;
  const order = inRaceOrder(racers);
  const secondsLeft = (clock.endTick - clock.tick) / TICKS_PER_SECOND;
  const sea = describeSea(world);
  const bodies = racers.map((racer) => describeBody(racer, setup.seats[racer.seat].vehicle));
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
      colour: COLOURS[racer.seat],
      body: bodies[racer.seat],
      motion: describeMotion(racer),
      standing: describeStanding(racer, order.indexOf(racer) + 1, world),
      item: describeItem(racer),
      threats: describeThreats(racer, world),
    })),
    things: describeThings(world, sea, bodies, COLOURS),
  };
}

function describeBody(racer: Racer, model: string): Body {
  const { vehicle, spec, seat } = racer;
  const pace = Math.min(1, groundSpeed(vehicle) / spec.topSpeedMetresPerSecond);
  const lean = clamp(vehicle.rudder + vehicle.drift * 0.6, -1.4, 1.4) * LEAN_TURNS *
    (0.4 + 0.6 * pace);
  const swing = vehicle.rudder * MOTOR_SWING_TURNS;
  return {
    model,
    position: [...vehicle.position] as Vec3,
    rotation: stuntRotation(racer),
    parts: partsOf(seat, lean, swing),
  };
}

/** The pilot's lean and the motor's swing are in turns. */
function partsOf(seat: number, lean: number, swing: number): Body["parts"] {
  return [
    { model: "pilot", socket: "pilot", rotation: [0, 0, -sine(lean / 2), cosine(lean / 2)] },
    { model: "motor", socket: "motor", rotation: [0, sine(swing / 2), 0, cosine(swing / 2)] },
    { model: numberModel(seat), socket: "number", rotation: [0, 0, 0, 1] },
  ];
}

function describeItem({ pocket }: Racer): Scene["racers"][number]["item"] {
  const name = itemIn(pocket);
  return name && { name, count: pocket.count };
}

function describeMotion({ vehicle, pocket }: Racer): Motion {
  return {
    velocity: [...vehicle.velocity] as Vec3,
    throttle: vehicle.throttle,
    wetness: vehicle.wetness,
    drift: vehicle.drift,
    ...boostMeter(vehicle),
    boosting: vehicle.boostSeconds > 0,
    slipstream: vehicle.slipstream,
    immune: vehicle.ghostSeconds + pocket.immuneSeconds > 0,
    teleports: vehicle.teleports,
  };
}

function describeStanding({ vehicle, progress }: Racer, place: number, world: World): Standing {
  const racing = progress.status === Status.racing;
  const warning = isOffCourse(progress) ? "off-course" : isWrongWay(progress) ? "wrong-way" : null;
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
