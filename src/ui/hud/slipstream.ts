// A tag that lights a chevron for each third of the tow from the boat ahead.

import { pulse, ramp } from "../easing.ts";
import { INK, NAVY, solid, SURF } from "../theme.ts";
import type { Frame } from "./frame.ts";
import type { Size } from "./layout.ts";
import { watchedRacer } from "./view.ts";

const WIDTH = 156;
const CHEVRONS = 3;
const UNLIT = solid(NAVY, 0.25);
/** Less tow than this is too slight to mention. */
const FAINTEST = 0.08;

export function drawSlipstream({ painter, view }: Frame, { width, height }: Size): void {
  const { slipstream } = watchedRacer(view).motion;
  const opacity = ramp(slipstream, FAINTEST, 2 * FAINTEST);
  painter.group({ x: (width - WIDTH) / 2, y: height / 2, opacity }, () => {
    painter.panel(0, 0, WIDTH, height, SURF);
    painter.text("SLIPSTREAM", 10, 0, { size: 17, paint: INK });
    for (let chevron = 0; chevron < CHEVRONS; chevron++) {
      const x = 115 + chevron * 12 + 3 * pulse(view.scene.seconds - chevron / 12, 3);
      const paint = slipstream * CHEVRONS > chevron ? INK : UNLIT;
      painter.icon("chevron", x, 0, 15, paint, Math.PI / 2);
    }
  });
}
