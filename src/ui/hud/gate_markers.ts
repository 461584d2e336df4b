// Hangs a marker over each gate that may be taken next, or points to it from the view's edge.

import type { CourseMap } from "../../scene/mod.ts";
import { mix, pulse, ramp } from "../easing.ts";
import type { TextStyle } from "../painter.ts";
import { formatDistance } from "../preferences.ts";
import { FLAG, outlined, SUN, WHITE } from "../theme.ts";
import type { Frame } from "./frame.ts";
import { heightAt } from "./map_painting.ts";
import { boxAround } from "./room.ts";
import { gateCentre, watchedRacer } from "./view.ts";

const HEIGHT_METRES = 6;
/** A marker fades between these distances, rather than leap up as the racer passes under it. */
const GONE_METRES = 10;
const SOLID_METRES = 22;
/** It shrinks with distance, up to this one. */
const FAR_METRES = 160;
/** It is the thing most needed, so it shrinks less than the rest. */
const LEAST_SCALE = 0.62;
/** From their middles. */
const CHEVRON_REACH = 26;
const FLAG_RISE = 26;
const ARROW_REACH = 38;
const LABEL_REACH = 13;
/** A marker's bearing matters more than its height, so it gives way up or down. */
const SIDEWAYS_COST = 6;

const MARKER = outlined(SUN, 0.1);
const DISTANCE: TextStyle = { size: 17, paint: outlined(WHITE, 0.11), align: "centre" };

export function drawGateMarkers(frame: Frame, map: CourseMap): void {
  const { painter, view, layout } = frame;
  const { standing, body } = watchedRacer(view);
  if (view.scene.phase !== "racing") return;

  const scale = Math.max(LEAST_SCALE, layout.markerScale);
  const sidesShown = new Set<number>();
  for (const gate of standing.nextGates) {
    const [east, south] = gateCentre(map.gates[gate]);
    const metres = Math.hypot(east - body.position[0], south - body.position[2]);
    if (metres <= GONE_METRES) continue;
    const seen = view.project([
      east,
      Math.max(0, heightAt(map, east, south)) + HEIGHT_METRES,
      south,
    ]);
    const [x, y] = painter.fromPixels(seen.x, seen.y);
    const offset = x - painter.width / 2;
    const side = offset < 0 ? -1 : 1;
    if (seen.depth > 0 && Math.abs(offset) <= painter.width / 2 - layout.margin - CHEVRON_REACH) {
      drawChevron(frame, x, y, scale, metres, gate === 0);
    } else if (!sidesShown.has(side)) {
      sidesShown.add(side);
      drawArrow(frame, side, scale, metres);
    }
  }
}

function drawChevron(
  { painter, view, room }: Frame,
  x: number,
  y: number,
  nearScale: number,
  metres: number,
  isFinish: boolean,
): void {
  const scale = nearScale * mix(1.15, 0.85, ramp(metres, SOLID_METRES, FAR_METRES));
  const box = boxAround(x, y, CHEVRON_REACH * scale, CHEVRON_REACH * scale);
  if (isFinish) box.top -= FLAG_RISE * scale;
  const move = room.settle(box, SIDEWAYS_COST);
  if (!move) return;
  painter.group({ x: x + move[0], y: y + move[1], scale, opacity: opacityAt(metres) }, () => {
    painter.icon("chevron", 0, mix(-4, 2, bob(view.scene.seconds)), 38, MARKER, Math.PI);
    if (isFinish) painter.icon("flag", 0, -34, 26, FLAG);
  });
}

function drawArrow(frame: Frame, side: number, scale: number, metres: number): void {
  const { painter, view, layout, room } = frame;
  const label = formatDistance(metres, view.preferences.units);
  const reach = ARROW_REACH * scale;
  const half = Math.max(reach, painter.measure(label, DISTANCE) / 2 + 4);
  const x = painter.width / 2 + side * (painter.width / 2 - layout.margin - half - 1);
  const y = painter.height / 2 - LABEL_REACH;
  const box = boxAround(x, y, half, reach);
  box.bottom += 2 * LABEL_REACH - 10 * scale;
  const move = room.settle(box, 1);
  if (!move) return;
  painter.group({ x: x + move[0], y: y + move[1], opacity: opacityAt(metres) }, () => {
    const sway = side * scale * mix(-4, 3, bob(view.scene.seconds));
    painter.icon("arrow", sway, 0, 54 * scale, MARKER, side * Math.PI / 2);
    painter.text(label, 0, box.bottom - y - LABEL_REACH, DISTANCE);
  });
}

function opacityAt(metres: number): number {
  return ramp(metres, GONE_METRES, SOLID_METRES);
}

function bob(seconds: number): number {
  return pulse(seconds, 1.6);
}
