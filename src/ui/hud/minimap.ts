// The map in the bottom left corner: the baked chart, with the gates and the racers over it.

import { vec3 } from "gl-matrix";
import type { CourseMap, Point, Racer } from "../../scene/mod.ts";
import { clamp, mix, pulse } from "../easing.ts";
import type { Painter } from "../painter.ts";
import { LAGOON, LEMON, outlined, solid, SUN, SURF, WHITE } from "../theme.ts";
import { bakeChart, type Chart, CHART_CORNER_RADIUS } from "./chart.ts";
import { MARGIN } from "./layout.ts";
import { type HudView, watchedRacer } from "./view.ts";

const SEA = outlined(LAGOON, 0.09, WHITE.top);
const LAND = outlined(WHITE, 2, SURF.bottom);
const ROUTE = outlined(WHITE, 1.4);
const GATE = outlined(WHITE, 0.25);
const NEXT_GATE = outlined(LEMON, 0.28);
const PLAYER = outlined(SUN, 0.13);
const FORWARDS = [0, 0, -1] as const;
/** A racer beyond the chart waits this far inside its edge. */
const EDGE_INSET = 8;

export class Minimap {
  readonly #chart: Chart;
  readonly #gates: { x: number; y: number; angle: number }[];

  constructor(map: CourseMap) {
    this.#chart = bakeChart(map);
    this.#gates = map.gates.map(({ left, right }) => {
      const [x, y] = this.#chart.locate([(left[0] + right[0]) / 2, (left[1] + right[1]) / 2]);
      return { x, y, angle: Math.atan2(right[1] - left[1], right[0] - left[0]) };
    });
  }

  draw(painter: Painter, view: HudView): void {
    const { width, height, land, route } = this.#chart;
    const watched = watchedRacer(view);
    painter.group({ x: MARGIN + width / 2, y: painter.height - MARGIN - height / 2 }, () => {
      painter.box(-width / 2, 0, width, height, SEA, CHART_CORNER_RADIUS);
      painter.picture(land, 0, 0, 1, LAND);
      painter.picture(route, 0, 0, 1, ROUTE);
      this.#drawGates(painter, watched.standing.nextGates, view.scene.seconds);

      for (const racer of view.scene.racers) {
        if (racer === watched) continue;
        const [x, y] = this.#locate(racer);
        painter.icon("round", x, y, 8.5, outlined(solid(racer.colour), 0.2));
      }
      const [x, y] = this.#locate(watched);
      const [east, , south] = vec3.transformQuat([0, 0, 0], FORWARDS, watched.body.rotation);
      painter.icon("dart", x, y, 18, PLAYER, Math.atan2(east, -south));
    });
  }

  #drawGates(painter: Painter, nextGates: number[], seconds: number): void {
    this.#gates.forEach(({ x, y, angle }, gate) => {
      if (nextGates.includes(gate)) {
        const size = mix(17, 22, pulse(seconds, 1.6)) + (gate === 0 ? 6 : 0);
        painter.icon("round", x, y, size, outlined(solid(LEMON.top, 0.3), 0.12, LEMON.top));
      }
      if (gate === 0) painter.icon("chequers", x, y, 16, outlined(WHITE, 0.085), angle);
      else painter.icon("round", x, y, 5.5, nextGates.includes(gate) ? NEXT_GATE : GATE);
    });
  }

  #locate({ body: { position } }: Racer): Point {
    const [x, y] = this.#chart.locate([position[0], position[2]]);
    const reachX = this.#chart.width / 2 - EDGE_INSET, reachY = this.#chart.height / 2 - EDGE_INSET;
    return [clamp(x, -reachX, reachX), clamp(y, -reachY, reachY)];
  }
}
