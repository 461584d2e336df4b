// A title above the podium and three name plates below it, leaving the middle to the boats.

import { easeOut, pop, ramp } from "../../easing.ts";
import { ordinal } from "../../format.ts";
import type { Painter } from "../../painter.ts";
import { GLASS, INK, LEMON, placePaint, raised, SUN, WHITE } from "../../theme.ts";
import type { CupView, HudView } from "../view.ts";

/** By place, as on the steps: the winner in the middle and highest. */
const STEPS = [
  { x: 0, rise: 16, delaySeconds: 0.8 },
  { x: -304, rise: 0, delaySeconds: 0.4 },
  { x: 304, rise: 0, delaySeconds: 0 },
];
const TITLE_Y = 92;
const WIDTH = 280;
const HEIGHT = 68;
const RANK_WIDTH = 76;
const RISE_SECONDS = 0.3;

/** The plates stand on `bottom`. */
export function drawPodium(
  painter: Painter,
  view: HudView,
  cup: CupView,
  bottom: number,
  age: number,
): void {
  const title = cup.rows[0]?.seat === view.seat ? "YOU WIN THE CUP!" : "CUP WINNERS";
  painter.group({ x: painter.width / 2, y: TITLE_Y, scale: pop(age, 0.2) }, () => {
    painter.text(title, 0, 0, { size: 76, paint: raised(SUN), align: "centre" });
  });

  cup.rows.slice(0, STEPS.length).forEach(({ seat, points }, index) => {
    const { x, rise, delaySeconds } = STEPS[index];
    const opacity = easeOut(ramp(age, delaySeconds, delaySeconds + RISE_SECONDS));
    painter.group(
      { x: (painter.width - WIDTH) / 2 + x, y: bottom - HEIGHT / 2 - rise * opacity, opacity },
      () => drawPlate(painter, index + 1, view.scene.racers[seat].name, points),
    );
  });
}

function drawPlate(painter: Painter, place: number, name: string, points: number): void {
  const left = RANK_WIDTH + 14;
  painter.panel(0, 0, WIDTH, HEIGHT, GLASS);
  painter.panel(0, 0, RANK_WIDTH, HEIGHT, placePaint(place));
  painter.text(ordinal(place), RANK_WIDTH / 2, 0, { size: 34, paint: INK, align: "centre" });
  painter.text(
    name,
    left + 2,
    -13,
    painter.fitted(name, { size: 28, paint: WHITE, maxWidth: WIDTH - left - 14 }),
  );
  painter.text(points === 1 ? "1 point" : `${points} points`, left, 17, { size: 20, paint: LEMON });
}
