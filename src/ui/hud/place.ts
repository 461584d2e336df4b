// The racer's place, large in the top left corner.

import { pop } from "../easing.ts";
import { ordinalSuffix } from "../format.ts";
import { outlined, placePaint, WHITE } from "../theme.ts";
import type { Frame } from "./frame.ts";
import type { Size } from "./layout.ts";
import { watchedRacer } from "./view.ts";

const FIELD = { size: 30, paint: outlined(WHITE, 0.12) };
/** Room for the outline. */
const INSET = 11;
const GAP = 12;

export function drawPlace({ painter, view }: Frame, size: Size, changeAge: number): void {
  const { place } = watchedRacer(view).standing;
  const numeral = { size: 112, paint: outlined(placePaint(place), 0.085) };
  const suffix = { size: 50, paint: outlined(numeral.paint, 0.11) };
  const field = `/${view.scene.racers.length}`;
  const left = painter.measure(`${place}`, numeral) + GAP;
  const width = left +
    Math.max(painter.measure(ordinalSuffix(place), suffix), painter.measure(field, FIELD));
  const scale = Math.min(1, (size.width - 2 * INSET) / width) * pop(changeAge, 0.2);
  painter.group({ x: INSET, y: size.height / 2 - 2, scale }, () => {
    painter.text(`${place}`, 0, 0, numeral);
    painter.text(ordinalSuffix(place), left, -16, suffix);
    painter.text(field, left, 26, FIELD);
  });
}
