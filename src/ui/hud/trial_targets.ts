// The times to beat in a time trial, in the top left corner: the best medal that the clock still
// allows, and the ghost.

import { drawEmblem } from "../emblems.ts";
import { formatTime } from "../format.ts";
import type { Painter } from "../painter.ts";
import { GLASS, WHITE } from "../theme.ts";
import { CLOCK_LABEL } from "./lap_times.ts";
import { MARGIN } from "./layout.ts";
import { medalFor, targetsOf } from "./medals.ts";
import type { TrialView } from "./view.ts";

const WIDTH = 172;
const HEIGHT = 50;
const PITCH = 56;
const TEXT_X = 56;

export function drawTrialTargets(painter: Painter, trial: TrialView, clockSeconds: number): void {
  const medal = medalFor(clockSeconds, trial.medalSeconds);
  targetsOf(trial, medal ? [medal] : []).forEach(({ emblem, seconds }, row) => {
    painter.group({ x: MARGIN, y: MARGIN + HEIGHT / 2 + row * PITCH }, () => {
      painter.panel(0, 0, WIDTH, HEIGHT, GLASS);
      drawEmblem(painter, emblem, TEXT_X / 2, 0, 40);
      painter.text(emblem.toUpperCase(), TEXT_X + 2, -13, CLOCK_LABEL);
      painter.text(formatTime(seconds), TEXT_X, 9, { size: 24, paint: WHITE });
    });
  });
}
