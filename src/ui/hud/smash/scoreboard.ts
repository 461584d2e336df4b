// Both scores, with the clock between them.

import type { SmashScene } from "../../../scene/mod.ts";
import { pop } from "../../easing.ts";
import { formatWholeTime } from "../../format.ts";
import type { Painter, TextStyle } from "../../painter.ts";
import { ALARM, DEEP, GLASS, outlined, WHITE } from "../../theme.ts";
import type { Frame } from "../frame.ts";
import { boxAround } from "../room.ts";
import { drawTeamMark, TEAM_LOOKS } from "./teams.ts";

export const SCOREBOARD_WIDTH = 330;
const HEIGHT = 38;
const CLOCK_WIDTH = 96;
const LEAN = 4;
const URGENT_SECONDS = 10;
const FIGURE: TextStyle = { size: 31, paint: WHITE, align: "centre" };

export function drawTopScoreboard({ painter, view, layout, room }: Frame): void {
  const { words, stripScale } = layout;
  const scale = Math.min(1.1 * stripScale, words.width / SCOREBOARD_WIDTH), x = painter.width / 2;
  room.take(boxAround(x, 0, scale * SCOREBOARD_WIDTH / 2, words.headlineTop));
  painter.group({ x, y: words.lineY, scale }, () => drawScoreboard(painter, view.scene.smash!));
}

/** Centred on the origin. */
export function drawScoreboard(painter: Painter, { scores, secondsLeft, stage }: SmashScene): void {
  const half = SCOREBOARD_WIDTH / 2 - LEAN;
  painter.panel(-half, 0, 2 * half, HEIGHT - 4, GLASS);
  scores.forEach((score, team) => {
    const side = team ? 1 : -1;
    const style = { ...FIGURE, paint: TEAM_LOOKS[team].paint, maxWidth: 68 };
    drawTeamMark(painter, team, side * (half - 22), 0, 26);
    painter.text(`${score}`, side * 87, 0, painter.fitted(`${score}`, style));
  });
  const shown = Math.ceil(secondsLeft);
  const isUrgent = stage === "playing" && shown <= URGENT_SECONDS;
  painter.group({ x: 0, y: 0, scale: isUrgent ? pop(shown - secondsLeft, 0.06) : 1 }, () => {
    const plate = outlined(isUrgent ? ALARM : DEEP, 0.12, WHITE.top);
    painter.panel(-CLOCK_WIDTH / 2, 0, CLOCK_WIDTH, HEIGHT - 4, plate);
    painter.text(formatWholeTime(shown), 0, 0, { ...FIGURE, size: 28 });
  });
}
