// Open country as a graph: a grid of cells, and the points of the course's own route. The route takes
// a way over bridges and jumps, and through gaps that the grid is too coarse for, so there always is
// one. A cost is the metres of asphalt that take as long.

import type { Point } from "../../scene/mod.ts";
import { clamp, length } from "../exact.ts";
import type { Graph } from "../paths/a_star.ts";
import { Footing } from "../track/footing.ts";
import type { RoutePoint } from "../track/route.ts";
import type { Track } from "../track/track.ts";

/** It reaches so far beyond the route. On a very large course its cells grow instead of their number. */
const GRID = { cellMetres: 4, mostAcross: 320, marginMetres: 100 };

/** From the middle of a cell. A wall's is half a diagonal, so that no post is missed between cells. */
const CLEARANCE = { wallMetres: 2.9, perilMetres: 4 };

/** Each unit of slope adds this share to the cost, for the climb and the jolts. */
const SLOPE_TOLL = 1.5;
/** For the swerve on to the road, or off it. */
const JOINING_METRES = 12;
/** A road that is higher than this above the terrain is on a bridge. */
const RAISED_METRES = 0.3;

/** To find another way, all that is this near to one is made to seem so many times dearer. */
const SHUNNING = { metres: 12, toll: 1.4 };

const STEPS = [-1, 0, 1].flatMap((south) => [-1, 0, 1].map((east) => ({ east, south })))
  .filter(({ east, south }) => east || south);
const SIDES = STEPS.filter(({ east, south }) => !(east && south));
const NO_ROADS: number[] = [];

/** Nodes are the cells, in rows from the north, and after them the points of the route. */
export class Country implements Graph {
  readonly size: number;

  readonly #track: Track;
  readonly #footing: Footing;
  readonly #west: number;
  readonly #north: number;
  readonly #cellMetres: number;
  readonly #columns: number;
  readonly #rows: number;
  /** For each metre, by node. Most cells are never looked at, so each is 0 until it is. */
  readonly #tolls: Float32Array;
  /** By cell, the route's nodes that can be joined there. */
  readonly #junctions = new Map<number, number[]>();
  readonly #shunned = new Set<number>();

  constructor(track: Track) {
    const { points } = track.route, half = track.data.sizeMetres / 2;
    const [[west, east], [north, south]] = (["x", "z"] as const).map((axis) => [
      Math.max(-half, Math.min(...points.map((point) => point[axis])) - GRID.marginMetres),
      Math.min(half, Math.max(...points.map((point) => point[axis])) + GRID.marginMetres),
    ]);
    const longest = Math.max(east - west, south - north);
    this.#track = track;
    this.#footing = new Footing(track);
    this.#west = west;
    this.#north = north;
    this.#cellMetres = Math.max(GRID.cellMetres, longest / GRID.mostAcross);
    this.#columns = Math.ceil((east - west) / this.#cellMetres) + 1;
    this.#rows = Math.ceil((south - north) / this.#cellMetres) + 1;
    this.size = this.#columns * this.#rows + points.length;
    this.#tolls = new Float32Array(this.size);
    for (const point of points) this.#addRoad(point);
  }

  nodeOf(point: RoutePoint): number {
    return this.#columns * this.#rows + point.index;
  }

  /** Nothing for a cell. */
  pointOf(node: number): RoutePoint | undefined {
    const index = node - this.#columns * this.#rows;
    return index < 0 ? undefined : this.#track.route.points[index];
  }

