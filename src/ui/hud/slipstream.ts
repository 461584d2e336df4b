// A tag that lights a chevron for each third of the tow from the boat ahead.

import type { Motion } from "../../scene/mod.ts";
import { pulse, ramp } from "../easing.ts";
import type { Painter } from "../painter.ts";
import { INK, NAVY, solid, SURF } from "../theme.ts";

const WIDTH = 156;
const CHEVRONS = 3;
const UNLIT = solid(NAVY, 0.25);
/** Less tow than this is too slight to mention. */
const FAINTEST = 0.08;

/** Centred on the origin. */
export function drawSlipstream(painter: Painter, { slipstream }: Motion, seconds: number): void {
  painter.group({ x: -WIDTH / 2, y: 0, opacity: ramp(slipstream, FAINTEST, 2 * FAINTEST) }, () => {
    painter.panel(0, 0, WIDTH, 24, SURF);
    painter.text("SLIPSTREAM", 10, 0, { size: 17, paint: INK });
    for (let chevron = 0; chevron < CHEVRONS; chevron++) {
      const x = 115 + chevron * 12 + 3 * pulse(seconds - chevron / 12, 3);
      const paint = slipstream * CHEVRONS > chevron ? INK : UNLIT;
      painter.icon("chevron", x, 0, 15, paint, Math.PI / 2);
    }
  });
}
