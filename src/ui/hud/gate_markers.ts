// Hangs a marker over each gate that may be taken next, or points to it from the screen's edge.

import type { CourseMap } from "../../scene/mod.ts";
import { clamp, mix, pulse, ramp } from "../easing.ts";
import type { Painter, TextStyle } from "../painter.ts";
import { FLAG, outlined, SUN, WHITE } from "../theme.ts";
import {
  BANNER_BOTTOM,
  BOTTOM_CORNER_HEIGHT,
  cornerClearance,
  MARGIN,
  TOP_CORNER_HEIGHT,
} from "./layout.ts";
import { gateCentre, type HudView, watchedRacer } from "./view.ts";

const HEIGHT_METRES = 6;
/** A marker fades between these distances, rather than leap up as the boat passes under it. */
const GONE_METRES = 10;
const SOLID_METRES = 22;
/** It shrinks with distance, up to this one. */
const FAR_METRES = 160;
/** Half of the room that a marker and its label take. */
const REACH = 46;

const MARKER = outlined(SUN, 0.1);
const DISTANCE: TextStyle = { size: 17, paint: outlined(WHITE, 0.11), align: "centre" };

export function drawGateMarkers(painter: Painter, view: HudView, map: CourseMap): void {
  const { standing, body } = watchedRacer(view);
  if (view.scene.phase !== "racing" || standing.status !== "racing") return;

  const sidesShown = new Set<number>();
  for (const gate of standing.nextGates) {
    const [east, south] = gateCentre(map.gates[gate]);
    const metres = Math.hypot(east - body.position[0], south - body.position[2]);
    const opacity = ramp(metres, GONE_METRES, SOLID_METRES);
    const seen = view.project([east, HEIGHT_METRES, south]);
    const [x, y] = painter.fromPixels(seen.x, seen.y);
    const offset = x - painter.width / 2;
    const edge = painter.width / 2 - MARGIN - REACH / 2;
    const bob = pulse(view.scene.seconds, 1.6);

    if (seen.depth > 0 && Math.abs(offset) <= edge) {
      const scale = mix(1.15, 0.8, ramp(metres, SOLID_METRES, FAR_METRES));
      painter.group({ x, y: clearOfInstruments(painter, x, y), scale, opacity }, () => {
        painter.icon("chevron", 0, mix(-4, 2, bob), 38, MARKER, Math.PI);
        if (gate === 0) painter.icon("flag", 0, -34, 26, FLAG);
      });
      continue;
    }

    const side = offset < 0 ? -1 : 1;
    if (sidesShown.has(side)) continue;
    sidesShown.add(side);
    const betweenCorners = (TOP_CORNER_HEIGHT + painter.height - BOTTOM_CORNER_HEIGHT) / 2;
    painter.group({ x: painter.width / 2 + side * edge, y: betweenCorners, opacity }, () => {
      painter.icon("arrow", side * mix(-6, 2, bob), -8, 54, MARKER, side * Math.PI / 2);
      painter.text(`${Math.round(metres)} m`, 0, 36, DISTANCE);
    });
  }
}

/** A marker's bearing matters more than its height, so it gives way up or down. */
function clearOfInstruments(painter: Painter, x: number, y: number): number {
  const nearCorner = ramp(cornerClearance(painter, x), 3 * REACH, REACH / 2);
  const highest = mix(BANNER_BOTTOM, TOP_CORNER_HEIGHT, nearCorner) + REACH;
  return clamp(y, highest, painter.height - BOTTOM_CORNER_HEIGHT - REACH);
}
