// A game of Smash: its state, and the fixed order of systems that takes it one tick further.

import {
  Button,
  type Command,
  type Diagnostics,
  idleCommand,
  type Scene,
} from "../../scene/mod.ts";
import { assistThrottle } from "../assists/assists.ts";
import type { Wheeled } from "../car/chassis.ts";
import { EventLog } from "../events.ts";
import { Crates } from "../items/field.ts";
import { Pocket } from "../items/pocket.ts";
import { announceCountdown, Clock, isOver } from "../race/clock.ts";
import { judgeStart } from "../race/start.ts";
import { Status } from "../race/status.ts";
import { isManned } from "../racer.ts";
import { seedCounter } from "../random.ts";
import type { MatchResult } from "../result.ts";
import type { MatchSetup } from "../setup.ts";
import type { Autopilot, Simulation } from "../simulation.ts";
import { State } from "../state.ts";
import type { Track } from "../track/track.ts";
import type { Arena } from "../vehicle/craft.ts";
import { fleetLayout, makeFleet } from "../vehicle/fleet.ts";
import { collideWithRivals, type RamListener } from "../vehicle/rivals.ts";
import { followSlipstream } from "../vehicle/slipstream.ts";
import { stepVehicle } from "../vehicle/step.ts";
import { collideWithTrack } from "../vehicle/walls.ts";
import { conditionsOf } from "../weather/conditions.ts";
import { Forecast } from "../weather/forecast.ts";
import { Memory } from "./bot/bot.ts";
import { Driver } from "./bot/driver.ts";
import { Planner } from "./bot/planner.ts";
import { diagnoseSmash } from "./describe/diagnose.ts";
import { describeSmash } from "./describe/scene.ts";
import { openCrates, workGadget } from "./gadgets.ts";
import { type Game, isWreck, Progress, Round, type TeamCar } from "./game.ts";
import { Hazard, hitHazards, MOST_HAZARDS } from "./hazards.ts";
import { makeStands, openStands, type Stand, Stock } from "./market.ts";
import { judgeRam } from "./rams.ts";
import { smashResult } from "./result.ts";
import {
  beginRound,
  endBreakIfDue,
  endRoundIfDue,
  LAST_TICK,
  roundSeconds,
  stageOf,
} from "./rounds.ts";
import { bringBack } from "./spawns.ts";
import { hitStands } from "./stands.ts";
import { Streets } from "./streets.ts";

const RANDOM_STREAM = 0x5a54;

/** What a wreck obeys, and every car once the whistle has gone. */
const PULLING_UP = { ...idleCommand(), buttons: Button.drift };

export class Smash implements Simulation, Game {
  readonly state: State;
  readonly clock: Clock;
  readonly events = new EventLog();
  readonly forecast: Forecast;
  readonly waters: Arena["waters"];
  readonly streets: Streets;
  readonly round: Round;
  readonly cars: TeamCar[];
  readonly stands: Stand[];
  readonly crates: Crates;
  readonly hazards: Hazard[];
  readonly #planner: Planner;
  readonly #drivers: Driver[];
  /** The command that each seat obeys in the tick being stepped. */
  readonly #obeyed: Command[] = [];
  /** Each player's command is copied here for their assists to work on. */
  readonly #assisted: Command[];

  constructor(readonly setup: MatchSetup, readonly track: Track) {
    const { seats, items, seed } = setup, { stands } = track.data.town!;
    const state = this.state = new State([
      [Clock, 1],
      [Round, 1],
      ...fleetLayout(seats),
      [Progress, seats.length],
      [Pocket, seats.length],
      [Memory, seats.length],
      [Stock, stands.length],
      [Hazard, items.length > 0 ? MOST_HAZARDS : 0],
      ...Crates.layout(setup, track),
    ]);
    [this.clock] = state.all(Clock);
    [this.round] = state.all(Round);
    this.forecast = new Forecast(conditionsOf(setup, track.data.usual), seed, track.sea);
    this.waters = { sea: track.sea, swell: track.sea };
    this.streets = Streets.of(track);
    const teams = seats.map(({ team }, seat) => team ?? seat % 2);
    this.cars = makeFleet(seats, state).map((craft, seat) => ({
      ...craft as Wheeled,
      team: teams[seat],
      rank: teams.slice(0, seat).filter((team) => team === teams[seat]).length,
      isPlayer: seats[seat].driver === "player",
      progress: state.all(Progress)[seat],
      pocket: state.all(Pocket)[seat],
    }));
    this.stands = makeStands(state.all(Stock), seed, track);
    this.crates = new Crates(state, setup, track);
    this.hazards = state.all(Hazard);
    this.#planner = new Planner(this);
    this.#drivers = state.all(Memory).map((memory, seat) => this.#makeDriver(seat, memory));
    this.#assisted = seats.map(idleCommand);
    this.clock.endTick = LAST_TICK;
    this.round.randomCounter = seedCounter(seed, RANDOM_STREAM);
    beginRound(this);
  }

  step(commands: readonly Command[]): void {
    const { cars, clock, round, events } = this;
    const stage = stageOf(this), isHeld = stage === "countdown", isInPlay = stage === "playing";
    for (let seat = 0; seat < cars.length; seat++) {
      const isDriven = (isHeld || isInPlay) && !isWreck(cars[seat]);
      this.#obeyed[seat] = isDriven ? this.#commandFor(cars[seat], commands) : PULLING_UP;
      followSlipstream(cars[seat], cars);
    }
    events.begin(++clock.tick);
    announceCountdown(this, round.startTick);

    for (let seat = 0; seat < cars.length; seat++) {
      const car = cars[seat], command = this.#obeyed[seat], isByHand = isManned(car, commands);
      workGadget(car, command, this);
      if (isHeld) judgeStart(car, isByHand ? commands[seat] : command, this, round.startTick);
      stepVehicle(car, command, this, isHeld ? "held" : isByHand ? "player" : "bot");
    }
    if (isHeld) return;

    collideWithRivals(cars, this, isInPlay ? this.#onRam : undefined);
    hitHazards(this);
    hitStands(this, isInPlay);
    for (let seat = 0; seat < cars.length; seat++) {
      collideWithTrack(cars[seat], this);
      if (isInPlay) bringBack(cars[seat], this.#obeyed[seat], this);
    }
    if (stage === "break") endBreakIfDue(this);
    if (!isInPlay) return;
    openStands(this);
    openCrates(this);
    endRoundIfDue(this);
  }

  scene(): Scene {
    return describeSmash(this);
  }

  result(): MatchResult {
    return smashResult(this, this.state.hash());
  }

  diagnostics(): Diagnostics {
    return diagnoseSmash(this, this.#drivers);
  }

  statusOf(): number {
    return isOver(this.clock) ? Status.finished : Status.racing;
  }

  autopilot(seat: number): Autopilot {
    return this.#makeDriver(seat, new State([[Memory, 1]]).all(Memory)[0]);
  }

  readonly #onRam: RamListener<TeamCar> = (a, b, closing, normal) =>
    judgeRam(a, b, closing, normal, this);

  #makeDriver(seat: number, memory: Memory): Driver {
    return new Driver(this.cars[seat], this, memory, this.state.all(Memory), this.#planner);
  }

  #commandFor(car: TeamCar, commands: readonly Command[]): Command {
    const { seat, assists } = car;
    if (!isManned(car, commands)) return this.#drivers[seat].drive();
    const command = Object.assign(this.#assisted[seat], commands[seat]);
    assistThrottle(command, assists, roundSeconds(this));
    return command;
  }
}
