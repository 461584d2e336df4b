// How long those still racing have, once the end is near.

import type { Scene } from "../../scene/mod.ts";
import { pop } from "../easing.ts";
import type { Painter } from "../painter.ts";
import { ALARM, GLASS, WHITE } from "../theme.ts";

const URGENT_SECONDS = 10;
const WIDTH = 190;

export function drawTimeLeft(painter: Painter, { secondsLeft }: Scene): void {
  if (secondsLeft === null) return;
  const shown = Math.max(0, Math.ceil(secondsLeft));
  const isUrgent = shown <= URGENT_SECONDS;
  const scale = isUrgent ? pop(shown - secondsLeft, 0.15) : 1;
  painter.group({ x: painter.width / 2, y: 30, scale }, () => {
    painter.panel(-WIDTH / 2, 0, WIDTH, 34, isUrgent ? ALARM : GLASS);
    painter.text("TIME LEFT", 16 - WIDTH / 2, 0, { size: 19, paint: WHITE });
    painter.text(`${shown} s`, WIDTH / 2 - 16, 0, { size: 26, paint: WHITE, align: "right" });
  });
}
