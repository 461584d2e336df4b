// A bot. It sees what a player could, and drives through the same `Command`.

import { type Command, idleCommand, type Point } from "../../scene/mod.ts";
import { hasStarted } from "../race/clock.ts";
import type { Racer } from "../racer.ts";
import { randomSource } from "../random.ts";
import type { World } from "../world.ts";
import type { Bot, BotMemory } from "./bot.ts";
import { DrivingLine } from "./driving_line.ts";
import { cornering, workHelm } from "./helm.ts";
import { followLine } from "./pursuit.ts";
import { freeIfStuck } from "./recovery.ts";
import type { DrivingStyle } from "./style.ts";
import { avoidTraffic } from "./traffic.ts";

export class Driver {
  readonly #bot: Bot;
  readonly #command = idleCommand();

  constructor(racer: Racer, world: World, memory: BotMemory, style: DrivingStyle) {
    const line = new DrivingLine(
      world.track.route,
      cornering(racer.spec, style),
      style,
      randomSource(world.setup.seed, racer.seat + 1),
    );
    const [here] = line.points;
    const plan = { here, aim: here, turn: 0, leastTurn: 0, mostTurn: 0, speedLimit: 0 };
    this.#bot = { racer, world, style, line, memory, plan };
  }

  /** What it is doing, for the debug overlay. */
  get state(): string {
    return "racing";
  }

  /** The next `count` points of its line, for the debug overlay. */
  lineAhead(count: number): Point[] {
    let point = this.#bot.plan.here;
    return Array.from({ length: count }, () => [(point = point.next).x, point.z]);
  }

  /** This tick's command. The object is reused by the next call. */
  drive(): Command {
    const bot = this.#bot;
    followLine(bot);
    avoidTraffic(bot);
    workHelm(bot, this.#command);
    if (hasStarted(bot.world.clock)) freeIfStuck(bot, this.#command);
    return this.#command;
  }
}
