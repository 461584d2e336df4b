// The minimap as the country would look from above and behind a car. It turns with the car.

import type { CourseMap, FieldImage, Point, Racer } from "../../scene/mod.ts";
import type { Painter } from "../painter.ts";
import { NAVY, outlined, type Paint, shaded, solid, WHITE } from "../theme.ts";
import type { Size } from "./layout.ts";
import { drawMapMarkers, type MapView, type Projection } from "./map_markers.ts";
import { extentOf, paintMap } from "./map_painting.ts";
import { headingOf } from "./view.ts";

/** In layout units. */
const WIDTH = 176;
const HEIGHT = 156;
/** The frame covers the picture's square corners as long as its own are no rounder than this. */
const CORNER_RADIUS = 6.5;

/** The ground in view, which is `spread` times wider at its far edge than at its near one. */
const SIGHT = { behindMetres: 34, depthMetres: 360, nearWidthMetres: 140, spread: 3 };

/** The picture takes in this much country beyond the route. */
const PICTURE = { marginMetres: 170, mostTexels: 512, finestMetresPerTexel: 1 };

/** Thin enough to pass for the road's own centre line. */
const ROUTE_TEXELS = { core: 0.55, casing: 0 };
const DISTANCE_HAZE = shaded("#bcd8ff", "#ffffff");

export class TiltedMap {
  readonly size: Size;
  readonly #map: CourseMap;
  readonly #frame: Paint;
  readonly #image: FieldImage;
  readonly #middle: Point;
  readonly #metresPerTexel: number;

  constructor(map: CourseMap, frameWidth: number) {
    const { middle, metres } = extentOf(map);
    const sideMetres = Math.max(...metres) + 2 * PICTURE.marginMetres;
    const side = Math.min(PICTURE.mostTexels, Math.ceil(sideMetres / PICTURE.finestMetresPerTexel));
    const sheet = { middle, width: side, height: side, metresPerTexel: sideMetres / side };
    const rgba = paintMap(map, { ...sheet, routeTexels: ROUTE_TEXELS });
    this.size = { width: WIDTH + 2 * frameWidth, height: HEIGHT + 2 * frameWidth };
    this.#map = map;
    this.#frame = outlined(solid(NAVY, 0), frameWidth / CORNER_RADIUS / 2, WHITE.top);
    this.#image = { label: "tilted minimap", kind: "picture", width: side, height: side, rgba };
    this.#middle = middle;
    this.#metresPerTexel = sheet.metresPerTexel;
  }

  /** Centred on the origin. */
  draw(painter: Painter, view: MapView & { watched: Racer }): void {
    const [x, , z] = view.watched.body.position;
    const heading = headingOf(view.watched);
    const toMiddle = SIGHT.depthMetres / 2 - SIGHT.behindMetres;
    const image = this.#image, metresPerTexel = this.#metresPerTexel;
    const toTexels = (metres: number, axis: number) =>
      image.width / 2 + (metres - this.#middle[axis]) / metresPerTexel;
    const floor = {
      image,
      middleX: toTexels(x + Math.sin(heading) * toMiddle, 0),
      middleY: toTexels(z - Math.cos(heading) * toMiddle, 1),
      nearWidth: SIGHT.nearWidthMetres / metresPerTexel,
      depth: SIGHT.depthMetres / metresPerTexel,
      spread: SIGHT.spread,
      heading,
    };
    painter.floor(floor, WIDTH, HEIGHT, DISTANCE_HAZE);
    painter.box(-WIDTH / 2, 0, WIDTH, HEIGHT, this.#frame, CORNER_RADIUS);
    drawMapMarkers(painter, this.#map, seenFrom(x, z, heading), view);
  }
}

function seenFrom(carX: number, carZ: number, heading: number): Projection {
  const sin = Math.sin(heading), cos = Math.cos(heading);
  const project = (x: number, z: number): Point => {
    const right = (x - carX) * cos + (z - carZ) * sin, ahead = (x - carX) * sin - (z - carZ) * cos;
    // What is behind the near edge keeps its bearing, and stays clear of the eye's own plane.
    const kept = Math.min(1, SIGHT.behindMetres / Math.max(0, -ahead));
    const share = (ahead * kept + SIGHT.behindMetres) / SIGHT.depthMetres;
    const away = 1 + share * (SIGHT.spread - 1);
    return [
      WIDTH * right * kept / (SIGHT.nearWidthMetres * away),
      HEIGHT * (0.5 - share * SIGHT.spread / away),
    ];
  };
  const [, carY] = project(carX, carZ);
  /** The share of the way from the car to a point that lies so far inside the frame. */
  const shareWithin = ([x, y]: Point, inset: number) =>
    Math.min(
      1,
      (WIDTH / 2 - inset) / Math.abs(x),
      (HEIGHT / 2 - inset + (y < carY ? carY : -carY)) / Math.abs(y - carY),
    );
  return {
    heading,
    locate(east, south, inset) {
      const [x, y] = project(east, south), share = shareWithin([x, y], inset);
      return [x * share, carY + (y - carY) * share];
    },
    shows: (east, south) => shareWithin(project(east, south), CORNER_RADIUS) === 1,
  };
}
