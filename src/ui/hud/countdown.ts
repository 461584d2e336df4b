// The course's title, then 3, 2, 1 and GO.

import { drawCaption } from "../caption.ts";
import { fadeOut, pop } from "../easing.ts";
import type { Painter } from "../painter.ts";
import { BRONZE, CORAL, FOAM, LIME, raised, SUN } from "../theme.ts";
import { drawBanner } from "./banner.ts";
import { middleWidth } from "./layout.ts";
import { type HudView, isDriving } from "./view.ts";

/** By whole seconds still to wait. */
const SIGNALS = [LIME, SUN, BRONZE, CORAL].map(raised);
const GO_SECONDS = 0.8;
const Y = 258;
const TIP = "Open the throttle just after 1 for a boost";
const TIP_Y = 374;
const TIP_SIZE = 19;

export function drawCountdown(painter: Painter, view: HudView, courseTitle: string): void {
  const { scene, modeTitle } = view;
  const { raceSeconds, laps } = scene;
  if (raceSeconds >= GO_SECONDS) return;
  const length = laps === 1 ? "1 lap" : `${laps} laps`;
  drawBanner(painter, {
    headline: courseTitle.toUpperCase(),
    detail: modeTitle ? `${modeTitle} · ${length}` : length,
    paint: FOAM,
    age: scene.seconds,
    opacity: fadeOut(-raceSeconds),
  });

  if (raceSeconds < 0 && isDriving(view)) {
    drawCaption(painter, TIP, painter.width / 2, TIP_Y, TIP_SIZE, middleWidth(painter));
  }

  const count = Math.abs(Math.floor(raceSeconds));
  const paint = SIGNALS[count];
  if (!paint) return;
  const age = raceSeconds + count;
  const opacity = count === 0 ? fadeOut(GO_SECONDS - age) : 1;
  painter.group({ x: painter.width / 2, y: Y, scale: pop(age, 0.4), opacity }, () => {
    painter.text(count === 0 ? "GO!" : `${count}`, 0, 0, { size: 170, paint, align: "centre" });
  });
}
