// A title above the podium and three name plates below it, leaving the middle to the boats.

import { easeOut, pop, ramp } from "../easing.ts";
import { ordinal } from "../format.ts";
import type { Painter } from "../painter.ts";
import { drawPlayerBadge } from "../player_badge.ts";
import { GLASS, INK, LEMON, placePaint, raised, SUN, WHITE } from "../theme.ts";
import { type CupRow, type CupView, marksOf, type PagesView, victory } from "./view.ts";

/** By place, as on the steps: the winner in the middle and highest. */
const STEPS = [
  { x: 0, rise: 16, delaySeconds: 0.8 },
  { x: -304, rise: 0, delaySeconds: 0.4 },
  { x: 304, rise: 0, delaySeconds: 0 },
];
const TITLE_Y = 92;
const TITLE_WIDTH = 760;
const WIDTH = 280;
const HEIGHT = 68;
const RANK_WIDTH = 76;
const RISE_SECONDS = 0.3;

/** The plates stand on `bottom`. */
export function drawPodium(
  painter: Painter,
  view: PagesView,
  cup: CupView,
  bottom: number,
  age: number,
): void {
  const cheer = victory(view, cup.rows[0]?.seat);
  const title = cheer ? `${cheer} THE CUP!` : "CUP WINNERS";
  const style = { size: 76, paint: raised(SUN), align: "centre" } as const;
  const fit = Math.min(1, TITLE_WIDTH / painter.measure(title, style));
  painter.group({ x: painter.width / 2, y: TITLE_Y, scale: fit * pop(age, 0.2) }, () => {
    painter.text(title, 0, 0, style);
  });

  cup.rows.slice(0, STEPS.length).forEach((row, index) => {
    const { x, rise, delaySeconds } = STEPS[index];
    const opacity = easeOut(ramp(age, delaySeconds, delaySeconds + RISE_SECONDS));
    painter.group(
      { x: (painter.width - WIDTH) / 2 + x, y: bottom - HEIGHT / 2 - rise * opacity, opacity },
      () => drawPlate(painter, view, index + 1, row),
    );
  });
}

function drawPlate(
  painter: Painter,
  view: PagesView,
  place: number,
  { seat, points }: CupRow,
): void {
  const { name, colour } = view.scene.racers[seat];
  const { player } = marksOf(view, seat);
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
  if (player) drawPlayerBadge(painter, player, colour, WIDTH - 26, 17, 26);
}
