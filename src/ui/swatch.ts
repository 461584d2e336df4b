// A racer's colour, edged so that it shows against a light row or a dark one.

import type { Colour } from "../scene/mod.ts";
import type { Painter } from "./painter.ts";
import { drawPlayerBadge } from "./player_badge.ts";
import { INK, MIST, outlined, SLANT, solid } from "./theme.ts";

export function drawSwatch(
  painter: Painter,
  colour: Colour,
  left: number,
  height: number,
  onLight: boolean,
): void {
  const paint = outlined(solid(colour), 0.28, onLight ? INK.top : MIST.top);
  painter.box(left, 0, height / 2, height, paint, 2.5, SLANT);
}

/** Centred: a person's badge, or a smaller swatch for anyone who has no number. */
export function drawRacerMark(
  painter: Painter,
  colour: Colour,
  player: number | undefined,
  x: number,
  size: number,
  onLight: boolean,
): void {
  if (player) drawPlayerBadge(painter, player, colour, x, 0, size);
  else drawSwatch(painter, colour, x - 0.18 * size, 0.72 * size, onLight);
}
