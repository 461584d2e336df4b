// Three bars that fill during a drift and drain while the boost burns.

import type { Motion } from "../../scene/mod.ts";
import { pulse, ramp } from "../easing.ts";
import type { Painter } from "../painter.ts";
import { DEEP, MIST, ORCHID, outlined, SUN, SURF, TRACK, WHITE } from "../theme.ts";

const STEPS = [SURF, SUN, ORCHID];
const WIDTH = 156;
const BARS_LEFT = -46;
const BAR_WIDTH = 36;
const BAR_PITCH = 39;
const BAR_HEIGHT = 16;
const PLATE = outlined(DEEP, 0.22, WHITE.top);

/** Centred on the origin. */
export function drawBoostMeter(painter: Painter, motion: Motion, seconds: number): void {
  const { boost, boostLevel, boosting } = motion;
  // Every bar takes the colour of the highest step charged; one still charging is pale.
  const charged = STEPS[boostLevel - 1];
  painter.panel(-WIDTH / 2, 0, WIDTH, 28, PLATE);
  STEPS.forEach((_, step) => {
    const left = BARS_LEFT + step * BAR_PITCH;
    const filled = ramp(boost * STEPS.length, step, step + 1);
    if (filled < 1) painter.panel(left, 0, BAR_WIDTH, BAR_HEIGHT, TRACK);
    painter.panel(left, 0, BAR_WIDTH * filled, BAR_HEIGHT, step < boostLevel ? charged : WHITE);
  });
  if (!charged) painter.icon("bolt", -61, 0, 20, MIST);
  else painter.icon("bolt", -62, 0, 34 + 6 * pulse(seconds, boosting ? 8 : 3), outlined(charged));
}
