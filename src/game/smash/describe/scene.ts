// Describes a game of Smash as a `Scene`. Nothing here feeds back into the simulation.

import {
  type Scene,
  type SmashScene,
  STAND_STATES,
  TEAMS,
  type Threat,
  TICKS_PER_SECOND,
  type Vec3,
} from "../../../scene/mod.ts";
import { secondsToContact } from "../../physics/impact.ts";
import { describeBody, describeMotion } from "../../vehicle/describe.ts";
import { headway } from "../../vehicle/vehicle.ts";
import { gadgetOf } from "../gadgets.ts";
import { type Game, isAttacking, isFoe, isSuddenDeath, isWreck, type TeamCar } from "../game.ts";
import { isOpen, type Stand } from "../market.ts";
import { canWreck } from "../rams.ts";
import { inOrder, matchSeconds } from "../result.ts";
import { roundSeconds, secondsLeft, stageOf } from "../rounds.ts";
import { breakingSpeed } from "../stands.ts";
import { describeThings } from "./things.ts";

/** A car threatens what it will pass this near to, this soon. */
const THREAT = {
  toCar: { metres: 6, seconds: 1.3, leastMetresPerSecond: 5 },
  toStand: { metres: 18, seconds: 2 },
};

const AT_REST = new Float64Array(3);

export function describeSmash(game: Game): Scene {
  const { clock, setup, cars, round, track, forecast } = game;
  const seconds = clock.tick / TICKS_PER_SECOND, stage = stageOf(game);
  const order = inOrder(game), bodies = cars.map(describeBody), time = matchSeconds(game);
  const isOpening = stage === "countdown" && round.number === 1;
  return {
    seconds,
    raceSeconds: roundSeconds(game),
    phase: stage === "over" ? "over" : isOpening ? "countdown" : "racing",
    secondsLeft: null,
    secondsToDrop: null,
    laps: 1,
    missedGateLimit: 0,
    sea: track.sea,
    weather: forecast.weatherAt(seconds),
    racers: cars.map((car) => {
      const gadget = gadgetOf(car);
      return {
        name: setup.seats[car.seat].name,
        colour: TEAMS[car.team].colour,
        body: bodies[car.seat],
        motion: describeMotion(car),
        standing: {
          place: order.indexOf(car) + 1,
          status: time === null ? "racing" : "finished",
          lap: 1,
          time,
          lastLapSeconds: null,
          bestLapSeconds: null,
          missedGates: 0,
          penaltySeconds: 0,
          nextGates: [],
          warning: null,
        },
        item: gadget && { name: gadget, count: 1 },
        threats: stage === "playing" ? threatsTo(car, game) : [],
      };
    }),
    things: describeThings(game, bodies),
    smash: describeContest(game),
  };
}

function describeContest(game: Game): SmashScene {
  const { round, stands, cars } = game, stage = stageOf(game);
  const isInRound = ({ stock }: Stand) =>
    !isSuddenDeath(game) || STAND_STATES[stock.state] !== "waiting";
  return {
    round: round.number,
    stage,
    secondsLeft: secondsLeft(game),
    scores: [...round.scores],
    breakingMetresPerSecond: breakingSpeed(game),
    stands: stands.filter(isInRound).map((stand) => ({
      position: [...stand.position] as Vec3,
      points: stand.stock.points,
      state: STAND_STATES[stand.stock.state],
      openingSeconds: stand.stock.openingSeconds,
      isThreatened: stage === "playing" && isOpen(stand) && isThreatened(stand, game),
    })),
    cars: cars.map((car) => {
      const { points, smashes, rams, wreckedSeconds, ramSeconds } = car.progress;
      const side = { team: car.team, isAttacking: isAttacking(car, game) };
      return { ...side, points, smashes, rams, wreckedSeconds, ramSeconds };
    }),
  };
}

function isThreatened({ position }: Stand, game: Game): boolean {
  const { metres, seconds } = THREAT.toStand, stand = { position, velocity: AT_REST };
  return game.cars.some((car) =>
    isAttacking(car, game) && !isWreck(car) &&
    secondsToContact(car.vehicle, stand, metres) < seconds
  );
}

/** Those that could wreck it, and are on course to. */
function threatsTo(car: TeamCar, game: Game): Threat[] {
  const { metres, seconds: soon, leastMetresPerSecond } = THREAT.toCar;
  return game.cars.flatMap((other) => {
    const { vehicle } = other;
    if (!canWreck(other, car, game) || !isFoe(other, car) || !isFoe(car, other)) return [];
    const seconds = secondsToContact(car.vehicle, vehicle, metres);
    const isComing = seconds > 0 && seconds < soon && headway(vehicle) > leastMetresPerSecond;
    return isComing ? { name: "ram", position: [...vehicle.position] as Vec3, seconds } : [];
  }).sort((a, b) => a.seconds - b.seconds);
}
