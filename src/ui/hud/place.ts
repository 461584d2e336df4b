// The racer's place, large in the top left corner.

import { pop } from "../easing.ts";
import { ordinalSuffix } from "../format.ts";
import type { Painter } from "../painter.ts";
import { outlined, placePaint, WHITE } from "../theme.ts";
import { MARGIN } from "./layout.ts";
import { type HudView, watchedRacer } from "./view.ts";

const FIELD = { size: 26, paint: outlined(WHITE, 0.12) };

export function drawPlace(painter: Painter, view: HudView, changeAge: number): void {
  const { place } = watchedRacer(view).standing;
  const paint = outlined(placePaint(place), 0.085);
  painter.group({ x: MARGIN + 8, y: MARGIN + 46, scale: pop(changeAge, 0.25) }, () => {
    const width = painter.text(`${place}`, 0, 0, { size: place < 10 ? 112 : 100, paint });
    painter.text(ordinalSuffix(place), width + 12, -16, { size: 50, paint: outlined(paint, 0.11) });
    painter.text(`/${view.scene.racers.length}`, width + 12, 26, FIELD);
  });
}
