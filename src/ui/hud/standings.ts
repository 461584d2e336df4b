// A few rows of the live order under the place: the leader, then those round the watched racer.

import type { Racer, Scene } from "../../scene/mod.ts";
import { clamp } from "../easing.ts";
import type { Painter } from "../painter.ts";
import { drawRacerMark } from "../swatch.ts";
import { ALARM, GLASS, HUMAN, INK, MIST, SALMON, SUN, WHITE } from "../theme.ts";
import { nextToDrop } from "./elimination.ts";
import type { Frame } from "./frame.ts";
import type { Size } from "./layout.ts";
import { byPlace, playerIn, watchedRacer } from "./view.ts";

export const ROW_PITCH = 27;
const ROW_HEIGHT = 24;
const TEXT_SIZE = 17;
const NAME_X = 56;
/** The watched racer's row stands out from the others by this much. */
const OVERHANG = 10;

/** What all the rows of one list have in common. */
export interface Standings {
  scene: Scene;
  players: readonly number[];
  watched?: Racer;
  doomed: Racer | undefined;
  /** On navy a plain row needs no plate, which would cost more than all that is written on it. */
  isOnNavy?: boolean;
}

export function drawStandings({ painter, view }: Frame, { width, height }: Size): void {
  const { scene, players } = view;
  if (scene.racers.length === 1) return;
  const watched = watchedRacer(view);
  const order = byPlace(scene);
  const standings = { scene, players, watched, doomed: nextToDrop(scene) };
  standingsWindow(order, order.indexOf(watched), height / ROW_PITCH).forEach((racer, row) => {
    const rowWidth = width - 4 - (racer === watched ? 0 : OVERHANG);
    painter.group({ x: 2, y: (row + 0.5) * ROW_PITCH }, () => {
      drawStandingsRow(painter, standings, racer, rowWidth);
    });
  });
}

export function standingsWindow<Entry>(order: Entry[], focus: number, rows: number): Entry[] {
  const followers = rows - 1;
  const first = clamp(focus - followers / 2, 1, order.length - followers);
  return [order[0], ...order.slice(first, first + followers)];
}

/** Rightwards from the origin. */
export function drawStandingsRow(
  painter: Painter,
  { scene, players, watched, doomed, isOnNavy }: Standings,
  racer: Racer,
  width: number,
): void {
  const { name, colour, standing: { place, status } } = racer;
  const player = playerIn(players, scene.racers.indexOf(racer));
  const isWatched = racer === watched, isDoomed = racer === doomed, isOut = status !== "racing";
  const ink = isWatched ? INK : isOnNavy && !player && !isDoomed ? MIST : WHITE;
  const plate = isWatched ? SUN : isDoomed ? ALARM : player ? HUMAN : GLASS;
  if (!isOnNavy || isDoomed) painter.panel(0, 0, width, ROW_HEIGHT, plate);
  painter.text(`${place}`, 16, 0, { size: TEXT_SIZE, paint: ink, align: "centre" });
  drawRacerMark(painter, colour, player, 41, 20, isWatched);
  const maxWidth = width - NAME_X - (isOut || isDoomed ? 28 : 7);
  painter.text(name, NAME_X, 0, painter.fitted(name, { size: TEXT_SIZE, paint: ink, maxWidth }));
  if (status === "finished") painter.icon("flag", width - 16, 0, 17, ink);
  else if (isOut) painter.icon("cross", width - 16, 0, 12, isWatched ? INK : SALMON);
  else if (isDoomed) painter.icon("arrow", width - 16, 0, 14, ink, Math.PI);
}
