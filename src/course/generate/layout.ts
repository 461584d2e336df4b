// Shares a rolled lap out between its gates, short cuts, jumps and crates, and finds the open
// country between its parts.

import { length, type Marker } from "../../game/mod.ts";
import type { Point } from "../../scene/mod.ts";
import type { Design, Waypoint } from "./design.ts";
import type { Dice } from "./dice.ts";
import { isByCrossing, isStraight, type Lap, placeOf, STEP_METRES, stepAt } from "./lap.ts";
import { metresBetween, pointBetween, rounded, turnBetween } from "./maths.ts";

export interface LayoutRules {
  stepsPerGate: number;
  /** The most legs that a short cut spans, and how far its middle keeps from the lap. */
  shortCutLegs: number;
  shortCutApartMetres: number;
}

/** A circle that no part of the route enters. */
export interface Clearing {
  at: Point;
  radius: number;
}

/** The way round is this many times as long as a short cut. */
const DETOUR = { least: 1.15, most: 1.9 };
const MOST_SHORT_CUTS = 2;
/** The cosine of the sharpest turn on to or off a short cut. */
const FORK_COSINE = 0.3;
const START_STEPS = 4;
const CLEARINGS = { reachMetres: 300, gridMetres: 15, leastMetres: 26, mostMetres: 120 };
const MEDAL_SHARES = { gold: 1, silver: 1.06, bronze: 1.15 };

export class Layout {
  readonly waypoints: Waypoint[];
  readonly shortCuts: Waypoint[][] = [];
  readonly #lap: Lap;
  readonly #dice: Dice;
  readonly #gates: number[];
  /** The steps that something already stands at, or needs to be left clear. */
  readonly #taken = new Set<number>();

