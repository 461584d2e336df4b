// A few rows of the live order under the place: the leader, then those round the watched racer.

import type { Racer } from "../../scene/mod.ts";
import { clamp } from "../easing.ts";
import type { Painter } from "../painter.ts";
import { drawSwatch } from "../swatch.ts";
import { ALARM, GLASS, INK, SALMON, SUN, WHITE } from "../theme.ts";
import { nextToDrop } from "./elimination.ts";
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
  const doomed = nextToDrop(view.scene);
  standingsWindow(order, order.indexOf(watched)).forEach((racer, row) => {
    painter.group(
      { x: MARGIN, y: TOP + row * ROW_PITCH },
      () => drawRow(painter, racer, racer === watched, racer === doomed),
    );
  });
}

export function standingsWindow<Entry>(order: Entry[], focus: number): Entry[] {
  const followers = MAX_ROWS - 1;
  const first = clamp(focus - followers / 2, 1, order.length - followers);
  return [order[0], ...order.slice(first, first + followers)];
}

function drawRow(painter: Painter, racer: Racer, isWatched: boolean, isDoomed: boolean): void {
  const { place, status } = racer.standing;
  const width = ROW_WIDTH + (isWatched ? 12 : 0);
  const isOut = status !== "racing";
  const ink = isWatched ? INK : WHITE;
  painter.panel(0, 0, width, ROW_HEIGHT, isWatched ? SUN : isDoomed ? ALARM : GLASS);
  painter.text(`${place}`, 16, 0, { size: TEXT_SIZE, paint: ink, align: "centre" });
  drawSwatch(painter, racer.colour, 33, 14, isWatched);
  const maxWidth = width - (isOut || isDoomed ? 76 : 54);
  painter.text(racer.name, 47, 0, { size: TEXT_SIZE, paint: ink, maxWidth });
  if (status === "finished") painter.icon("flag", width - 16, 0, 17, ink);
  else if (isOut) painter.icon("cross", width - 16, 0, 12, isWatched ? INK : SALMON);
  else if (isDoomed) painter.icon("arrow", width - 16, 0, 14, ink, Math.PI);
}
