// The racer's place, large in the top left corner.

import { pop } from "../easing.ts";
import { ordinalSuffix } from "../format.ts";
import type { Painter } from "../painter.ts";
import { outlined, placePaint, raised, WHITE } from "../theme.ts";
import { MARGIN } from "./layout.ts";
import { type HudView, watchedRacer } from "./view.ts";

const FIELD = { size: 26, paint: outlined(WHITE, 0.1) };

export function drawPlace(painter: Painter, view: HudView, changeAge: number): void {
  const { place } = watchedRacer(view).standing;
  const paint = raised(placePaint(place));
  painter.group({ x: MARGIN + 4, y: MARGIN + 42, scale: pop(changeAge, 0.25) }, () => {
    const width = painter.text(`${place}`, 0, 0, { size: place < 10 ? 116 : 104, paint });
    painter.text(ordinalSuffix(place), width + 10, -16, { size: 50, paint });
    painter.text(`/${view.scene.racers.length}`, width + 10, 26, FIELD);
  });
}