  constructor(lap: Lap, dice: Dice, rules: LayoutRules) {
    this.#lap = lap;
    this.#dice = dice;
    this.#gates = this.#spaceGates(rules.stepsPerGate);
    this.waypoints = lap.steps.map(({ x, z }, index) =>
      this.#gates.includes(index) ? [x, z, "gate"] : [x, z]
    );
    this.#take(0, START_STEPS);
    lap.steps.forEach((step, index) => isByCrossing(lap, placeOf(step)) && this.#take(index, 0));
    this.#cutCorners(rules);
  }

  /** Up to `count` steps, each with `reach` more on both sides that are now its own. */
  stretches(count: number, reach: number, shape: "straight" | "any"): Marker[] {
    const { steps } = this.#lap;
    const found: Marker[] = [];
    for (const index of this.#dice.shuffled([...steps.keys()])) {
      if (found.length === count) break;
      if (
        this.#gates.includes(index) || this.#around(index, reach).some((at) => this.#taken.has(at))
      ) continue;
      if (shape === "straight" && !isStraight(steps, index, reach)) continue;
      this.#take(index, reach);
      found.push(steps[index]);
    }
    return found;
  }

  /** Rows of crates evenly round the lap, and mines on the inside of a few bends. */
  powerUps(cratesInRow: number, mineMetres: number): Pick<Design, "crateRows" | "mines"> {
    const { steps } = this.#lap;
    const free = [...steps.keys()].filter((index) =>
      !this.#taken.has(index) && !this.#gates.includes(index)
    );
    const rows = [1, 3, 5, 7].map((eighths) => free[Math.floor(free.length * eighths / 8)]);
    const turnAt = (index: number) =>
      turnBetween(stepAt(steps, index - 1), stepAt(steps, index + 1));
    const bends = free.filter((index) => Math.abs(turnAt(index)) > 0.5 && !rows.includes(index));
    return {
      crateRows: rows.map((index) => ({ onRoute: placeOf(steps[index]), count: cratesInRow })),
      mines: this.#dice.shuffled(bends).slice(0, 3).map((index) => ({
        onRoute: placeOf(steps[index]),
        metresRight: mineMetres * Math.sign(turnAt(index)),
      })),
    };
  }

  medals(metresPerSecond: number): Pick<Design, "medals" | "reverseMedals"> {
    const seconds = this.#lap.steps.length * STEP_METRES / metresPerSecond;
    const time = (share: number) => Math.round(10 * seconds * share) / 10;
    const { gold, silver, bronze } = MEDAL_SHARES;
    const medals = { gold: time(gold), silver: time(silver), bronze: time(bronze) };
    return { medals, reverseMedals: medals };
  }

  /** Packs the map with circles, nearest the route first. They overlap a little. */
  clearings(): Clearing[] {
    const { reachMetres, gridMetres, leastMetres, mostMetres } = CLEARINGS;
    const ways = [...this.#lap.steps.map(placeOf), ...this.shortCuts.flat()];
    const open: Clearing[] = [];
    for (let z = -reachMetres; z <= reachMetres; z += gridMetres) {
      for (let x = -reachMetres; x <= reachMetres; x += gridMetres) {
        const radius = ways.reduce(
          (least, way) => Math.min(least, length(way[0] - x, way[1] - z)),
          Infinity,
        );
        if (radius >= leastMetres && radius <= mostMetres) open.push({ at: [x, z], radius });
      }
    }
    const worth = ({ at, radius }: Clearing) => Math.min(radius, 75) - length(...at) / 12;
    const packed: Clearing[] = [];
    for (const next of open.sort((a, b) => worth(b) - worth(a))) {
      const isApart = ({ at, radius }: Clearing) =>
        metresBetween(at, next.at) > 0.85 * (radius + next.radius);
      if (packed.every(isApart)) packed.push(next);
    }
    return packed;
  }

  #spaceGates(stepsPerGate: number): number[] {
    const { steps } = this.#lap;
    const count = Math.round(steps.length / stepsPerGate);
    return Array.from({ length: count }, (_, gate) => Math.round(gate * steps.length / count))
      .flatMap((index) =>
        [index, index - 1, index + 1].find((near) =>
          !isByCrossing(this.#lap, placeOf(stepAt(steps, near)), 2 * STEP_METRES)
        ) ?? []
      );
  }

  #cutCorners({ shortCutLegs, shortCutApartMetres }: LayoutRules): void {
    const gates = this.#gates;
    for (let from = 1; from < gates.length && this.shortCuts.length < MOST_SHORT_CUTS; from++) {
      for (let to = from + 1; to <= from + shortCutLegs && to < gates.length; to++) {
        const path = this.#shortCut(gates[from], gates[to], shortCutApartMetres);
        if (!path) continue;
        this.shortCuts.push(path);
        for (const gate of [from, to]) this.#take(gates[gate], 1);
        from = to + 1;
        break;
      }
    }
  }

  #shortCut(from: number, to: number, apartMetres: number): Point[] | undefined {
    const { steps } = this.#lap;
    const [start, end] = [placeOf(steps[from]), placeOf(steps[to])];
    const metres = metresBetween(start, end), detour = (to - from) * STEP_METRES / metres;
    const isEasyFork = ({ aheadX, aheadZ }: Marker) =>
      aheadX * (end[0] - start[0]) + aheadZ * (end[1] - start[1]) > FORK_COSINE * metres;
    if (detour < DETOUR.least || detour > DETOUR.most) return undefined;
    if (!isEasyFork(steps[from]) || !isEasyFork(steps[to])) return undefined;

    const path = [0, 0.3, 0.5, 0.7, 1].map((share) => rounded(pointBetween(start, end, share)));
    const isApart = (at: Point, others: Marker[], least: number) =>
      others.every((step) => metresBetween(placeOf(step), at) >= least);
    const elsewhere = steps.filter((_, index) => index < from - 2 || index > to + 2);
    const isClear = isApart(path[2], steps, apartMetres) &&
      path.every((at) => isApart(at, elsewhere, 2 * STEP_METRES) && !isByCrossing(this.#lap, at));
    return isClear ? path : undefined;
  }

  #around(index: number, reach: number): number[] {
    const { length } = this.#lap.steps;
    return Array.from(
      { length: 2 * reach + 1 },
      (_, step) => (index - reach + step + length) % length,
    );
  }

  #take(index: number, reach: number): void {
    for (const step of this.#around(index, reach)) this.#taken.add(step);
  }
}
