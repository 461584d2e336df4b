// A bot at the wheel. It plans twice a second, looks about it as often as its skill allows, and
// steers in every tick.

import { Button, type Command, idleCommand, type Point, TRIGGER_MAX } from "../../../scene/mod.ts";
import { StateMachine } from "../../bots/state_machine.ts";
import type { Game, TeamCar } from "../game.ts";
import { isUp } from "../market.ts";
import { roundSeconds } from "../rounds.ts";
import { ATTACKING } from "./attack.ts";
import { type Bot, type Memory, standOf, whim } from "./bot.ts";
import { chooseStand } from "./choice.ts";
import { DEFENDING } from "./defence.ts";
import { wantsGadget } from "./gadgetry.ts";
import { workHelm } from "./helm.ts";
import type { Planner } from "./planner.ts";
import { CALLING_FOR_RESCUE, noteHeadway, REVERSING } from "./recovery.ts";
import { HABITS, type Habits } from "./skills.ts";
import { cornersOf } from "./way.ts";

const PLAN_TICKS = 30;

/** It opens the throttle up to this long before the signal, so some of its starts are good ones. */
const REVVING_SECONDS = 1.2;

const MACHINE = new StateMachine<Bot>([
  CALLING_FOR_RESCUE,
  REVERSING,
  { ...ATTACKING, finish: workHelm },
  { ...DEFENDING, finish: workHelm },
]);

export class Driver implements Bot {
  readonly command = idleCommand();
  readonly habits: Habits;

  constructor(
    readonly car: TeamCar,
    readonly game: Game,
    readonly memory: Memory,
    readonly memories: readonly Memory[],
    readonly planner: Planner,
  ) {
    const { driver } = game.setup.seats[car.seat];
    this.habits = HABITS[driver === "player" ? "expert" : driver];
  }

  get state(): string {
    const name = MACHINE.describe(this.memory);
    return this.isWaiting ? `${name}/waiting` : name;
  }

  /** Whether it means to stand still. */
  get isWaiting(): boolean {
    return this.memory.speedLimit === 0;
  }

  path(): Point[] {
    return cornersOf(this);
  }

  drive(): Command {
    const { command, memory, game, car, habits } = this, { tick } = game.clock;
    command.moveX =
      command.throttle =
      command.brake =
      command.buttons =
        0;
    const seconds = roundSeconds(game);
    if (seconds < 0) {
      if (-seconds < REVVING_SECONDS * whim(this, game.round.number)) {
        command.throttle = TRIGGER_MAX;
      }
      return command;
    }
    // It has been put somewhere else, or has only now been given the wheel.
    const isAfresh = memory.teleportsSeen !== car.vehicle.teleports ||
      tick - memory.lookTick > habits.lookTicks;
    if (isAfresh) {
      memory.numbers.fill(0);
      memory.teleportsSeen = car.vehicle.teleports;
    }
    // Seats take turns, so that no one tick bears all the thinking.
    if (isAfresh || (tick + car.seat) % habits.lookTicks === 0) this.#look();
    MACHINE.act(this, memory);
    noteHeadway(this);
    if (memory.lookTick === tick && wantsGadget(this)) command.buttons |= Button.item;
    return command;
  }

  #look(): void {
    const { memory, game: { clock: { tick } } } = this;
    memory.lookTick = tick;
    if (tick - memory.planTick >= PLAN_TICKS || !isUp(standOf(this))) {
      memory.planTick = tick;
      chooseStand(this);
      this.planner.plan(this);
    }
    MACHINE.decide(this, memory);
  }
}
