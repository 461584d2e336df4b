// A stand as the HUD shows it: in the corner, over the world and on the map.

import type { SmashScene, StandScene } from "../../../scene/mod.ts";
import { pulse } from "../../easing.ts";
import type { Painter, TextStyle } from "../../painter.ts";
import { CORAL, MIST, outlined, type Paint, SUN, WHITE } from "../../theme.ts";
import type { Projection } from "../map_markers.ts";

/** From its middle, with its value and at its largest. */
export const BADGE_REACH = 40;

const VALUE: TextStyle = { size: 22, paint: outlined(WHITE, 0.13), align: "centre" };
const WAIT: TextStyle = { ...VALUE, size: 19, paint: outlined(MIST, 0.13) };
const MAP_SIZE = 17;

export function isUp({ state }: StandScene): boolean {
  return state === "open" || state === "opening";
}

/** Centred on the origin, with its value or the seconds until it opens. */
export function drawStandBadge(
  painter: Painter,
  stand: StandScene,
  seconds: number,
  paint?: Paint,
) {
  drawStand(painter, stand, seconds, 0, -7, 32, paint);
  if (stand.state === "open") painter.text(`${stand.points}`, 0, 18, VALUE);
  else painter.text(`${Math.ceil(stand.openingSeconds)} s`, 0, 18, WAIT);
}

export function drawStandsOnMap(
  painter: Painter,
  { stands }: SmashScene,
  seconds: number,
  projection: Projection,
  scale: number,
): void {
  for (const stand of stands.filter(isUp)) {
    const size = MAP_SIZE * scale,
      [x, y] = projection.locate(stand.position[0], stand.position[2], size);
    drawStand(painter, stand, seconds, x, y, size);
  }
}

/** A threat is a burst behind it, so that colour is not all that tells. */
function drawStand(
  painter: Painter,
  { state, isThreatened }: StandScene,
  seconds: number,
  x: number,
  y: number,
  size: number,
  paint?: Paint,
): void {
  const usual = state !== "open" ? MIST : isThreatened ? CORAL : SUN;
  const burst = size * (1.62 + 0.15 * pulse(seconds, 3));
  if (isThreatened) painter.icon("burst", x, y, burst, outlined(WHITE, 0.04));
  painter.icon("stand", x, y, size, outlined(paint ?? usual, 0.12));
}
