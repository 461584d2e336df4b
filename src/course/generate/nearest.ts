import { length, type Route } from "../../game/mod.ts";

export type RoutePoint = Route["points"][number];

const SQUARE_METRES = 16;

/** Finds the nearest of some route points. Each square remembers those that can be nearest in it. */
export class Nearest {
  readonly #points: RoutePoint[];
  readonly #candidates = new Map<number, RoutePoint[]>();

  constructor(points: RoutePoint[]) {
    this.#points = points;
  }

  to(x: number, z: number): RoutePoint {
    const points = this.#near(Math.round(x / SQUARE_METRES), Math.round(z / SQUARE_METRES));
    let nearest = points[0], least = Infinity;
    for (let index = 0; index < points.length; index++) {
      const metres = length(points[index].x - x, points[index].z - z);
      if (metres >= least) continue;
      least = metres;
      nearest = points[index];
    }
    return nearest;
  }

  metresTo(x: number, z: number): number {
    const point = this.to(x, z);
    return length(point.x - x, point.z - z);
  }

  #near(column: number, row: number): RoutePoint[] {
    const key = row * 1024 + column;
    let points = this.#candidates.get(key);
    if (!points) this.#candidates.set(key, points = this.#sift(column, row));
    return points;
  }

  #sift(column: number, row: number): RoutePoint[] {
    const metres = ({ x, z }: RoutePoint) =>
      length(x - column * SQUARE_METRES, z - row * SQUARE_METRES);
    let least = Infinity;
    for (const point of this.#points) least = Math.min(least, metres(point));
    const furthest = least + Math.SQRT2 * SQUARE_METRES;
    return this.#points.filter((point) => metres(point) <= furthest);
  }
}
