// A car's body shell, drawn from its lines: sills, two-tone sides, a striped top and rounded ends.

import {
  between,
  type Coat,
  join,
  keptAt,
  lerp,
  type Level,
  loft,
  type Mesh,
  polygon,
  progress,
  steps,
  symmetric,
  tube,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { livery } from "../palette.ts";

/** A measurement along the body, from 0 at the tail to 1 at the nose. */
type Line = (t: number) => number;

interface Lines {
  /** Of the flat of each end. */
  readonly tailZ: number;
  readonly noseZ: number;
  readonly halfWidth: Line;
  readonly floor: Line;
  /** The height of the top's edge. */
  readonly belt: Line;
  /** How much higher the middle of the top is than its edge. */
  readonly crown: Line;
  /** Where the top is open, from tail to nose. */
  readonly wells: readonly Well[];
}

interface Well {
  readonly aftZ: number;
  readonly foreZ: number;
  readonly floorY: number;
  readonly floor: Coat;
}

/** A point of a cross-section, the coat from it to the next, and the last level that keeps it. */
type Knot = readonly [point: Vec3, coat: Coat, until: Level];

/** Fractions of the half width. */
const WELL_EDGE = 0.76;
const STRIPE = { outer: 0.34, inner: 0.09 };

const ROUNDING_METRES = 0.16;
const STATION_METRES = [0.42, 1.3, 3];

export class Coachwork {
  constructor(readonly lines: Lines, readonly flanks: Coat = livery.white) {}

  /** `across` is 0 on the centre line and 1 at the right edge. */
  top(across: number, z: number): Vec3 {
    const { halfWidth, belt, crown } = this.lines;
    const t = this.#along(z);
    return [across * halfWidth(t), belt(t) + crown(t) * Math.sqrt(1 - across ** 2), z];
  }

  /** A point of the right side; `rise` is 0 at the floor and 1 at the top's edge. */
  side(rise: number, z: number): Vec3 {
    const { halfWidth, floor, belt } = this.lines;
    const t = this.#along(z);
    const bulge = 1.04 - 0.3 * (rise - 0.63) ** 2;
    return [halfWidth(t) * bulge, lerp(floor(t), belt(t), rise), z];
  }

  build(level: Level): Mesh {
    const { tailZ, noseZ } = this.lines;
    const wells = level < 2 ? this.lines.wells : [];
    const stations = this.#stations(wells, level);
    const section = (z: number) => keptAt(level, this.#section(z));
    const points = (z: number) => section(z).map(([point]) => point);
    const coats = section(0).map(([, coat]) => coat);
    const rimColumn = points(0).findIndex(([x]) => x === this.top(WELL_EDGE, 0)[0]);
    const end = (z: number, inwards: number): Vec3[][] => {
      const ring = points(z);
      const middle: Vec3 = [0, (ring[0][1] + ring.at(-1)![1]) / 2, z];
      const at = (size: number, depth: number) =>
        ring.map((point): Vec3 => {
          const [x, y] = between(middle, point, size);
          return [x, y, z + inwards * depth * ROUNDING_METRES];
        });
      const flat = at(0.84, 0);
      return [flat.map(([, y]): Vec3 => [0, y, z]), flat, ...level === 0 ? [at(0.95, 0.35)] : []];
    };
    const rows = [...end(tailZ, -1), ...stations.map(points), ...end(noseZ, 1).reverse()];
    const isOpen = (row: number) =>
      wells.some(({ aftZ, foreZ }) => rows[row][0][2] <= aftZ && rows[row + 1][0][2] >= foreZ);
    const coatOf = (row: number, column: number) => {
      if (isOpen(row) && column >= rimColumn) return undefined;
      const isFlat = row === 0 || row === rows.length - 2;
      return isFlat && column > 1 ? livery.paint : coats[column];
    };
    return join(
      loft(rows, coatOf, { open: true }).mirrored().smooth(50),
      wells.map((well) => this.#lining(well, stations, level)),
    );
  }

  #along(z: number): number {
    return progress(this.lines.tailZ, this.lines.noseZ, z);
  }

  #stations(wells: readonly Well[], level: Level): number[] {
    const marks = [
      this.lines.tailZ - ROUNDING_METRES,
      ...wells.flatMap(({ aftZ, foreZ }) => [aftZ, foreZ]),
      this.lines.noseZ + ROUNDING_METRES,
    ];
    const spans = marks.slice(1).flatMap((to, index) =>
      steps(Math.ceil((marks[index] - to) / STATION_METRES[level]), marks[index], to).slice(0, -1)
    );
    return [...spans, marks.at(-1)!];
  }

  #section(z: number): Knot[] {
    const { paint, white, rubber } = livery;
    const sill = this.side(0, z);
    return [
      [[0, sill[1], z], rubber, 2],
      [sill, rubber, 0],
      [this.side(0.16, z), this.flanks, 2],
      [this.side(0.52, z), paint, 1],
      [this.side(0.8, z), paint, 0],
      [this.top(1, z), paint, 2],
      [this.top(0.92, z), paint, 0],
      [this.top(WELL_EDGE, z), paint, 1],
      [this.top(STRIPE.outer, z), white, 1],
      [this.top(STRIPE.inner, z), paint, 1],
      [this.top(0, z), paint, 2],
    ];
  }

  #lining({ aftZ, foreZ, floorY, floor }: Well, stations: number[], level: Level): Mesh {
    const rim = symmetric([
      this.top(STRIPE.outer, aftZ),
      ...stations.filter((z) => z <= aftZ && z >= foreZ).map((z) => this.top(WELL_EDGE, z)),
      this.top(STRIPE.outer, foreZ),
    ]);
    const base = rim.map(([x, , z]): Vec3 => [x * 0.94, floorY, z]);
    return join(
      loft([rim, base], livery.rubber).insideOut(),
      polygon(base, floor, UP),
      level === 0 && tube([...rim, rim[0]], 0.04, 3, livery.navy),
    );
  }
}
