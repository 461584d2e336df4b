// Three bars that fill during a drift and drain while the boost burns.

import { pulse, ramp } from "../easing.ts";
import { DEEP, MIST, ORCHID, outlined, SUN, SURF, TRACK, WHITE } from "../theme.ts";
import type { Frame } from "./frame.ts";
import type { Size } from "./layout.ts";
import { watchedRacer } from "./view.ts";

const STEPS = [SURF, SUN, ORCHID];
const WIDTH = 156;
const BARS_LEFT = -46;
const BAR_WIDTH = 36;
const BAR_PITCH = 39;
const BAR_HEIGHT = 16;
const PLATE = outlined(DEEP, 0.22, WHITE.top);

export function drawBoostMeter(frame: Frame, { width, height }: Size): void {
  frame.painter.group({ x: width / 2, y: height / 2 }, () => drawBoostBars(frame));
}

/** Centred on the origin. */
export function drawBoostBars({ painter, view }: Frame): void {
  const { boost, boostLevel, boosting } = watchedRacer(view).motion;
  // Every bar takes the colour of the highest step charged; one still charging is pale and thin.
  const charged = STEPS[boostLevel - 1];
  painter.panel(-WIDTH / 2, 0, WIDTH, 28, PLATE);
  STEPS.forEach((_, step) => {
    const left = BARS_LEFT + step * BAR_PITCH;
    const filled = ramp(boost * STEPS.length, step, step + 1);
    if (filled < 1) painter.panel(left, 0, BAR_WIDTH, BAR_HEIGHT, TRACK);
    if (step < boostLevel) painter.panel(left, 0, BAR_WIDTH * filled, BAR_HEIGHT, charged);
    else painter.panel(left, 0, BAR_WIDTH * filled, BAR_HEIGHT / 2, WHITE);
  });
  if (!charged) painter.icon("bolt", -61, 0, 20, MIST);
  else {painter.icon(
      "bolt",
      -62,
      0,
      26 + 4 * pulse(view.scene.seconds, boosting ? 8 : 3),
      outlined(charged),
    );}
}
