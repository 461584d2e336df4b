// A heist's state, and the fixed order of systems that takes it one tick further.

import { type Command, type Diagnostics, idleCommand, type Scene } from "../../scene/mod.ts";
import { EventLog } from "../events.ts";
import { Clock, isOver } from "../race/clock.ts";
import { isManned } from "../racer.ts";
import { randomSource } from "../random.ts";
import type { MatchResult } from "../result.ts";
import type { MatchSetup } from "../setup.ts";
import type { Autopilot, Simulation } from "../simulation.ts";
import { State } from "../state.ts";
import type { Track } from "../track/track.ts";
import { conditionsOf } from "../weather/conditions.ts";
import { Forecast } from "../weather/forecast.ts";
import { ThiefMemory } from "./bot/memory.ts";
import { Planner } from "./bot/planner.ts";
import { Schemer } from "./bot/schemer.ts";
import { ThiefBot } from "./bot/thief_bot.ts";
import { describeHeist } from "./describe/scene.ts";
import { diagnoseHeist } from "./describe/diagnose.ts";
import { Figure } from "./figure.ts";
import { Guard, Wits } from "./guards/guard.ts";
import { postGuard, stepGuard } from "./guards/step.ts";
import { type Job, Takings } from "./job.ts";
import { Coin, pickLock, takeCoins } from "./loot.ts";
import { closeHeist, heistResult, LAST_TICK, START_TICK } from "./outcome.ts";
import { Site } from "./site.ts";
import { freeIfHelped, isAtLarge, lineUp, Lot, moveThief, type Thief } from "./thief.ts";
import { stepTools, Tool, workPocket } from "./tools.ts";

const HANDS_OFF = idleCommand();
const PATROL_STREAM = 1 << 20;

export class Heist implements Simulation, Job {
  readonly state: State;
  readonly clock: Clock;
  readonly events = new EventLog();
  readonly site: Site;
  readonly takings: Takings;
  readonly thieves: Thief[];
  readonly guards: Guard[];
  readonly coins: Coin[];
  readonly tools: Tool[];
  readonly #forecast: Forecast;
  readonly #planner: Planner;
  /** By seat, since a player's may be handed to its bot in any tick. */
  readonly #bots: ThiefBot[];
  /** The command that each seat obeys in the tick being stepped. */
  readonly #obeyed: Command[] = [];

  constructor(readonly setup: MatchSetup, readonly track: Track) {
    const site = this.site = Site.of(track), { level } = site;
    const count = setup.seats.length;
    const state = this.state = new State([
      [Clock, 1],
      [Takings, 1],
      [Figure, count + level.guards.length],
      [Lot, count],
      [ThiefMemory, count],
      [Wits, level.guards.length],
      [Coin, level.coins.length],
      [Tool, level.pickups.length],
    ]);
    [this.clock] = state.all(Clock);
    [this.takings] = state.all(Takings);
    this.coins = state.all(Coin);
    this.tools = state.all(Tool);
    const figures = state.all(Figure);
    this.thieves = state.all(Lot).map((lot, seat) => (
      { seat, isPlayer: setup.seats[seat].driver === "player", figure: figures[seat], lot }
    ));
    this.guards = state.all(Wits).map((wits, index) =>
      new Guard(
        index,
        figures[count + index],
        wits,
        site.beatOf(index),
        level.guards[index].sight,
        this,
      )
    );
    this.#forecast = new Forecast(conditionsOf(setup, track.data.usual), setup.seed, track.sea);
    this.#planner = new Planner(this);
    this.#bots = state.all(ThiefMemory).map((memory, seat) => this.#makeBot(seat, memory));
    this.clock.endTick = LAST_TICK;
    for (const thief of this.thieves) lineUp(thief, this);
    const random = randomSource(setup.seed, PATROL_STREAM);
    for (const guard of this.guards) postGuard(guard, random());
  }

  step(commands: readonly Command[]): void {
    const { clock, events, thieves, guards } = this;
    const isOn = clock.tick >= START_TICK && !isOver(clock);
    for (let seat = 0; seat < thieves.length; seat++) {
      this.#obeyed[seat] = isOn && isAtLarge(thieves[seat])
        ? this.#commandFor(seat, commands)
        : HANDS_OFF;
    }
    events.begin(++clock.tick);
    if (clock.tick === START_TICK) events.add("countdown", 0);

    for (let seat = 0; seat < thieves.length; seat++) {
      const thief = thieves[seat];
      thief.lot.exposure = 0;
      moveThief(thief, this.#obeyed[seat], this);
      if (!isOn) continue;
      freeIfHelped(thief, this);
      if (!isAtLarge(thief)) continue;
      workPocket(thief, this.#obeyed[seat], this);
      takeCoins(thief, this);
      pickLock(thief, this);
    }
    stepTools(this);
    for (let index = 0; index < guards.length; index++) stepGuard(guards[index]);
    if (isOn) closeHeist(this);
  }

  scene(): Scene {
    return describeHeist(this, this.track.sea, this.#forecast);
  }

  result(): MatchResult {
    return heistResult(this, this.state.hash());
  }

  diagnostics(): Diagnostics {
    const botStates = this.thieves.map(({ seat, isPlayer }) =>
      isPlayer ? null : this.#bots[seat].state
    );
    return { lines: diagnoseHeist(this), botStates };
  }

  statusOf(seat: number): number {
    return this.thieves[seat].lot.status;
  }

  autopilot(seat: number): Autopilot {
    return this.#makeBot(seat, new State([[ThiefMemory, 1]]).all(ThiefMemory)[0]);
  }

  #commandFor(seat: number, commands: readonly Command[]): Command {
    return isManned(this.thieves[seat], commands) ? commands[seat] : this.#bots[seat].drive();
  }

  #makeBot(seat: number, memory: ThiefMemory): ThiefBot {
    const { driver } = this.setup.seats[seat];
    const skill = driver === "player" ? "expert" : driver;
    return new ThiefBot(new Schemer(this.thieves[seat], this, memory, skill, this.#planner));
  }
}
