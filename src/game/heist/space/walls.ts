// All that stops feet or light in a level: its solids, water and banks, the chest, and its own edge.
// They are small and close together, so they have a much finer grid than a race's solids.

import type { Point } from "../../../scene/mod.ts";
import { clamp, compassDirection, length } from "../../exact.ts";
import { contains, type Outline } from "../../physics/outline.ts";
import type { Spot, Track } from "../../track/track.ts";
import { type LevelData, placesOf } from "../level.ts";
import { type Bounds, boundsOf, cornersOf, Raster } from "./raster.ts";

/** A level ends this far beyond the last thing that it places. */
const BORDER_METRES = 16;
/** Anything lower is trodden on, and anything that begins higher is walked under. */
const STEP_METRES = 0.2;
export const HEADROOM_METRES = 1.9;
/** Ground that is further than this from the floor is water or a bank. */
const UNEVEN_METRES = 0.4;
const GROUND_CELL_METRES = 0.5;

const CHEST_METRES = { halfWidth: 0.75, halfLength: 0.5, height: 0.8 };

const CELL_METRES = 2;
/** `near` finds every wall within this distance. */
const NEAR_METRES = 1;

export interface Wall {
  corners: Point[];
  outline: Outline;
  bounds: Bounds;
  /** Above the floor. */
  height: number;
}

export class Walls {
  /** Its height. */
  readonly floor: number;
  readonly bounds: Bounds;
  readonly all: Wall[];
  readonly #raster: Raster;
  readonly #cells: Wall[][];

  constructor(track: Track, level: LevelData) {
    this.floor = track.terrain.heightAt(...level.start.at);
    this.bounds = boundsOf(placesOf(level).map((at) => at.map(Math.round)), BORDER_METRES);
    this.all = [
      ...this.#solidsOf(track),
      ...this.#groundOf(track),
      ...fence(this.bounds),
      chestAt(level.chest),
    ];
    this.#raster = new Raster(this.bounds, CELL_METRES);
    this.#cells = Array.from({ length: this.#raster.size }, () => []);
    for (const wall of this.all) {
      this.#raster.cover(wall.bounds, NEAR_METRES, (cell) => this.#cells[cell].push(wall));
    }
  }

  near(x: number, z: number): readonly Wall[] {
    return this.#cells[this.#raster.cellAt(x, z)];
  }

  /** How far a level ray goes along a unit vector before it meets a wall, up to `metres`. */
  reach(x: number, z: number, dirX: number, dirZ: number, metres: number, height: number): number {
    let last: readonly Wall[] | undefined;
    const across = (this.#raster.columns + this.#raster.rows) * CELL_METRES;
    for (
      let along = NEAR_METRES;
      along - NEAR_METRES < Math.min(metres, across);
      along += 2 * NEAR_METRES
    ) {
      const walls = this.near(x + dirX * along, z + dirZ * along);
      if (walls === last) continue;
      for (let index = 0; index < walls.length; index++) {
        if (walls[index].height < height) continue;
        metres = entry(walls[index].outline, x, z, dirX, dirZ, metres);
      }
      last = walls;
    }
    return metres;
  }

  /** Whether nothing of that height stands between two positions. */
  isOpen(from: Float64Array, to: Float64Array, height: number): boolean {
    return this.isOpenOnMap(from[0], from[2], to[0], to[2], height);
  }

  isOpenOnMap(x: number, z: number, toX: number, toZ: number, height = HEADROOM_METRES): boolean {
    const metres = length(toX - x, toZ - z);
    return metres === 0 ||
      this.reach(x, z, (toX - x) / metres, (toZ - z) / metres, metres, height) === metres;
  }

  #solidsOf({ data }: Track): Wall[] {
    const { floor, bounds: { west, north, east, south } } = this;
    return data.solids
      .filter(({ top }) => top > floor + STEP_METRES)
      .filter(({ bottom = floor }) => bottom < floor + HEADROOM_METRES)
      .map(({ corners, top }) => wallOf(corners, top - floor))
      .filter(({ bounds: b }) =>
        b.east > west && b.west < east && b.south > north && b.north < south
      );
  }

