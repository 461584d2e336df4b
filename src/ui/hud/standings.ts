// A few rows of the live order under the place: the leader, then those round the watched racer.

import type { Racer } from "../../scene/mod.ts";
import { clamp } from "../easing.ts";
import type { Painter } from "../painter.ts";
import { GLASS, INK, MIST, outlined, SALMON, SLANT, solid, SUN, WHITE } from "../theme.ts";
import { MARGIN } from "./layout.ts";
import { byPlace, type HudView, watchedRacer } from "./view.ts";

const MAX_ROWS = 5;
const TOP = 148;
const ROW_PITCH = 27;
const ROW_HEIGHT = 24;
const ROW_WIDTH = 150;
const TEXT_SIZE = 17;

export function drawStandings(painter: Painter, view: HudView): void {
  const watched = watchedRacer(view);
  const order = byPlace(view.scene);
  standingsWindow(order, order.indexOf(watched)).forEach((racer, row) => {
    painter.group(
      { x: MARGIN, y: TOP + row * ROW_PITCH },
      () => drawRow(painter, racer, racer === watched),
    );
  });
}

export function standingsWindow<Entry>(order: Entry[], focus: number): Entry[] {
  const followers = MAX_ROWS - 1;
  const first = clamp(focus - followers / 2, 1, order.length - followers);
  return [order[0], ...order.slice(first, first + followers)];
}

function drawRow(painter: Painter, racer: Racer, isWatched: boolean): void {
  const { place, status } = racer.standing;
  const width = ROW_WIDTH + (isWatched ? 12 : 0);
  const isOut = status !== "racing";
  const ink = isWatched ? INK : WHITE;
  painter.panel(0, 0, width, ROW_HEIGHT, isWatched ? SUN : GLASS);
  painter.text(`${place}`, 16, 0, { size: TEXT_SIZE, paint: ink, align: "centre" });
  drawSwatch(painter, racer, 33, 14, isWatched);
  const maxWidth = width - (isOut ? 76 : 54);
  painter.text(racer.name, 47, 0, { size: TEXT_SIZE, paint: ink, maxWidth });
  if (status === "finished") painter.icon("flag", width - 16, 0, 17, ink);
  else if (isOut) painter.icon("cross", width - 16, 0, 12, isWatched ? INK : SALMON);
}

/** The racer's colour, edged so that it shows against a light row or a dark one. */
export function drawSwatch(
  painter: Painter,
  { colour }: Racer,
  left: number,
  height: number,
  onLight: boolean,
): void {
  const paint = outlined(solid(colour), 0.28, onLight ? INK.top : MIST.top);
  painter.box(left, 0, height / 2, height, paint, 2.5, SLANT);
}
