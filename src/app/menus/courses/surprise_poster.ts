// What a generated course adds to a poster, and its place in the strip.

import { type Area, cutBottom, drawLine, type Easel, inset, paints } from "../../../ui/mod.ts";
import { drawThumbnail } from "./poster.ts";

export const SURPRISE = "Surprise me";

const { raised, SUN, WHITE } = paints;

/** `name` is what to type to race it again. */
export function drawSurprise(easel: Easel, poster: Area, name: string, isBeingMade: boolean): void {
  const [above, foot] = cutBottom(inset(poster, 26, 16), 26);
  drawLine(easel, foot, name, { size: 18, paint: raised(WHITE) });
  if (!isBeingMade) return;
  const [, words] = cutBottom(above, 110);
  drawLine(easel, words, "Making a new course…", { size: 30, paint: raised(SUN), align: "centre" });
}

export function drawSurpriseThumbnail(easel: Easel, area: Area, lit: number): void {
  const window = drawThumbnail(easel, area, SURPRISE, {}, lit);
  drawLine(easel, window, "?", { size: 72, paint: raised(SUN), align: "centre" });
}
