// A bot. It sees what a player could, and drives through the same `Command`. It steers in every
// tick, but looks about and changes its mind only now and then, each seat in a tick of its own.

import { type Command, idleCommand, type Point } from "../../scene/mod.ts";
import { hasStarted } from "../race/clock.ts";
import type { Racer } from "../racer.ts";
import { randomSource } from "../random.ts";
import type { World } from "../world.ts";
import { RACER_MIND } from "./behaviours.ts";
import { countBends } from "./bends.ts";
import { type Bot, type BotMemory, Plan } from "./bot.ts";
import { spotHazards, spotThreat } from "./dodging.ts";
import { feelOf } from "./feel.ts";
import { spotCrate } from "./foraging.ts";
import { legsTaken, traceLine } from "./given_line.ts";
import { spotTargets } from "./gunnery.ts";
import { nerveOf } from "./nerve.ts";
import { chooseLegs, drawLine } from "./own_line.ts";
import { followLine } from "./pursuit.ts";
import { spotRivals } from "./racecraft.ts";
import { noteHeadway } from "./recovery.ts";
import { type DrivingStyle, faithful } from "./style.ts";

export class Driver {
  readonly #bot: Bot;

  constructor(racer: Racer, world: World, memory: BotMemory, style: DrivingStyle) {
    const { setup, track, rules } = world;
    const places = setup.seats[racer.seat].line;
    const random = randomSource(setup.seed, racer.seat + 1);
    const chance = rules.isOpenCountry ? style.strayChance : style.shortCutChance;
    const legs = places ? legsTaken(track.route, places) : chooseLegs(track.route, chance, random);
    const ownLine = drawLine(track, legs, style, random);
    const givenLine = places && traceLine(track, places, ownLine);
    const nerve = nerveOf(racer, style, random());
    ownLine.measure(nerve);
    givenLine?.measure(nerve);
    this.#bot = {
      racer,
      world,
      style: places ? faithful(style) : style,
      ownLine,
      givenLine,
      memory,
      plan: new Plan(ownLine.points[0], feelOf(racer)),
      command: idleCommand(),
    };
  }

  /** What it is doing, such as "racing/overtaking", for the debug overlay. */
  get state(): string {
    return RACER_MIND.describe(this.#bot.memory);
  }

  /** The next `count` points of its line, for the debug overlay. */
  lineAhead(count: number): Point[] {
    let point = this.#bot.plan.here;
    return Array.from({ length: count }, () => [(point = point.next).x, point.z]);
  }

  /** This tick's command. The object is reused by the next call. */
  drive(): Command {
    const bot = this.#bot;
    const { racer, world: { clock }, style, memory, command } = bot;
    followLine(bot);
    if (hasStarted(clock)) noteHeadway(bot);
    if ((clock.tick + racer.seat) % style.glanceTicks === 0 || memory.state === 0) {
      lookAbout(bot);
      RACER_MIND.decide(bot, memory);
    }
    command.buttons = 0;
    RACER_MIND.act(bot, memory);
    return command;
  }
}

function lookAbout(bot: Bot): void {
  countBends(bot);
  spotRivals(bot);
  spotTargets(bot);
  spotCrate(bot);
  spotHazards(bot);
  spotThreat(bot);
}
