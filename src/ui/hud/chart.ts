// Bakes the unchanging part of the minimap, the islands and the route, as two distance fields that
// stay crisp at any size.

import {
  type Colour,
  colourFromHex,
  type CourseMap,
  type Point,
  type Sprite,
} from "../../scene/mod.ts";
import { clamp, mix, ramp } from "../easing.ts";

/** North is up. Sizes are in layout units, and a texel is one of them. */
export interface Chart {
  width: number;
  height: number;
  land: Sprite;
  route: Sprite;
  /** From the chart's middle. */
  locate(point: Point): Point;
}

export const CHART_CORNER_RADIUS = 16;

const LONGEST_SIDE = 176;
const SHORTEST_SIDE = 120;
/** Between the route and the chart's edge. */
const PADDING = 17;
const RANGE_TEXELS = 10;
const ROUTE_HALF_WIDTH = 1.8;
/** How much brighter a slope that faces the north-west sun is, for each unit of its gradient. */
const RELIEF = 0.45;

const GROUND = [
  { metres: 1.5, colour: colourFromHex("#ffe9a6") },
  { metres: 4, colour: colourFromHex("#74d650") },
  { metres: 25, colour: colourFromHex("#2da455") },
  { metres: 60, colour: colourFromHex("#a9a88c") },
];

export function bakeChart(map: CourseMap): Chart {
  const points = [...map.legs.flat(), ...map.gates.flatMap(({ left, right }) => [left, right])];
  const [across, down] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    const least = Math.min(...values), most = Math.max(...values);
    return { middle: (least + most) / 2, metres: most - least };
  });
  const metresPerUnit = Math.max(across.metres, down.metres, 1) / (LONGEST_SIDE - 2 * PADDING);
  const side = (metres: number) =>
    Math.max(SHORTEST_SIDE, Math.round(metres / metresPerUnit) + 2 * PADDING);
  const width = side(across.metres), height = side(down.metres);
  const locate = ([x, z]: Point): Point => [
    (x - across.middle) / metresPerUnit,
    (z - down.middle) / metresPerUnit,
  ];

  const land = blankField("minimap land", width, height);
  paintLand(
    land,
    metresPerUnit,
    (x, y) => heightAt(map, across.middle + x * metresPerUnit, down.middle + y * metresPerUnit),
  );

  // The route needs little of the padding, and every pixel drawn costs.
  const tight = (metres: number) => Math.ceil(metres / metresPerUnit + 2 * ROUTE_HALF_WIDTH);
  const route = blankField("minimap route", tight(across.metres), tight(down.metres));
  for (const leg of map.legs.map((leg) => leg.map(locate))) {
    leg.slice(1).forEach((end, i) => paintLine(route, leg[i], end));
  }
  return { width, height, land, route, locate };
}

/** White, and wholly outside any edge. */
function blankField(label: string, inkWidth: number, inkHeight: number): Sprite {
  const width = inkWidth + RANGE_TEXELS, height = inkHeight + RANGE_TEXELS;
  const rgba = new Uint8Array(new Uint32Array(width * height).fill(0x00ffffff).buffer);
  const image = { label, kind: "picture", width, height, rgba } as const;
  return { image, x: 0, y: 0, width, height, rangeTexels: RANGE_TEXELS };
}

function encodeDepth(texelsInside: number): number {
  return Math.round(255 * ramp(texelsInside, -RANGE_TEXELS / 2, RANGE_TEXELS / 2));
}

function paintLand(
  { width, height, image: { rgba } }: Sprite,
  metresPerTexel: number,
  groundAt: (x: number, y: number) => number,
): void {
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at += 4) {
      const x = column + 0.5 - width / 2, y = row + 0.5 - height / 2;
      const metres = groundAt(x, y);
      const riseEast = groundAt(x + 1, y) - metres, riseSouth = groundAt(x, y + 1) - metres;
      // Near the shore, height over slope is the distance to it. A least slope keeps shoals at sea.
      const slope = Math.max(Math.sqrt(riseEast ** 2 + riseSouth ** 2), 0.1);
      rgba[at + 3] = encodeDepth(Math.min(metres / slope, depthInFrame(x, y, width, height)));
      const light = 1 + clamp(RELIEF * (riseEast + riseSouth) / metresPerTexel, -0.3, 0.2);
      writeGround(rgba, at, metres, mix(1, light, ramp(metres, 0, GROUND[1].metres)));
    }
  }
}

function writeGround(rgba: Uint8Array, at: number, metres: number, light: number): void {
  let band = 1;
  while (band < GROUND.length - 1 && metres > GROUND[band].metres) band++;
  const low: Colour = GROUND[band - 1].colour, high: Colour = GROUND[band].colour;
  const share = ramp(metres, GROUND[band - 1].metres, GROUND[band].metres);
  for (let channel = 0; channel < 3; channel++) {
    rgba[at + channel] = 255 * Math.min(1, light * mix(low[channel], high[channel], share));
  }
}

/** How far a point lies inside the chart's rounded edge. */
function depthInFrame(x: number, y: number, width: number, height: number): number {
  const inset = RANGE_TEXELS / 2 + CHART_CORNER_RADIUS;
  const outX = Math.max(0, Math.abs(x) - width / 2 + inset);
  const outY = Math.max(0, Math.abs(y) - height / 2 + inset);
  return CHART_CORNER_RADIUS - Math.sqrt(outX * outX + outY * outY);
}

function paintLine({ width, height, image: { rgba } }: Sprite, from: Point, to: Point): void {
  const runX = to[0] - from[0], runY = to[1] - from[1];
  const lengthSquared = runX * runX + runY * runY || 1;
  const reach = ROUTE_HALF_WIDTH + RANGE_TEXELS / 2;
  const [columns, rows] = [width, height].map((size, axis) => ({
    first: Math.max(0, Math.floor(Math.min(from[axis], to[axis]) + size / 2 - reach)),
    end: Math.min(size, Math.max(from[axis], to[axis]) + size / 2 + reach),
  }));
  for (let row = rows.first; row < rows.end; row++) {
    for (let column = columns.first; column < columns.end; column++) {
      const x = column + 0.5 - width / 2 - from[0], y = row + 0.5 - height / 2 - from[1];
      const along = clamp((x * runX + y * runY) / lengthSquared, 0, 1);
      const distance = Math.sqrt((x - runX * along) ** 2 + (y - runY * along) ** 2);
      const at = (row * width + column) * 4 + 3;
      rgba[at] = Math.max(rgba[at], encodeDepth(ROUTE_HALF_WIDTH - distance));
    }
  }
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
