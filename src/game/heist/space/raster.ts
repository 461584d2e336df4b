// A rectangle of the map cut into square cells, which are numbered in rows from the north-west.

import type { Point } from "../../../scene/mod.ts";
import { clamp } from "../../exact.ts";

export interface Bounds {
  west: number;
  north: number;
  east: number;
  south: number;
}

export class Raster {
  readonly columns: number;
  readonly rows: number;
  readonly size: number;

  constructor(readonly bounds: Bounds, readonly cellMetres: number) {
    this.columns = Math.ceil((bounds.east - bounds.west) / cellMetres);
    this.rows = Math.ceil((bounds.south - bounds.north) / cellMetres);
    this.size = this.columns * this.rows;
  }

  /** The nearest, for a place beyond the bounds. */
  cellAt(x: number, z: number): number {
    return this.#row(z) * this.columns + this.#column(x);
  }

  /** Of its middle. */
  xOf(cell: number): number {
    return this.bounds.west + (cell % this.columns + 0.5) * this.cellMetres;
  }

  zOf(cell: number): number {
    return this.bounds.north + (Math.floor(cell / this.columns) + 0.5) * this.cellMetres;
  }

  /** Visits each cell that comes within `margin` metres of the bounds. */
  cover({ west, north, east, south }: Bounds, margin: number, visit: (cell: number) => void): void {
    const [first, last] = [this.#column(west - margin), this.#column(east + margin)];
    for (let row = this.#row(north - margin); row <= this.#row(south + margin); row++) {
      for (let column = first; column <= last; column++) visit(row * this.columns + column);
    }
  }

  /** Covers the cells that are not 0 with rectangles of at most `mostCells` a side, clearing them. */
  takeRectangles(cells: Uint8Array, mostCells = Infinity): Bounds[] {
    const { columns, cellMetres } = this;
    const rectangles: Bounds[] = [];
    const isFull = (from: number, count: number) => {
      for (let cell = from; cell < from + count; cell++) if (!cells[cell]) return false;
      return true;
    };
    for (let cell = 0; cell < this.size; cell++) {
      if (!cells[cell]) continue;
      const widest = Math.min(mostCells, columns - cell % columns);
      let [wide, deep] = [1, 0];
      while (wide < widest && cells[cell + wide]) wide++;
      for (let row = cell; deep < mostCells && isFull(row, wide); row += columns, deep++) {
        cells.fill(0, row, row + wide);
      }
      const [west, north] = [this.xOf(cell) - cellMetres / 2, this.zOf(cell) - cellMetres / 2];
      const [east, south] = [west + wide * cellMetres, north + deep * cellMetres];
      rectangles.push({ west, north, east, south });
    }
    return rectangles;
  }

  #column(x: number): number {
    return clamp((x - this.bounds.west) / this.cellMetres, 0, this.columns - 1) | 0;
  }

  #row(z: number): number {
    return clamp((z - this.bounds.north) / this.cellMetres, 0, this.rows - 1) | 0;
  }
}

export function boundsOf(points: readonly (readonly number[])[], margin = 0): Bounds {
  const [xs, zs] = [0, 1].map((axis) => points.map((point) => point[axis]));
  return {
    west: Math.min(...xs) - margin,
    north: Math.min(...zs) - margin,
    east: Math.max(...xs) + margin,
    south: Math.max(...zs) + margin,
  };
}

/** Clockwise on the map. */
export function cornersOf({ west, north, east, south }: Bounds): Point[] {
  return [[west, north], [east, north], [east, south], [west, south]];
}
