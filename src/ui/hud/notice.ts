// A small line from the app, shown for a moment.

import { drawCaption } from "../caption.ts";
import { fadeOut } from "../easing.ts";
import type { Painter } from "../painter.ts";
import type { FooterRow } from "./footer.ts";
import type { HudView } from "./view.ts";

const LEAST_SECONDS = 1.5;
/** Longer lines stay long enough to be read. */
const SECONDS_PER_CHARACTER = 0.05;
const TEXT_SIZE = 18;
const HEIGHT = 28;

export function noticeRow(
  painter: Painter,
  { notice, scene }: HudView,
  maxWidth: number,
): FooterRow | undefined {
  if (!notice) return;
  const { text, atSeconds } = notice;
  // Only its end is timed, since the scene's clock can step back a little after a late tick.
  const endsAt = atSeconds + LEAST_SECONDS + text.length * SECONDS_PER_CHARACTER;
  const opacity = fadeOut(endsAt - scene.seconds);
  if (opacity === 0) return;
  return {
    height: HEIGHT,
    opacity,
    draw: () => drawCaption(painter, text, 0, 0, TEXT_SIZE, maxWidth),
  };
}
