// The map in the bottom left corner: the baked chart, with gates, racers and hazards over it.

import type { Body, CourseMap, Point } from "../../scene/mod.ts";
import { clamp, mix, pulse } from "../easing.ts";
import { drawEmblem } from "../emblems.ts";
import type { Painter } from "../painter.ts";
import { FLAG, LEMON, NAVY, outlined, solid, SUN, WHITE } from "../theme.ts";
import { Chart } from "./chart.ts";
import { MARGIN } from "./layout.ts";
import { gateCentre, headingOf, type HudView, watchedRacer } from "./view.ts";

const FRAME = outlined(WHITE, 2.8, WHITE.top);
const GATE = outlined(WHITE, 0.25);
const NEXT_GATE = outlined(LEMON, 0.28);
const HALO = outlined(solid(NAVY, 0.55), 0.13, LEMON.top);
const PLAYER = outlined(SUN, 0.13);
const MARKER_SIZE = 19;
/** A racer beyond the chart waits this far inside its edge. */
const EDGE_INSET = 8;

export class Minimap {
  readonly #chart: Chart;
  readonly #gates: { x: number; y: number; angle: number }[];

  constructor(map: CourseMap) {
    this.#chart = new Chart(map);
    this.#gates = map.gates.map((gate) => {
      const { left, right } = gate;
      const [x, y] = this.#chart.locate(...gateCentre(gate));
      return { x, y, angle: Math.atan2(right[1] - left[1], right[0] - left[0]) };
    });
  }

  draw(painter: Painter, view: HudView): void {
    const { width, height } = this.#chart;
    const density = Math.ceil(painter.pixelsPerUnit);
    const watched = watchedRacer(view);
    painter.group({ x: MARGIN + width / 2, y: painter.height - MARGIN - height / 2 }, () => {
      painter.picture(this.#chart.sprite(density), 0, 0, 1 / density, FRAME);
      this.#drawGates(painter, watched.standing.nextGates, view.scene.seconds);

      for (const racer of view.scene.racers) {
        if (racer === watched || racer.standing.status === "eliminated") continue;
        const [x, y] = this.#locate(racer.body);
        painter.icon("round", x, y, 8.5, outlined(solid(racer.colour), 0.2));
      }
      for (const { marker, body } of view.scene.things) {
        if (marker !== null) drawEmblem(painter, marker, ...this.#locate(body), MARKER_SIZE);
      }
      const [x, y] = this.#locate(watched.body);
      painter.icon("dart", x, y, 18, PLAYER, headingOf(watched));
    });
  }

  #drawGates(painter: Painter, nextGates: number[], seconds: number): void {
    this.#gates.forEach(({ x, y, angle }, gate) => {
      const isNext = nextGates.includes(gate);
      if (isNext) {
        const size = mix(17, 22, pulse(seconds, 1.6)) + (gate === 0 ? 6 : 0);
        painter.icon("round", x, y, size, HALO);
      }
      if (gate === 0) painter.icon("chequers", x, y, 15, FLAG, angle);
      else painter.icon("round", x, y, isNext ? 8 : 5, isNext ? NEXT_GATE : GATE);
    });
  }

  #locate({ position }: Body): Point {
    const [x, y] = this.#chart.locate(position[0], position[2]);
    const reachX = this.#chart.width / 2 - EDGE_INSET, reachY = this.#chart.height / 2 - EDGE_INSET;
    return [clamp(x, -reachX, reachX), clamp(y, -reachY, reachY)];
  }
}
