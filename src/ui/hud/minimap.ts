// A course's map: the baked chart, with gates, racers and hazards over it.

import type { CourseMap } from "../../scene/mod.ts";
import { clamp } from "../easing.ts";
import type { Painter } from "../painter.ts";
import { outlined, WHITE } from "../theme.ts";
import { Chart } from "./chart.ts";
import type { Size } from "./layout.ts";
import { drawMapMarkers, type MapView, type Projection } from "./map_markers.ts";
import { TiltedMap } from "./tilted_map.ts";
import { type HudView, watchedRacer } from "./view.ts";

const FRAME_WIDTH = 2.8;
const FRAME = outlined(WHITE, FRAME_WIDTH, WHITE.top);
/** On a map scaled below this, markers shrink no further, and the route has no dots for its gates. */
const LEAST_MARKER_SCALE = 0.66;
/** A finer chart would take too long to paint. */
const MOST_TEXELS_PER_UNIT = 4;

export class Minimap {
  static readonly #shared = new WeakMap<CourseMap, Minimap>();
  readonly #map: CourseMap;
  readonly #chart: Chart;
  readonly #flat: Projection;
  #tilted?: TiltedMap;

  /** Every view of a course has the same one, and so the same pictures. */
  static of(map: CourseMap): Minimap {
    if (!this.#shared.has(map)) this.#shared.set(map, new Minimap(map));
    return this.#shared.get(map)!;
  }

  private constructor(map: CourseMap) {
    const chart = new Chart(map);
    this.#map = map;
    this.#chart = chart;
    this.#flat = {
      heading: 0,
      locate(east, south, inset) {
        const [x, y] = chart.locate(east, south);
        const reachX = chart.width / 2 - inset, reachY = chart.height / 2 - inset;
        return [clamp(x, -reachX, reachX), clamp(y, -reachY, reachY)];
      },
      shows: () => true,
    };
  }

  /** With its frame. */
  get size(): Size {
    const { width, height } = this.#chart;
    return { width: width + 2 * FRAME_WIDTH, height: height + 2 * FRAME_WIDTH };
  }

  /** In the bottom left of a slot that is drawn at this scale. */
  drawInCorner(painter: Painter, view: HudView, slot: Size, scale: number): void {
    const { scene, players, preferences } = view;
    const watched = watchedRacer(view);
    const markerScale = Math.max(1, LEAST_MARKER_SCALE / scale);
    const isTilted = preferences.minimap === "tilted" && watched.motion.wheels;
    const shown = isTilted ? this.#tilted ??= new TiltedMap(this.#map, FRAME_WIDTH) : this;
    const { width, height } = shown.size;
    painter.group({ x: width / 2, y: slot.height - height / 2 }, () => {
      shown.draw(painter, { scene, players, watched, markerScale });
    });
  }

  /** Centred on the origin. */
  draw(painter: Painter, view: MapView): void {
    const density = Math.min(MOST_TEXELS_PER_UNIT, Math.ceil(2 * painter.pixelsPerUnit) / 2);
    painter.picture(this.#chart.sprite(density), 0, 0, 1 / density, FRAME);
    drawMapMarkers(painter, this.#map, this.#flat, view);
  }
}
