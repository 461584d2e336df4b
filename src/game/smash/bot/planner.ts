// Finds a bot's way to a stand. The nodes are streets, so that a turn can have a cost and the last
// street can be one with a run-up. Each is there twice: driven whole, and joined from where the car is.

import { length } from "../../exact.ts";
import { AStar, type Graph } from "../../paths/a_star.ts";
import { groundSpeed } from "../../vehicle/vehicle.ts";
import { type Game, isArmed, isAttacking, isWreck } from "../game.ts";
import type { Stand } from "../market.ts";
import { breakingSpeed } from "../stands.ts";
import type { Street } from "../streets.ts";
import { type Approach, approachesTo, runUpMetres } from "./approaches.ts";
import { type Bot, MOST_STREETS, standOf } from "./bot.ts";

/** Every cost is in metres. */
const COST = {
  turningBack: 50,
  turningBackPerSpeed: 1.5,
  perMetreOffRoad: 3,
  /** A run-up that is too short. The corner into a whole street may yet be taken faster. */
  shortFromHere: 400,
  perMetreShort: 5,
};

/** It may join any road that is this little further off than the nearest. */
const JOINING_METRES = 7;
/** A defender this near a street is in the way. */
const GUARDED_METRES = 9;
const CORNER_METRES_PER_SECOND = 15;

type Reach = (to: number, cost: number) => void;

/** It keeps nothing from one search to the next, so all the bots share one. */
export class Planner implements Graph {
  readonly size: number;
  /** By stand. */
  readonly approaches: Approach[][];
  readonly #streets: Street[];
  readonly #search: AStar;
  readonly #start: number;
  readonly #goal: number;
  #bot!: Bot;
  #stand!: Stand;
  /** What it must arrive at, and what each defender in the way adds. Both are 0 for a defender. */
  #speed = 0.5;
  #detourMetres = 0.5;

  constructor({ streets, stands, track }: Game) {
    this.#streets = streets.all;
    this.approaches = stands.map((stand) => approachesTo(stand, streets, track));
    this.#start = 2 * streets.all.length;
    this.#goal = this.#start + 1;
    this.size = this.#goal + 1;
    this.#search = new AStar(this);
  }

  /** Leaves the way in the bot's memory. */
  plan(bot: Bot): void {
    const { car, game, memory, habits } = this.#bot = bot;
    this.#stand = standOf(bot);
    const attacks = isAttacking(car, game);
    this.#speed = attacks && !isArmed(car) ? breakingSpeed(game) : 0;
    this.#detourMetres = attacks ? habits.detourMetres : 0;
    this.#search.find(this.#start, this.#goal);
    const { path, length } = this.#search;
    memory.streetCount = Math.max(0, Math.min(MOST_STREETS, length - 2));
    for (let step = 0; step < memory.streetCount; step++) {
      memory.streets[step] = path[step + 1] % this.#streets.length;
    }
  }

  approachBy(street: Street, { index }: Stand): Approach | undefined {
    const approaches = this.approaches[index];
    for (let at = 0; at < approaches.length; at++) {
      if (approaches[at].street === street) return approaches[at];
    }
  }

  visit(from: number, reach: Reach): void {
    if (from === this.#start) return this.#join(reach);
    const street = this.#streets[from % this.#streets.length];
    for (let way = 0; way < street.onward.length; way++) {
      const next = street.onward[way];
      const bend = (1 - street.aheadX * next.aheadX - street.aheadZ * next.aheadZ) / 2;
      reach(next.index, next.metres + bend * bend * COST.turningBack + this.#danger(next, 0));
    }
    if (this.approachBy(street, this.#stand)) {
      reach(this.#goal, this.#shortfall(street, from !== street.index));
    }
  }

  /** A street's cost runs to its end, and the stand may be a little way back from there. */
  estimate(from: number): number {
    if (from >= this.#start) return 0;
    const street = this.#streets[from % this.#streets.length], { position } = this.#stand;
    if (this.approachBy(street, this.#stand)) return 0;
    return length(street.back.x - position[0], street.back.z - position[2]);
  }

  #join(reach: Reach): void {
    const { car: { vehicle }, game: { streets } } = this.#bot, { position, heading } = vehicle;
    const furthest = streets.nearest(position).metresFrom(position) + JOINING_METRES;
    const turningBack = COST.turningBack / 2 + COST.turningBackPerSpeed * groundSpeed(vehicle);
    for (let index = 0; index < streets.roads.length; index++) {
      let street = streets.roads[index];
      const off = street.metresFrom(position);
      for (let way = 0; way < 2 && off <= furthest; way++, street = street.back) {
        const along = street.metresAlong(position);
        const bend = (1 - street.aheadX * heading[0] - street.aheadZ * heading[1]) / 2;
        // The end of a street is joined as the start of the next.
        if (along === street.metres && street.onward.length > 1) continue;
        const cost = street.metres - along + off * COST.perMetreOffRoad + bend * turningBack;
        reach(this.#streets.length + street.index, cost + this.#danger(street, along));
      }
    }
  }

  #shortfall(street: Street, isJoined: boolean): number {
    const { position, velocity } = this.#bot.car.vehicle;
    const toStand = street.metresAlong(this.#stand.position);
    if (!isJoined) {
      const short = runUpMetres(CORNER_METRES_PER_SECOND, this.#speed) - toStand;
      return Math.max(0, short) * COST.perMetreShort;
    }
    const speed = Math.max(0, velocity[0] * street.aheadX + velocity[2] * street.aheadZ);
    const run = toStand - street.metresAlong(position);
    const least = this.#speed > 0 ? Math.max(JOINING_METRES, runUpMetres(speed, this.#speed)) : 0;
    return run < least ? COST.shortFromHere : 0;
  }

  /** Of what is left of a street after `fromMetres`. */
  #danger(street: Street, fromMetres: number): number {
    if (this.#detourMetres === 0) return 0;
    const { car, game: { cars } } = this.#bot;
    let danger = 0;
    for (let seat = 0; seat < cars.length; seat++) {
      const other = cars[seat], { position } = other.vehicle;
      if (other.team === car.team || isWreck(other)) continue;
      if (street.metresFrom(position) > GUARDED_METRES) continue;
      if (street.metresAlong(position) > fromMetres) danger += this.#detourMetres;
    }
    return danger;
  }
}
