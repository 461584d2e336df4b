// The course's title, then 3, 2, 1 and GO.

import type { Scene } from "../../scene/mod.ts";
import { fadeOut, pop } from "../easing.ts";
import type { Painter } from "../painter.ts";
import { BRONZE, CORAL, FOAM, LIME, raised, SUN } from "../theme.ts";
import { drawBanner } from "./banner.ts";

/** By whole seconds still to wait. */
const SIGNALS = [LIME, SUN, BRONZE, CORAL].map(raised);
const GO_SECONDS = 0.8;
const Y = 258;

export function drawCountdown(painter: Painter, scene: Scene, courseTitle: string): void {
  const { raceSeconds, laps } = scene;
  if (raceSeconds >= GO_SECONDS) return;
  drawBanner(painter, {
    headline: courseTitle.toUpperCase(),
    detail: laps === 1 ? "1 lap" : `${laps} laps`,
    paint: FOAM,
    age: scene.seconds,
    opacity: fadeOut(-raceSeconds),
  });

  const count = Math.abs(Math.floor(raceSeconds));
  const paint = SIGNALS[count];
  if (!paint) return;
  const age = raceSeconds + count;
  const opacity = count === 0 ? fadeOut(GO_SECONDS - age) : 1;
  painter.group({ x: painter.width / 2, y: Y, scale: pop(age, 0.4), opacity }, () => {
    painter.text(count === 0 ? "GO!" : `${count}`, 0, 0, { size: 170, paint, align: "centre" });
  });
}
