// A race's state, and the fixed order of systems that takes it one tick further.

import { type Command, type Diagnostics, idleCommand, type Scene } from "../../scene/mod.ts";
import { assist } from "../assists/assists.ts";
import { BotMemory } from "../bots/bot.ts";
import { Driver } from "../bots/driver.ts";
import { type DrivingStyle, EXPERT, STYLES } from "../bots/style.ts";
import { describeScene } from "../describe.ts";
import { diagnose } from "../diagnose.ts";
import { EventLog } from "../events.ts";
import { openCrates } from "../items/crates.ts";
import { Field } from "../items/field.ts";
import { recoverFromLand } from "../items/hits.ts";
import { workPocket } from "../items/items.ts";
import { Pocket } from "../items/pocket.ts";
import { stepShots } from "../items/step.ts";
import { Waters } from "../items/waters.ts";
import { announceCountdown, Clock, closeRace, hasStarted, isOver, setTimeLimit } from "./clock.ts";
import { RACE_RULES, type RaceRules } from "../modes/race_rules.ts";
import { lineUp } from "./grid.ts";
import { followProgress, Progress } from "./progress.ts";
import { rescueIfNeeded } from "./rescue.ts";
import { judgeStart } from "./start.ts";
import { Status } from "./status.ts";
import { isManned, type Racer } from "../racer.ts";
import type { MatchSetup } from "../setup.ts";
import { type MatchResult, matchResult } from "../result.ts";
import type { Simulation } from "../simulation.ts";
import { State } from "../state.ts";
import type { Track } from "../track/track.ts";
import { fleetLayout, makeFleet } from "../vehicle/fleet.ts";
import { collideWithRivals } from "../vehicle/rivals.ts";
import { followSlipstream } from "../vehicle/slipstream.ts";
import { stepVehicle } from "../vehicle/step.ts";
import { collideWithTrack } from "../vehicle/walls.ts";
import { conditionsOf } from "../weather/conditions.ts";
import { Forecast } from "../weather/forecast.ts";
import type { World } from "../world.ts";

export class Race implements Simulation, World {
  readonly track: Track;
  readonly state: State;
  readonly clock: Clock;
  readonly racers: Racer[];
  readonly traffic: Racer[];
  readonly field: Field;
  readonly forecast: Forecast;
  readonly waters: Waters;
  readonly events = new EventLog();
  readonly rules: RaceRules;
  readonly #drivers: Driver[];
  /** The command that each seat obeys in the tick being stepped. */
  readonly #obeyed: Command[] = [];
  /** Each player's command is copied here for their assists to work on. */
  readonly #assisted: Command[];

  constructor(readonly setup: MatchSetup, course: Track) {
    this.rules = RACE_RULES[setup.mode];
    const track = this.track = this.rules.lay?.(course) ?? course;
    const count = setup.seats.length;
    const state = new State([
      [Clock, 1],
      ...fleetLayout(setup.seats),
      [Progress, count],
      [Pocket, count],
      [BotMemory, count],
      ...Field.layout(setup, track),
    ]);
    this.state = state;
    [this.clock] = state.all(Clock);
    this.racers = makeFleet(setup.seats, state).map((craft, seat) => ({
      ...craft,
      isPlayer: setup.seats[seat].driver === "player",
      progress: state.all(Progress)[seat],
      pocket: state.all(Pocket)[seat],
    }));
    this.traffic = this.rules.isSolitary ? [] : this.racers;
    this.#assisted = this.racers.map(idleCommand);
    this.field = new Field(state, setup, track);
    this.forecast = new Forecast(conditionsOf(setup, track.data.usual), setup.seed, track.sea);
    this.waters = new Waters(track.sea);
    this.waters.refresh(this);
    this.#drivers = this.racers.map((racer) => {
      const { driver } = setup.seats[racer.seat];
      const style = driver === "player" ? EXPERT : STYLES[driver];
      return new Driver(racer, this, state.all(BotMemory)[racer.seat], style);
    });
    setTimeLimit(this);
    lineUp(this);
  }

  get isOver(): boolean {
    return isOver(this.clock);
  }

  step(commands: readonly Command[]): void {
    const { racers, clock, events } = this;
    events.begin(++clock.tick);
    announceCountdown(this);
    const started = hasStarted(clock);
    const hasItems = this.setup.items.length > 0;
    this.waters.refresh(this);

    for (let seat = 0; seat < racers.length; seat++) {
      this.#obeyed[seat] = this.#commandFor(racers[seat], commands);
      followSlipstream(racers[seat], this.traffic);
    }
    for (let seat = 0; seat < racers.length; seat++) {
      const racer = racers[seat];
      if (hasItems) workPocket(racer, this.#obeyed[seat], this);
      const isByHand = isManned(racer, commands) && racer.progress.status === Status.racing;
      // A good start is earned by hand, whatever the assists do with the throttle.
      if (!started) judgeStart(racer, isByHand ? commands[seat] : this.#obeyed[seat], this);
      stepVehicle(racer, this.#obeyed[seat], this, !started ? "held" : isByHand ? "player" : "bot");
    }
    if (!started) return;

    collideWithRivals(this.traffic, this);
    for (let seat = 0; seat < racers.length; seat++) {
      const racer = racers[seat];
      collideWithTrack(racer, this);
      recoverFromLand(racer, this);
      followProgress(racer, this);
      rescueIfNeeded(racer, this.#obeyed[seat], this);
    }
    stepShots(this);
    openCrates(this);
    this.rules.step?.(this);
    closeRace(this, commands);
  }

  scene(): Scene {
    return describeScene(this);
  }

  result(): MatchResult {
    return matchResult(this);
  }

  diagnostics(): Diagnostics {
    return diagnose(this);
  }

  statusOf(seat: number): number {
    return this.racers[seat].progress.status;
  }

  autopilot(seat: number, style: DrivingStyle = EXPERT): Driver {
    const [memory] = new State([[BotMemory, 1]]).all(BotMemory);
    return new Driver(this.racers[seat], this, memory, style);
  }

  /** The bot in a seat that is not a player's. */
  botDriving(seat: number): Driver | undefined {
    return this.racers[seat].isPlayer ? undefined : this.#drivers[seat];
  }

  #commandFor(racer: Racer, commands: readonly Command[]): Command {
    const { seat, progress } = racer;
    return isManned(racer, commands) && progress.status === Status.racing
      ? assist(Object.assign(this.#assisted[seat], commands[seat]), racer, this)
      : this.#drivers[seat].drive();
  }
}
