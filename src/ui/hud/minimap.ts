// A course's map: the baked chart, with gates, racers and hazards over it.

import type { Body, CourseMap, Point, Racer, Scene } from "../../scene/mod.ts";
import { clamp, mix, pulse } from "../easing.ts";
import { drawEmblem } from "../emblems.ts";
import type { Painter } from "../painter.ts";
import { drawPlayerBadge } from "../player_badge.ts";
import { FLAG, LEMON, NAVY, outlined, solid, SUN, WHITE } from "../theme.ts";
import { Chart } from "./chart.ts";
import type { Size } from "./layout.ts";
import { gateCentre, headingOf, type HudView, playerIn, watchedRacer } from "./view.ts";

export interface MapView {
  scene: Scene;
  players: readonly number[];
  /** Shown as a dart, with its next gates lit. */
  watched?: Racer;
  /** Of all that stands on the chart. */
  markerScale: number;
}

const FRAME_WIDTH = 2.8;
const FRAME = outlined(WHITE, FRAME_WIDTH, WHITE.top);
const GATE = outlined(WHITE, 0.25);
const NEXT_GATE = outlined(LEMON, 0.28);
const HALO = outlined(solid(NAVY, 0.55), 0.13, LEMON.top);
const PLAYER = outlined(SUN, 0.13);
const MARKER_SIZE = 19;
const BADGE_SIZE = 19;
/** A racer beyond the chart waits this far inside its edge. */
const EDGE_INSET = 10;
/** On a map scaled below this, markers shrink no further, and the route has no dots for its gates. */
const LEAST_MARKER_SCALE = 0.66;
/** A finer chart would take too long to paint. */
const MOST_TEXELS_PER_UNIT = 4;

export class Minimap {
  static readonly #shared = new WeakMap<CourseMap, Minimap>();
  readonly #chart: Chart;
  readonly #gates: { x: number; y: number; angle: number }[];

  /** Every view of a course has the same one, and so the same pictures. */
  static of(map: CourseMap): Minimap {
    if (!this.#shared.has(map)) this.#shared.set(map, new Minimap(map));
    return this.#shared.get(map)!;
  }

  private constructor(map: CourseMap) {
    this.#chart = new Chart(map);
    this.#gates = map.gates.map((gate) => {
      const { left, right } = gate;
      const [x, y] = this.#chart.locate(...gateCentre(gate));
      return { x, y, angle: Math.atan2(right[1] - left[1], right[0] - left[0]) };
    });
  }

  /** With its frame. */
  get size(): Size {
    const { width, height } = this.#chart;
    return { width: width + 2 * FRAME_WIDTH, height: height + 2 * FRAME_WIDTH };
  }

  /** In the bottom left of a slot that is drawn at this scale. */
  drawInCorner(painter: Painter, view: HudView, slot: Size, scale: number): void {
    const { scene, players } = view;
    const { width, height } = this.size;
    const markerScale = Math.max(1, LEAST_MARKER_SCALE / scale);
    painter.group({ x: width / 2, y: slot.height - height / 2 }, () => {
      this.draw(painter, { scene, players, watched: watchedRacer(view), markerScale });
    });
  }

  /** Centred on the origin. */
  draw(painter: Painter, view: MapView): void {
    const { scene, players, watched, markerScale: scale } = view;
    const density = Math.min(MOST_TEXELS_PER_UNIT, Math.ceil(2 * painter.pixelsPerUnit) / 2);
    painter.picture(this.#chart.sprite(density), 0, 0, 1 / density, FRAME);
    this.#drawGates(painter, view);

    const shown = (racer: Racer) => racer !== watched && racer.standing.status !== "eliminated";
    scene.racers.forEach((racer, seat) => {
      if (!shown(racer) || playerIn(players, seat)) return;
      const paint = outlined(solid(racer.colour), 0.2);
      painter.icon("round", ...this.#locate(racer.body, scale), 8.5 * scale, paint);
    });
    for (const { marker, body } of scene.things) {
      if (marker !== null) {
        drawEmblem(painter, marker, ...this.#locate(body, scale), MARKER_SIZE * scale);
      }
    }
    for (const seat of players) {
      const racer = scene.racers[seat], player = playerIn(players, seat);
      if (!player || !shown(racer)) continue;
      const [x, y] = this.#locate(racer.body, scale);
      drawPlayerBadge(painter, player, racer.colour, x, y, BADGE_SIZE * scale);
    }
    if (!watched) return;
    painter.icon(
      "dart",
      ...this.#locate(watched.body, scale),
      18 * scale,
      PLAYER,
      headingOf(watched),
    );
  }

  #drawGates(painter: Painter, { scene, watched, markerScale }: MapView): void {
    this.#gates.forEach(({ x, y, angle }, gate) => {
      const isNext = watched?.standing.nextGates.includes(gate);
      if (isNext) {
        const size = mix(17, 22, pulse(scene.seconds, 1.6)) + (gate === 0 ? 6 : 0);
        painter.icon("round", x, y, size, HALO);
      }
      if (gate === 0) painter.icon("chequers", x, y, 15, FLAG, angle);
      else if (isNext) painter.icon("round", x, y, 8, NEXT_GATE);
      else if (markerScale <= 1) painter.icon("round", x, y, 5, GATE);
    });
  }

  #locate({ position }: Body, markerScale: number): Point {
    const [x, y] = this.#chart.locate(position[0], position[2]);
    const inset = EDGE_INSET * markerScale;
    const reachX = this.#chart.width / 2 - inset, reachY = this.#chart.height / 2 - inset;
    return [clamp(x, -reachX, reachX), clamp(y, -reachY, reachY)];
  }
}
