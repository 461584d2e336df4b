// Everywhere that someone's middle can get to from the start, as rectangles that share their edges.
// It is built from the walls with exact arithmetic, so a level needs no baking.

import type { Point } from "../../../scene/mod.ts";
import { clamp, length } from "../../exact.ts";
import { contains } from "../../physics/outline.ts";
import type { Gap } from "./funnel.ts";
import { type Bounds, Raster } from "./raster.ts";
import type { Walls } from "./walls.ts";

const CELL_METRES = 0.25;
/** From a wall to the middle of any cell of the mesh. */
const CLEARANCE_METRES = 0.49;
/** Larger rectangles would make the search's guesses at distance poor. */
const MOST_CELLS = 16;
const HAIR_METRES = 1e-6;

export interface Polygon extends Bounds {
  exits: Portal[];
}

/** A way from one polygon into the next. (x, z) is its middle. */
export interface Portal extends Gap {
  index: number;
  x: number;
  z: number;
  into: Polygon;
}

export class NavMesh {
  readonly polygons: Polygon[];
  readonly portals: Portal[] = [];
  readonly #raster: Raster;
  /** By cell: one more than its polygon's index, or 0. */
  readonly #owners: Uint16Array | Uint32Array;

  /** It is empty if there is no room to stand at `start`. */
  constructor(walls: Walls, start: Point) {
    const raster = this.#raster = new Raster(walls.bounds, CELL_METRES);
    const cells = reachable(raster, blockedCells(raster, walls), raster.cellAt(...start));
    this.polygons = raster.takeRectangles(cells, MOST_CELLS).map((area) => ({
      ...area,
      exits: [],
    }));
    this.#owners = new (this.polygons.length < 0xffff ? Uint16Array : Uint32Array)(raster.size);
    this.polygons.forEach((polygon, index) =>
      raster.cover(polygon, -CELL_METRES / 2, (cell) => this.#owners[cell] = index + 1)
    );
    for (const polygon of this.polygons) this.#link(polygon);
  }

  polygonAt(x: number, z: number): Polygon | undefined {
    const owner = this.#owners[this.#raster.cellAt(x, z)];
    return owner > 0 ? this.polygons[owner - 1] : undefined;
  }

  /** Sets `place` to the nearest x and z that are on the mesh, and gives their polygon. */
  nearest(x: number, z: number, place: Float64Array): Polygon {
    let best = this.polygonAt(x, z);
    for (
      let index = 0, least = best ? 0 : Infinity;
      index < this.polygons.length && least;
      index++
    ) {
      const { west, north, east, south } = this.polygons[index];
      const metres = length(clamp(x, west, east) - x, clamp(z, north, south) - z);
      if (metres >= least) continue;
      least = metres;
      best = this.polygons[index];
    }
    place[0] = clamp(x, best!.west + HAIR_METRES, best!.east - HAIR_METRES);
    place[1] = clamp(z, best!.north + HAIR_METRES, best!.south - HAIR_METRES);
    return best!;
  }

  /** Whether the straight line between two places stays on it. */
  joins(x: number, z: number, toX: number, toZ: number): boolean {
    const alongX = toX - x;
    const alongZ = toZ - z;
    for (let share = HAIR_METRES; share < 1; share += HAIR_METRES) {
      const polygon = this.polygonAt(x + alongX * share, z + alongZ * share);
      if (!polygon) return false;
      const acrossX = alongX ? ((alongX > 0 ? polygon.east : polygon.west) - x) / alongX : 1;
      const acrossZ = alongZ ? ((alongZ > 0 ? polygon.south : polygon.north) - z) / alongZ : 1;
      share = Math.max(share, Math.min(acrossX, acrossZ));
    }
    return true;
  }

  /** Joins it to its neighbours to the east and the south. */
  #link(polygon: Polygon): void {
    const { west, north, east, south } = polygon;
    const half = CELL_METRES / 2;
    for (let z = north, to; z < south; z = to) {
      const next = this.polygonAt(east + half, z + half);
      to = next ? Math.min(south, next.south) : z + CELL_METRES;
      if (next) this.#open(polygon, next, [east, z], [east, to]);
    }
    for (let x = west, to; x < east; x = to) {
      const next = this.polygonAt(x + half, south + half);
      to = next ? Math.min(east, next.east) : x + CELL_METRES;
      if (next) this.#open(polygon, next, [to, south], [x, south]);
    }
  }

  #open(a: Polygon, b: Polygon, left: Point, right: Point): void {
    const add = (from: Polygon, into: Polygon, [leftX, leftZ]: Point, [rightX, rightZ]: Point) => {
      const [index, x, z] = [this.portals.length, (leftX + rightX) / 2, (leftZ + rightZ) / 2];
      this.portals.push({ leftX, leftZ, rightX, rightZ, index, x, z, into });
      from.exits.push(this.portals[index]);
    };
    add(a, b, left, right);
    add(b, a, right, left);
  }
}

function blockedCells(raster: Raster, walls: Walls): Uint8Array {
  const blocked = new Uint8Array(raster.size);
  for (const { outline, bounds } of walls.all) {
    raster.cover(bounds, CLEARANCE_METRES, (cell) => {
      blocked[cell] ||= +contains(outline, raster.xOf(cell), raster.zOf(cell), CLEARANCE_METRES);
    });
  }
  return blocked;
}

/** The level's edge is a wall, so the flood never comes to the end of a row. */
function reachable({ size, columns }: Raster, blocked: Uint8Array, start: number): Uint8Array {
  const reached = new Uint8Array(size);
  const queue = new Int32Array(size);
  let count = 0;
  const reach = (cell: number) => {
    if (blocked[cell] || reached[cell]) return;
    reached[cell] = 1;
    queue[count++] = cell;
  };
  reach(start);
  for (let next = 0; next < count; next++) {
    reach(queue[next] - 1);
    reach(queue[next] + 1);
    reach(queue[next] - columns);
    reach(queue[next] + columns);
  }
  return reached;
}
