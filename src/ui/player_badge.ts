// What tells one player from another: a number on a shape of their own, in their boat's colour.

import type { Colour } from "../scene/mod.ts";
import type { IconName } from "./font.ts";
import type { Painter } from "./painter.ts";
import { INK, outlined, solid, WHITE } from "./theme.ts";

/** Each with how far below its middle the number sits, as a share of its size. */
const SHAPES: [icon: IconName, drop: number][] = [
  ["playerCircle", 0],
  ["playerSquare", 0],
  ["playerDiamond", 0],
  ["playerTriangle", 0.08],
  ["playerHeart", -0.04],
  ["playerStar", 0.01],
  ["playerShield", -0.04],
  ["playerCross", 0],
];
/** A smaller badge has room for its number alone. */
const LEAST_LETTERED_SIZE = 34;
/** A colour lighter than this takes a dark edge and number, and any other takes white. */
const LIGHT_LUMA = 0.52;
const EDGE_EMS = 0.08;
const OUTLINED = outlined(WHITE, 0.11);

/** Centred. Players count from 1. */
export function drawPlayerBadge(
  painter: Painter,
  player: number,
  colour: Colour,
  x: number,
  y: number,
  size: number,
): void {
  const [icon, drop] = SHAPES[(player - 1) % SHAPES.length];
  const luma = 0.2126 * colour[0] + 0.7152 * colour[1] + 0.0722 * colour[2];
  const contrast = luma > LIGHT_LUMA ? INK : WHITE;
  painter.icon(icon, x, y, size, outlined(solid(colour), EDGE_EMS, contrast.top));
  const isLettered = size >= LEAST_LETTERED_SIZE && player < 10;
  const text = isLettered ? `P${player}` : `${player}`;
  // Two characters overlap the edge, and so need an outline.
  const paint = text.length > 1 ? OUTLINED : contrast;
  const share = text.length > 1 ? 0.48 : 0.72;
  painter.text(text, x, y + drop * size, { size: share * size, paint, align: "centre" });
}
