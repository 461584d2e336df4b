// The unchanging part of the flat minimap. It is painted once for each density that is asked for.

import type { CourseMap, Point, Sprite } from "../../scene/mod.ts";
import { coverage, extentOf, paintMap } from "./map_painting.ts";

// Sizes are in layout units.
const LONGEST_SIDE = 176;
const SHORTEST_SIDE = 120;
const CORNER_RADIUS = 16;
/** Between the route and the chart's edge. */
const PADDING = 15;
/** Of the distance field that rounds the chart's edge. */
const RANGE = 8;
const ROUTE_HALF_WIDTH = 2;
const ROUTE_CASING = 1.7;

/** North is up. */
export class Chart {
  readonly width: number;
  readonly height: number;
  readonly #map: CourseMap;
  readonly #middle: Point;
  readonly #metresPerUnit: number;
  readonly #sprites = new Map<number, Sprite>();

  constructor(map: CourseMap) {
    const { middle, metres } = extentOf(map);
    this.#map = map;
    this.#middle = middle;
    this.#metresPerUnit = Math.max(...metres, 1) / (LONGEST_SIDE - 2 * PADDING);
    [this.width, this.height] = metres.map((metres) =>
      Math.max(SHORTEST_SIDE, Math.round(metres / this.#metresPerUnit) + 2 * PADDING)
    );
  }

  /** From the chart's middle. */
  locate(x: number, z: number): Point {
    const [middleX, middleZ] = this.#middle;
    return [(x - middleX) / this.#metresPerUnit, (z - middleZ) / this.#metresPerUnit];
  }

  /** With `density` texels to a layout unit. */
  sprite(density: number): Sprite {
    if (!this.#sprites.has(density)) this.#sprites.set(density, this.#paint(density));
    return this.#sprites.get(density)!;
  }

  #paint(density: number): Sprite {
    const [width, height] = [this.width, this.height].map((side) =>
      Math.ceil((side + RANGE) * density)
    );
    const rgba = paintMap(this.#map, {
      middle: this.#middle,
      width,
      height,
      metresPerTexel: this.#metresPerUnit / density,
      routeTexels: { core: ROUTE_HALF_WIDTH * density, casing: ROUTE_CASING * density },
    });
    for (let texel = 0; texel < width * height; texel++) {
      const column = texel % width, row = Math.floor(texel / width);
      const inside = this.#depthInside(
        (column + 0.5 - width / 2) / density,
        (row + 0.5 - height / 2) / density,
      );
      rgba[texel * 4 + 3] = Math.round(255 * coverage(inside / RANGE));
    }
    const image = { label: "minimap", kind: "picture", width, height, rgba } as const;
    return { image, x: 0, y: 0, width, height, rangeTexels: RANGE * density };
  }

  /** How far a point lies inside the rounded edge. */
  #depthInside(x: number, y: number): number {
    const outX = Math.max(0, Math.abs(x) - this.width / 2 + CORNER_RADIUS);
    const outY = Math.max(0, Math.abs(y) - this.height / 2 + CORNER_RADIUS);
    return CORNER_RADIUS - Math.sqrt(outX * outX + outY * outY);
  }
}
