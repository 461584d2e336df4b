// What the steps of a bot's thinking share.

import type { Command } from "../../scene/mod.ts";
import type { Hazard } from "../items/senses.ts";
import type { Racer } from "../racer.ts";
import { scramble } from "../random.ts";
import { component, type InstanceOf } from "../state.ts";
import type { World } from "../world.ts";
import type { DrivingLine, LinePoint } from "./driving_line.ts";
import type { Feel } from "./feel.ts";
import type { DrivingStyle } from "./style.ts";

/** A lane is so many metres to the right of its line. A seat of -1 is nobody. */
export const BotMemory = component({
  state: 1,
  stateSeconds: 1,

  /** The turn that it has lately asked for, in radians a second. */
  intendedTurn: 1,
  lane: 1,

  /** What it saw at its last glance: a bit for each seat close by, and the next rival ahead. */
  neighbours: 1,
  leader: 1,
  leaderMetres: 1,
  leaderLane: 1,
  passingSide: 1,
  /** The crate that it wants. */
  seesCrate: 1,
  crateX: 1,
  crateZ: 1,
  crateLane: 1,
  crateDetourMetres: 1,
  /** The way past whatever is in its path, and the next hazard: to its left (-1), right or none. */
  mustDodge: 1,
  safeLane: 1,
  hazardSide: 1,
  hazardX: 1,
  hazardZ: 1,
  hazardHalfWidth: 1,
  /** Until something hits it, or 0 if it has seen nothing coming. */
  threatSeconds: 1,
  /** Whom it would shoot at, in front and behind. */
  quarry: 1,
  pursuer: 1,

  /** How long it has held its power-up, the buttons that use it, and how long that has to go. */
  heldSeconds: 1,
  pressedButtons: 1,
  pressSeconds: 1,

  /** Counts the bends, and the straights between them. Its luck changes with each. */
  stretch: 1,
  bendSide: 1,
  /** 1 once it has made a mess of this stretch. */
  blundered: 1,

  slowSeconds: 1,
  /** How far it had come when it last made headway, and how long ago that was. */
  markMetres: 1,
  stuckSeconds: 1,
  teleportsSeen: 1,
  /** After coming to grief on somebody else's line, it keeps to its own for this long. */
  warySeconds: 1,
});

export type BotMemory = InstanceOf<typeof BotMemory>;

/** What it means to do. Worked out afresh in every tick, so it is no part of the state. */
export class Plan {
  /** Where it is on its line, and the part of the line that it steers for. */
  here: LinePoint;
  aim: LinePoint;
  feel: Feel;
  /** Where it will be once a command takes hold, and its direction and speed. */
  x = 0;
  z = 0;
  courseX = 0;
  courseZ = 0;
  speed = 0;
  lookAheadMetres = 0;
  /** The turn that full lock gives. */
  lock = 0;
  /** Radians a second to the right, and the limits that keep it in open water or on the road. */
  turn = 0;
  leastTurn = 0;
  mostTurn = 0;
  /** The lane that it wants, and the turn that each metre of that takes. */
  lane = 0;
  turnPerMetre = 0;
  speedLimit = 0;
  mayDrift = true;
  rolls = false;

  /** A parameter property would start each number as undefined, and V8 would box them for good. */
  constructor(start: LinePoint, feel: Feel) {
    this.feel = feel;
    this.here = this.aim = start;
  }
}

export interface Bot {
  readonly racer: Racer;
  readonly world: World;
  readonly style: DrivingStyle;
  readonly ownLine: DrivingLine;
  /** The line of the player that it was made from, if any. */
  readonly givenLine: DrivingLine | undefined;
  readonly memory: BotMemory;
  readonly plan: Plan;
  readonly command: Command;
}

/** The things that are left to chance. */
export const Luck = { drift: 1, fluff: 2, wide: 3, slipstream: 4, fooled: 5, parry: 6 } as const;

/**
 * Whether something with this chance happens. The answer stays the same for one `occasion`, so a
 * bot can ask in every tick and has nothing to remember.
 */
export function happens(bot: Bot, luck: number, chance: number, occasion: number): boolean {
  const bits = scramble(scramble(bot.world.setup.seed) ^ (bot.racer.seat << 8 | luck));
  return (scramble(bits + occasion | 0) >>> 0) < chance * 0x1_0000_0000;
}

export function isFooledBy(bot: Bot, { isFakeCrate, serial }: Hazard): boolean {
  return isFakeCrate && happens(bot, Luck.fooled, bot.style.fooledChance, serial);
}
