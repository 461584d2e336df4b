// A planing hull with a chine, side stripe, rub rail and crowned deck, drawn from its lines.

import {
  add,
  ASTERN,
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

/** A measurement along the hull, from 0 at the transom to 1 at the bow. */
type Line = (t: number) => number;

export interface Lines {
  readonly sternZ: number;
  readonly bowZ: number;
  readonly halfBeam: Line;
  readonly keel: Line;
  readonly chine: Line;
  /** The height of the deck's edge. */
  readonly sheer: Line;
  /** How much higher the middle of the deck is than its edge. */
  readonly crown: Line;
  /** Where the deck is open. */
  readonly cockpit?: { readonly aftZ: number; readonly foreZ: number };
}

/** A hull's coats, from the waterline up and in to the middle of the deck. */
export interface Trim {
  readonly topsides: Coat;
  readonly rail: Coat;
  readonly deck: Coat;
  readonly stripes: Coat;
  readonly coaming: Coat;
  /** Without one, the side's stripes carry on across the stern. */
  readonly transom?: Coat;
  /** The foredeck's colour alternates with this from one section to the next. */
  readonly bands?: Coat;
  /** A narrow hull does without the finest mouldings. */
  readonly isSlender?: boolean;
}

const USUAL_TRIM: Trim = {
  topsides: livery.white,
  rail: livery.rubber,
  deck: livery.paint,
  stripes: livery.white,
  coaming: livery.white,
};

/** Fractions of the half beam. */
const COCKPIT_EDGE = 0.62;
const STRIPE_OUTER = 0.3;
const STRIPE_INNER = 0.08;
const CHINE_WIDTH = 0.86;

const FLOOR_Y = 0.2;

/** A point of a cross-section, the coat from it to the next, and the last level that keeps it. */
type Knot = readonly [point: Vec3, coat: Coat, until: Level];

export class Hull {
  readonly #trim: Trim;

  constructor(readonly lines: Lines, trim: Partial<Trim> = {}) {
    this.#trim = { ...USUAL_TRIM, ...trim };
  }

  /** A point of the deck; `across` is 0 on the centre line and 1 at the right edge. */
  deck(across: number, z: number): Vec3 {
    const { halfBeam, sheer, crown } = this.lines;
    const t = this.#along(z);
    return [across * halfBeam(t), sheer(t) + crown(t) * Math.sqrt(1 - 0.97 * across ** 2), z];
  }

  /** A point of the right side; `rise` is 0 at the chine and 1 at the deck's edge. */
  side(rise: number, z: number): Vec3 {
    const { halfBeam, chine, sheer } = this.lines;
    const t = this.#along(z);
    const foot: Vec3 = [halfBeam(t) * CHINE_WIDTH, chine(t), z + 0.3 * t ** 4];
    return between(foot, [halfBeam(t), sheer(t), z], rise);
  }

  build(level: Level): Mesh {
    const { cockpit } = this.lines;
    const stations = this.#stations(level);
    const moulding = level === 0 && this.#trim.isSlender ? 1 : level;
    const sections = stations.map((z, row) =>
      keptAt(moulding, this.#section(z, level === 0 && row % 2 === 0))
    );
    const rows = sections.map((section) => section.map(([point]) => point));
    const rimColumn = sections[0].findIndex(([point]) =>
      point[0] === this.deck(COCKPIT_EDGE, stations[0])[0]
    );
    const hollow = level < 2 && cockpit;
    const isOpen = (row: number) =>
      hollow && stations[row] <= cockpit.aftZ && stations[row + 1] >= cockpit.foreZ;
    const skin = loft(
      rows,
      (row, column) => isOpen(row) && column >= rimColumn ? undefined : sections[row][column][1],
      { open: true },
    );
    const transom = this.#transom(sections[0], level);
    const rim = stations.filter((_, row) => isOpen(row) || isOpen(row - 1));
    return join(join(skin, transom).mirrored().smooth(42), !!hollow && this.#well(rim, level));
  }

  #along(z: number): number {
    return progress(this.lines.sternZ, this.lines.bowZ, z);
  }

  /** Sections fall on the cockpit's ends, and crowd towards the bow where the lines turn fastest. */
  #stations(level: Level): number[] {
    const { sternZ, bowZ, cockpit } = this.lines;
    const toBow = (from: number, count: number) =>
      steps(count).map((t) => lerp(from, bowZ, 1 - (1 - t) ** 1.5));
    if (!cockpit) return toBow(sternZ, [7, 3, 2][level]);
    if (level === 2) return toBow(sternZ, 3);
    const parts = level === 0 ? 2 : 1;
    return [
      ...steps(parts, sternZ, cockpit.aftZ).slice(0, -1),
      cockpit.aftZ,
      ...steps(parts, cockpit.aftZ, cockpit.foreZ).slice(1, -1),
      ...toBow(cockpit.foreZ, level === 0 ? 7 : 3),
    ];
  }

  #section(z: number, isBanded: boolean): Knot[] {
    const t = this.#along(z);
    const { paint, white, navy } = livery;
    const { topsides, rail, deck, stripes, bands } = this.#trim;
    const band = isBanded && z < (this.lines.cockpit?.foreZ ?? 0) ? bands : undefined;
    return [
      [[0, this.lines.keel(t), z + 0.55 * t ** 4], white, 2],
      [this.side(0, z), navy, 0],
      [this.side(0.16, z), topsides, 1],
      [this.side(0.58, z), paint, 2],
      [this.side(0.86, z), rail, 1],
      [add(this.side(0.95, z), [t < 1 ? 0.05 : 0, 0, -0.05 * t ** 4]), rail, 0],
      [this.deck(1, z), band ?? paint, 2],
      [this.deck(0.94, z), band ?? paint, 0],
      [this.deck(0.8, z), band ?? paint, 0],
      [this.deck(COCKPIT_EDGE, z), band ?? deck, 1],
      [this.deck(STRIPE_OUTER, z), band ?? stripes, 2],
      [this.deck(STRIPE_INNER, z), band ?? paint, 0],
      [this.deck(0, z), paint, 2],
    ];
  }

  #transom(section: readonly Knot[], level: Level): Mesh {
    const edge = section.map(([point]) => point);
    const { transom } = this.#trim;
    if (level > 0) return polygon(edge, livery.deepPaint, ASTERN);
    if (transom) return polygon(edge, transom, ASTERN);
    const middle = edge.map(([, y, z]): Vec3 => [0, y, z]);
    const coat = (_: number, column: number) =>
      edge[column][1] < this.lines.sheer(0) ? section[column][1] : livery.deepPaint;
    return loft([edge, middle], coat, { open: true, facing: ASTERN });
  }

  /** The cockpit's lining, floor and padded coaming. */
  #well(stations: readonly number[], level: Level): Mesh {
    const right = [
      this.deck(STRIPE_OUTER, stations[0]),
      ...stations.map((z) => this.deck(COCKPIT_EDGE, z)),
      this.deck(STRIPE_OUTER, stations.at(-1)!),
    ];
    const rim = symmetric(right);
    const floor = rim.map(([x, , z]): Vec3 => [x * 0.9, FLOOR_Y, z]);
    return join(
      loft([rim, floor], livery.rubber).insideOut(),
      polygon(floor, livery.teak, UP),
      level === 0 && tube([...rim, rim[0]], 0.06, 4, this.#trim.coaming),
    );
  }
}
