// The times to beat in a time trial, in the top left corner: the best medal that the clock still
// allows, and the ghost.

import { drawEmblem } from "../emblems.ts";
import { formatTime } from "../format.ts";
import { WHITE } from "../theme.ts";
import type { Frame } from "./frame.ts";
import { CLOCK_LABEL, drawPlate } from "./lap_times.ts";
import type { Size } from "./layout.ts";
import { medalFor, targetsOf } from "./medals.ts";
import { watchedRacer } from "./view.ts";

const MAX_PITCH = 54;
const GAP = 3;

export function drawTrialTargets({ painter, view }: Frame, size: Size): void {
  const trial = view.trial!;
  const clock = watchedRacer(view).standing.time ?? view.scene.raceSeconds;
  const medal = medalFor(clock, trial.medalSeconds);
  const pitch = Math.min(MAX_PITCH, size.height / 2), height = pitch - GAP;
  const left = height + 8;
  targetsOf(trial, medal ? [medal] : []).forEach(({ emblem, seconds }, row) => {
    painter.group({ x: 0, y: row * pitch }, () => {
      drawPlate(painter, size.width, 0, height);
      drawEmblem(painter, emblem, left / 2 + 2, height / 2, 0.78 * height);
      painter.text(emblem.toUpperCase(), left + 2, 0.25 * height, CLOCK_LABEL);
      painter.text(formatTime(seconds), left, 0.7 * height, { size: 0.47 * height, paint: WHITE });
    });
  });
}
