// Paints a course from above, with sea, land, walls and route in one picture: layers would each cost
// their pixels every frame.

import {
  colourFromHex,
  type CourseMap,
  GROUND_NAMES,
  GROUNDS,
  type Point,
} from "../../scene/mod.ts";
import { clamp, mix, ramp } from "../easing.ts";
import { NAVY, WHITE } from "../theme.ts";
import { DistanceField } from "./distance_field.ts";

/** The part of a course that a picture shows. North is up. */
export interface Sheet {
  middle: Point;
  width: number;
  height: number;
  metresPerTexel: number;
  /** Half the width of the line along the route, and the dark edge beyond that. With none, no line. */
  routeTexels?: { core: number; casing: number };
}

/**
 * `relief` is how much brighter a slope that faces the north-west sun is, for each unit of its
 * gradient. The ground is washed with `haze` of blue, so that the route and the racers stand out.
 */
const ISLANDS = { relief: 0.3, haze: 0.18 };
const COUNTRY = { relief: 0.5, haze: 0.04 };

const SEA = palette([[-14, "#1258bc"], [-5, "#1783dc"], [0, "#3fe0e6"]]);
const LAND = palette([[2, "#ffedb0"], [4, "#7fdc52"], [25, "#2fae58"], [70, "#b5b394"]]);
type Palette = ReturnType<typeof palette>;

/** The middle tones are lifted, as the sun lifts them. */
const GROUND_COLOURS = GROUND_NAMES.map((name) =>
  GROUNDS[name].colour.map((channel) => channel * mix(1.28, 0.96, channel))
);
/** Painted ground turns to bare rock between these gradients. */
const CRAG = { colour: colourFromHex("#8a6f60"), from: 0.5, to: 0.9 };
const WALL = { colour: colourFromHex("#123a6e"), opacity: 0.8 };

/** RGBA, all opaque. */
export function paintMap(map: CourseMap, sheet: Sheet): Uint8Array<ArrayBuffer> {
  const { middle, width, height, metresPerTexel, routeTexels: { core = 0, casing = 0 } = {} } =
    sheet;
  const west = middle[0] - (width - 1) / 2 * metresPerTexel;
  const north = middle[1] - (height - 1) / 2 * metresPerTexel;
  const toTexels = (points: Point[]) =>
    points.map(([x, z]): Point => [(x - west) / metresPerTexel, (z - north) / metresPerTexel]);
  const toRoute = new DistanceField(width, height, core + casing + 1);
  if (sheet.routeTexels) { for (const leg of map.legs) toRoute.addLine(toTexels(leg)); }
  const toWall = new DistanceField(width, height, 1);
  for (const outline of map.walls ?? []) toWall.addShape(toTexels(outline));

  const rgba = new Uint8Array(width * height * 4).fill(255);
  const colour = [0, 0, 0];
  for (let texel = 0; texel < width * height; texel++) {
    const x = west + texel % width * metresPerTexel;
    const z = north + Math.floor(texel / width) * metresPerTexel;
    shadeGround(colour, map, x, z, metresPerTexel);
    blend(colour, SEA[0].colour, (map.ground ? COUNTRY : ISLANDS).haze);
    blend(colour, WALL.colour, WALL.opacity * coverage(-toWall.texels[texel]));
    if (casing) blend(colour, NAVY, coverage(core + casing - toRoute.texels[texel]));
    blend(colour, WHITE.top, coverage(core - toRoute.texels[texel]));
    for (let channel = 0; channel < 3; channel++) {
      rgba[texel * 4 + channel] = 255 * Math.min(1, colour[channel]);
    }
  }
  return rgba;
}

/** The middle and the size of where the play is: round the route, or else the walls, or else all. */
export function extentOf({ legs, gates, walls = [], sizeMetres }: CourseMap) {
  const route = [...legs.flat(), ...gates.flatMap(({ left, right }) => [left, right])];
  const whole = [-0.5, 0.5].map((share): Point => [share * sizeMetres, share * sizeMetres]);
  const points = [route, walls.flat(), whole].find(({ length }) => length > 0)!;
  const [across, down] = [0, 1].map((axis) => {
    const least = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
    const most = points.reduce((most, point) => Math.max(most, point[axis]), -Infinity);
    return { middle: (least + most) / 2, metres: most - least };
  });
  return { middle: [across.middle, down.middle] as Point, metres: [across.metres, down.metres] };
}

/** How much of a texel is covered by a shape, when its middle lies this far inside. */
export function coverage(texelsInside: number): number {
  return ramp(texelsInside, -0.5, 0.5);
}

/** Colours by height in metres. */
function palette(stops: [metres: number, hex: string][]) {
  return stops.map(([metres, hex]) => ({ metres, colour: colourFromHex(hex) }));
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
  const rise = Math.sqrt(riseEast ** 2 + riseSouth ** 2);
  const { relief } = map.ground ? COUNTRY : ISLANDS;
  const light = 1 + clamp(relief * (riseEast + riseSouth) / step, -0.3, 0.15) *
      ramp(metres, 0, LAND[1].metres);
  // Near the shore, height over slope is the distance to it.
  const ashore = coverage(metres / (rise + 1e-6));
  if (!map.ground) return blendPalette(colour, LAND, metres, ashore, light);
  const painted = paintedAt(map.ground, x / map.sizeMetres, z / map.sizeMetres);
  blend(painted, CRAG.colour, ramp(rise / step, CRAG.from, CRAG.to));
  blend(colour, painted, ashore, light);
}

const painted = [0, 0, 0];

/** The blend of the four nearest cells. A place is given in sides of the map, from its middle. */
function paintedAt({ cells, samples }: NonNullable<CourseMap["ground"]>, x: number, z: number) {
  const east = clamp(x + 0.5, 0, 1) * (samples - 1), south = clamp(z + 0.5, 0, 1) * (samples - 1);
  const upper = Math.floor(south) * samples, lower = Math.ceil(south) * samples;
  const left = Math.floor(east), right = Math.ceil(east);
  const a = GROUND_COLOURS[cells[upper + left]], b = GROUND_COLOURS[cells[upper + right]];
  const c = GROUND_COLOURS[cells[lower + left]], d = GROUND_COLOURS[cells[lower + right]];
  for (let i = 0; i < 3; i++) {
    painted[i] = mix(mix(a[i], b[i], east % 1), mix(c[i], d[i], east % 1), south % 1);
  }
  return painted;
}

/** Interpolated between samples, and level beyond the map's edge. */
export function heightAt(
  { heights, samples, sizeMetres }: CourseMap,
  x: number,
  z: number,
): number {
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