  #groundOf({ terrain }: Track): Wall[] {
    const raster = new Raster(this.bounds, GROUND_CELL_METRES);
    const [water, banks] = [new Uint8Array(raster.size), new Uint8Array(raster.size)];
    for (let cell = 0; cell < raster.size; cell++) {
      const rise = terrain.heightAt(raster.xOf(cell), raster.zOf(cell)) - this.floor;
      if (Math.abs(rise) > UNEVEN_METRES) (rise < 0 ? water : banks)[cell] = 1;
    }
    return [
      ...raster.takeRectangles(water).map((bounds) => block(bounds, 0)),
      ...raster.takeRectangles(banks).map((bounds) => block(bounds, Infinity)),
    ];
  }
}

function wallOf(corners: Point[], height: number): Wall {
  return { corners, outline: new Float64Array(corners.flat()), bounds: boundsOf(corners), height };
}

function block(bounds: Bounds, height: number): Wall {
  return wallOf(cornersOf(bounds), height);
}

function chestAt({ at: [x, z], heading }: Spot): Wall {
  const [aheadX, aheadZ] = compassDirection(heading);
  const { halfWidth, halfLength, height } = CHEST_METRES;
  const corners = [[-1, 1], [1, 1], [1, -1], [-1, -1]].map(([right, ahead]): Point => [
    x + aheadX * ahead * halfLength - aheadZ * right * halfWidth,
    z + aheadZ * ahead * halfLength + aheadX * right * halfWidth,
  ]);
  return wallOf(corners, height);
}

function fence(bounds: Bounds): Wall[] {
  const { west, north, east, south } = bounds;
  return [{ east: west + 1 }, { west: east - 1 }, { south: north + 1 }, { north: south - 1 }]
    .map((side) => block({ ...bounds, ...side }, 0));
}

/** How far along the ray it enters the outline, or `most` if it has not by then. */
function entry(outline: Outline, x: number, z: number, dirX: number, dirZ: number, most: number) {
  let enters = 0;
  let leaves = most;
  for (let to = 0, from = outline.length - 2; to < outline.length; from = to, to += 2) {
    const outX = outline[to + 1] - outline[from + 1];
    const outZ = outline[from] - outline[to];
    const outside = (x - outline[to]) * outX + (z - outline[to + 1]) * outZ;
    const leaving = dirX * outX + dirZ * outZ;
    if (leaving < 0) enters = Math.max(enters, -outside / leaving);
    else if (outside > 0) return most;
    else if (leaving > 0) leaves = Math.min(leaves, -outside / leaving);
    if (enters > leaves) return most;
  }
  return enters;
}

/** Sets `away` to the unit vector out of the outline, and gives the gap, which is below 0 inside. */
export function gapTo(outline: Outline, x: number, z: number, away: Float64Array): number {
  let least = Infinity;
  for (let to = 0, from = outline.length - 2; to < outline.length; from = to, to += 2) {
    const edgeX = outline[to] - outline[from];
    const edgeZ = outline[to + 1] - outline[from + 1];
    const fromX = x - outline[from];
    const fromZ = z - outline[from + 1];
    const share = clamp((fromX * edgeX + fromZ * edgeZ) / (edgeX * edgeX + edgeZ * edgeZ), 0, 1);
    const offX = fromX - edgeX * share;
    const offZ = fromZ - edgeZ * share;
    if (offX * offX + offZ * offZ >= least) continue;
    least = offX * offX + offZ * offZ;
    away[0] = offX;
    away[1] = offZ;
  }
  const gap = Math.sqrt(least) * (contains(outline, x, z) ? -1 : 1);
  away[0] /= gap || 1;
  away[1] /= gap || 1;
  return gap;
}
