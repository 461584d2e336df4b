// The unchanging part of the minimap, with sea, islands and route, painted into one picture: layers
// would each cost their pixels every frame. It is painted once for each density that is asked for.

import { colourFromHex, type CourseMap, type Point, type Sprite } from "../../scene/mod.ts";
import { clamp, mix, ramp } from "../easing.ts";
import { NAVY, WHITE } from "../theme.ts";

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

/** How much brighter a slope that faces the north-west sun is, for each unit of its gradient. */
const RELIEF = 0.3;
/** The ground is washed with this much blue, so that the route and the racers stand out. */
const HAZE = 0.18;

const SEA = palette([[-14, "#1258bc"], [-5, "#1783dc"], [0, "#3fe0e6"]]);
const LAND = palette([[2, "#ffedb0"], [4, "#7fdc52"], [25, "#2fae58"], [70, "#b5b394"]]);
type Palette = ReturnType<typeof palette>;

/** North is up. */
export class Chart {
  readonly width: number;
  readonly height: number;
  readonly #map: CourseMap;
  readonly #middle: Point;
  readonly #metresPerUnit: number;
  readonly #sprites = new Map<number, Sprite>();

  constructor(map: CourseMap) {
    const points = [...map.legs.flat(), ...map.gates.flatMap(({ left, right }) => [left, right])];
    const [across, down] = [0, 1].map((axis) => {
      const values = points.map((point) => point[axis]);
      const least = Math.min(...values), most = Math.max(...values);
      return { middle: (least + most) / 2, metres: most - least };
    });
    this.#map = map;
    this.#middle = [across.middle, down.middle];
    this.#metresPerUnit = Math.max(across.metres, down.metres, 1) / (LONGEST_SIDE - 2 * PADDING);
    [this.width, this.height] = [across, down].map(({ metres }) =>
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
    const metresPerTexel = this.#metresPerUnit / density;
    const west = this.#middle[0] - (width - 1) / 2 * metresPerTexel;
    const north = this.#middle[1] - (height - 1) / 2 * metresPerTexel;
    const toTexels = ([x, z]: Point): Point => [
      (x - west) / metresPerTexel,
      (z - north) / metresPerTexel,
    ];
    const toRoute = distancesToLines(
      this.#map.legs.map((leg) => leg.map(toTexels)),
      width,
      height,
      (ROUTE_HALF_WIDTH + ROUTE_CASING + 1) * density,
    );

    const rgba = new Uint8Array(width * height * 4);
    const colour = [0, 0, 0];
    for (let texel = 0; texel < width * height; texel++) {
      const column = texel % width, row = Math.floor(texel / width);
      const x = west + column * metresPerTexel, z = north + row * metresPerTexel;
      shadeGround(colour, this.#map, x, z, metresPerTexel);
      blend(colour, SEA[0].colour, HAZE);
      const inRoute = ROUTE_HALF_WIDTH * density - toRoute[texel];
      blend(colour, NAVY, coverage(inRoute + ROUTE_CASING * density));
      blend(colour, WHITE.top, coverage(inRoute));
      for (let channel = 0; channel < 3; channel++) {
        rgba[texel * 4 + channel] = 255 * Math.min(1, colour[channel]);
      }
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

/** Colours by height in metres. */
function palette(stops: [metres: number, hex: string][]) {
  return stops.map(([metres, hex]) => ({ metres, colour: colourFromHex(hex) }));
}

/** How much of a texel is covered by a shape, when its middle lies this far inside. */
function coverage(texelsInside: number): number {
  return ramp(texelsInside, -0.5, 0.5);
}

function blend(colour: number[], over: readonly number[], share: number, light = 1): void {
  if (share === 0) return;
  for (let i = 0; i < 3; i++) colour[i] = mix(colour[i], over[i] * light, share);
}

function blendPalette(colour: number[], stops: Palette, metres: number, share: number, light = 1) {
  let above = 1;
  while (above < stops.length - 1 && metres > stops[above].metres) above++;
  const low = stops[above - 1], high = stops[above];
  blend(colour, low.colour, share, light);
  blend(colour, high.colour, share * ramp(metres, low.metres, high.metres), light);
}

function shadeGround(colour: number[], map: CourseMap, x: number, z: number, step: number): void {
  const metres = heightAt(map, x, z);
  blendPalette(colour, SEA, metres, 1);
  if (metres < SEA[1].metres) return;
  const riseEast = heightAt(map, x + step, z) - metres;
  const riseSouth = heightAt(map, x, z + step) - metres;
  const light = 1 + clamp(RELIEF * (riseEast + riseSouth) / step, -0.3, 0.15) *
      ramp(metres, 0, LAND[1].metres);
  // Near the shore, height over slope is the distance to it.
  const inland = metres / (Math.sqrt(riseEast ** 2 + riseSouth ** 2) + 1e-6);
  blendPalette(colour, LAND, metres, coverage(inland), light);
}

/** Interpolated between samples, and level beyond the map's edge. */
function heightAt({ heights, samples, sizeMetres }: CourseMap, x: number, z: number): number {
  const last = samples - 1;
  const east = clamp(x / sizeMetres + 0.5, 0, 1) * last;
  const south = clamp(z / sizeMetres + 0.5, 0, 1) * last;
  const column = Math.min(Math.floor(east), last - 1), row = Math.min(Math.floor(south), last - 1);
  const at = row * samples + column;
  return mix(
    mix(heights[at], heights[at + 1], east - column),
    mix(heights[at + samples], heights[at + samples + 1], east - column),
    south - row,
  );
}

/** Each texel's distance to the nearest line, up to `reach`. */
function distancesToLines(lines: Point[][], width: number, height: number, reach: number) {
  const distances = new Float32Array(width * height).fill(reach);
  for (const line of lines) {
    line.slice(1).forEach(([toX, toY], i) => {
      const [fromX, fromY] = line[i];
      const runX = toX - fromX, runY = toY - fromY;
      // The chart's padding is wider than the reach, so these stay inside it.
      const left = Math.floor(Math.min(fromX, toX) - reach), right = Math.max(fromX, toX) + reach;
      const top = Math.floor(Math.min(fromY, toY) - reach), bottom = Math.max(fromY, toY) + reach;
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) {
          const x = column - fromX, y = row - fromY;
          const along = clamp((x * runX + y * runY) / (runX * runX + runY * runY || 1), 0, 1);
          const distance = Math.sqrt((x - runX * along) ** 2 + (y - runY * along) ** 2);
          distances[row * width + column] = Math.min(distances[row * width + column], distance);
        }
      }
    });
  }
  return distances;
}