  /** The nearest, for a place beyond the grid. */
  cellAt(x: number, z: number): number {
    const column = clamp(Math.round((x - this.#west) / this.#cellMetres), 0, this.#columns - 1);
    const row = clamp(Math.round((z - this.#north) / this.#cellMetres), 0, this.#rows - 1);
    return row * this.#columns + column;
  }

  xOf(node: number): number {
    return this.pointOf(node)?.x ?? this.#west + node % this.#columns * this.#cellMetres;
  }

  zOf(node: number): number {
    return this.pointOf(node)?.z ?? this.#north + (node / this.#columns | 0) * this.#cellMetres;
  }

  /** The cost of each metre there, or Infinity where a car cannot go. */
  tollAt(node: number): number {
    const point = this.pointOf(node);
    const isShunned = this.#shunned.has(point ? this.cellAt(point.x, point.z) : node);
    // Read back, so that the first look is rounded like every later one.
    this.#tolls[node] ||= this.#survey(node);
    return this.#tolls[node] * (isShunned ? SHUNNING.toll : 1);
  }

  /** From now on, and instead of any before. */
  shun(places: Point[]): void {
    const reach = SHUNNING.metres, step = this.#cellMetres;
    this.#shunned.clear();
    for (const [x, z] of places) {
      for (let south = -reach; south <= reach; south += step) {
        for (let east = -reach; east <= reach; east += step) {
          this.#shunned.add(this.cellAt(x + east, z + south));
        }
      }
    }
  }

  /** Of the straight way across country between two places. */
  costBetween([fromX, fromZ]: Point, [toX, toZ]: Point): number {
    const metres = length(toX - fromX, toZ - fromZ);
    const steps = Math.ceil(2 * metres / this.#cellMetres);
    let cost = 0;
    for (let step = 0.5; step < steps; step++) {
      const x = fromX + (toX - fromX) * step / steps, z = fromZ + (toZ - fromZ) * step / steps;
      cost += this.tollAt(this.cellAt(x, z)) * metres / steps;
    }
    return cost;
  }

  visit(from: number, reach: (to: number, cost: number) => void): void {
    const point = this.pointOf(from);
    if (point) return this.#visitRoad(point, reach);
    const column = from % this.#columns, row = from / this.#columns | 0;
    for (let index = 0; index < STEPS.length; index++) {
      const { east, south } = STEPS[index];
      if (column + east < 0 || column + east === this.#columns) continue;
      if (row + south < 0 || row + south === this.#rows) continue;
      const to = from + south * this.#columns + east;
      reach(to, this.tollAt(to) * length(east, south) * this.#cellMetres);
    }
    for (const road of this.#junctions.get(from) ?? NO_ROADS) reach(road, JOINING_METRES);
  }

  estimate(from: number, to: number): number {
    return length(this.xOf(to) - this.xOf(from), this.zOf(to) - this.zOf(from));
  }

  #visitRoad(point: RoutePoint, reach: (to: number, cost: number) => void): void {
    const from = this.nodeOf(point), cell = this.cellAt(point.x, point.z);
    const { next, leg } = point;
    if (next.leg === leg) this.#followRoad(from, next, reach);
    else for (const { points } of leg.to.legs) this.#followRoad(from, points[0], reach);
    if (this.#junctions.get(cell)?.includes(from)) reach(cell, JOINING_METRES);
  }

  #followRoad(from: number, point: RoutePoint, reach: (to: number, cost: number) => void): void {
    const to = this.nodeOf(point);
    reach(to, this.tollAt(to) * this.estimate(from, to));
  }

  #addRoad(point: RoutePoint): void {
    const { x, y, z, hasRunUp } = point;
    const { pace, slope } = this.#footing.stand(x, y, z);
    // Where the route itself is over lava or water, it is in the air.
    this.#tolls[this.nodeOf(point)] = pace > 0 ? (1 + SLOPE_TOLL * slope) / pace : 1;
    const cell = this.cellAt(x, z);
    const isRaised = y > Math.max(0, this.#track.terrain.heightAt(x, z)) + RAISED_METRES;
    if (isRaised || !hasRunUp || this.tollAt(cell) === Infinity) return;
    this.#junctions.getOrInsert(cell, []).push(this.nodeOf(point));
  }

  #survey(cell: number): number {
    const x = this.xOf(cell), z = this.zOf(cell), footing = this.#footing;
    for (const { east, south } of SIDES) {
      const { perilMetres } = CLEARANCE;
      footing.stand(x + east * perilMetres, -Infinity, z + south * perilMetres);
      if (footing.pace === 0) return Infinity;
    }
    const { pace, slope } = footing.stand(x, -Infinity, z);
    return footing.isWalled(CLEARANCE.wallMetres) ? Infinity : (1 + SLOPE_TOLL * slope) / pace;
  }
}
