// The one still frame that shows while something loads.

import type { DrawList, Viewport } from "../../scene/mod.ts";
import type { Font } from "../font.ts";
import { Painter } from "../painter.ts";
import { raised, shaded, SUN } from "../theme.ts";

const SEA = shaded("#1560d8", "#0a1c4a");

export function drawCurtain(list: DrawList, font: Font, viewport: Viewport, title: string): void {
  const painter = new Painter(font);
  painter.begin(list, viewport);
  const { width, height } = painter;
  painter.box(-8, height / 2, width + 16, height + 16, SEA, 1);
  const style = { size: 72, paint: raised(SUN), align: "centre", maxWidth: width - 80 } as const;
  painter.text(title, width / 2, height / 2, painter.fitted(title, style));
}
