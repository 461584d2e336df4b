// The one still frame that shows while something loads: a poster of the sun on the sea.

import type { DrawList, Viewport } from "../../scene/mod.ts";
import type { Font } from "../font.ts";
import { Painter } from "../painter.ts";
import { MIST, raised, shaded, SUN, WHITE } from "../theme.ts";

const SKY = shaded("#1668dc", "#8fe4ff");
const SEA = shaded("#1283e0", "#0a1c4a");
const SUNSET = shaded("#fff05a", "#ff5a3c");
const SUN_SIZE = 300;
/** The sun on the water: each glint's offset and width, from the horizon down. */
const GLINTS = [[0, 300], [22, 220], [-20, 160], [10, 90]];
const GLINT_PITCH = 19;
/** The sky and the sea reach this far out of the window, which hides their corners. */
const BLEED = 8;

export function drawCurtain(list: DrawList, font: Font, viewport: Viewport, title: string): void {
  const painter = new Painter(font);
  painter.begin(list, viewport);
  const { width, height } = painter, middle = width / 2, horizon = 0.48 * height;
  const band = (top: number, bottom: number, paint: typeof SEA) =>
    painter.box(-BLEED, (top + bottom) / 2, width + 2 * BLEED, bottom - top, paint, 2);
  band(-BLEED, horizon + BLEED, SKY);
  painter.icon("disc", middle, horizon - 0.12 * SUN_SIZE, SUN_SIZE, SUNSET);
  band(horizon, height + BLEED, SEA);
  GLINTS.forEach(([offset, length], index) => {
    painter.panel(
      middle + offset - length / 2,
      horizon + (index + 0.8) * GLINT_PITCH,
      length,
      8,
      SUN,
    );
  });
  const style = { size: 84, paint: raised(WHITE), align: "centre", maxWidth: width - 80 } as const;
  painter.text(title, middle, horizon + 170, painter.fitted(title, style));
  painter.text("LOADING", middle, horizon + 246, { size: 24, paint: MIST, align: "centre" });
}
