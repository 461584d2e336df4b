// The table shown when the race is over. Its rows shrink to fit the whole field.

import type { Racer, Standing } from "../../scene/mod.ts";
import { easeOut, pop, ramp } from "../easing.ts";
import { formatGap, formatTime, modelTitle, ordinalSuffix } from "../format.ts";
import type { Painter, TextStyle } from "../painter.ts";
import { drawPrompts, type Prompt } from "../prompts.ts";
import * as theme from "../theme.ts";
import { MARGIN } from "./layout.ts";
import { BACK_KEYS, CONFIRM_KEYS } from "./menu_keys.ts";
import { drawSwatch } from "./standings.ts";
import { byPlace, type HudView } from "./view.ts";

const WIDTH = 860;
const HEADING_HEIGHT = 104;
const FOOT_HEIGHT = 50;
const MAX_ROW_PITCH = 50;
const MAX_TEXT_SIZE = 25;
/** The rows slide in one after another, all within this time. */
const CASCADE_SECONDS = 0.5;
const SLIDE_SECONDS = 0.3;

const COLUMNS = {
  name: { title: "RACER", x: 84, align: "left", maxWidth: 220 },
  boat: { title: "BOAT", x: 316, align: "left", maxWidth: 140 },
  time: { title: "TIME", x: 610, align: "right" },
  best: { title: "BEST LAP", x: 750, align: "right" },
  missed: { title: "MISSED", x: 808, align: "centre" },
} as const;
type Column = (typeof COLUMNS)[keyof typeof COLUMNS];

export const CHOICES: Prompt[] = [
  { keys: CONFIRM_KEYS, action: "Race again" },
  { keys: BACK_KEYS, action: "Quit" },
];

export function drawResults(painter: Painter, view: HudView, title: string, age: number): void {
  const order = byPlace(view.scene);
  const player = view.scene.racers[view.seat];
  const room = painter.height - 2 * MARGIN - HEADING_HEIGHT - FOOT_HEIGHT;
  const pitch = Math.min(MAX_ROW_PITCH, room / order.length);
  const rowsHeight = pitch * order.length;
  const top = MARGIN + (room - rowsHeight) / 2 + HEADING_HEIGHT;
  const fastestLap = Math.min(...order.map(({ standing }) => standing.bestLapSeconds ?? Infinity));

  painter.group({ x: (painter.width - WIDTH) / 2, y: top }, () => {
    drawHeading(painter, player.standing, title, age);
    order.forEach((racer, row) => {
      const start = CASCADE_SECONDS * row / order.length;
      const arrived = easeOut(ramp(age, start, start + SLIDE_SECONDS));
      painter.group({ x: (1 - arrived) * 40, y: (row + 0.5) * pitch, opacity: arrived }, () => {
        drawRow(painter, racer, pitch, {
          isPlayer: racer === player,
          hasFastestLap: racer.standing.bestLapSeconds === fastestLap,
          time: describeTime(racer.standing, order[0].standing),
        });
      });
    });
    painter.group(
      { x: WIDTH / 2, y: rowsHeight + FOOT_HEIGHT - 20, scale: 1.2 },
      () => drawPrompts(painter, CHOICES, view.device),
    );
  });
}

/** The winner's time, anyone else's gap to it, or why there is neither. */
export function describeTime({ status, time, place }: Standing, winner: Standing): string {
  if (status === "disqualified") return "Disqualified";
  if (time === null) return "Unfinished";
  return place === 1 || winner.time === null ? formatTime(time) : formatGap(time - winner.time);
}

function drawHeading(painter: Painter, own: Standing, title: string, age: number): void {
  const { status, place } = own;
  const hasFinished = status === "finished";
  const placing = place === 1 ? "YOU WIN!" : `${place}${ordinalSuffix(place)} PLACE`;
  const paint = theme.raised(hasFinished ? theme.placePaint(place) : theme.FOAM);
  painter.group({ x: 6, y: -72, scale: pop(age, 0.2) }, () => {
    painter.text(hasFinished ? placing : "RESULTS", 0, 0, { size: 72, paint });
  });
  painter.text(title, WIDTH - 6, -58, {
    size: 32,
    paint: theme.raised(theme.WHITE),
    align: "right",
    maxWidth: 380,
  });
  painter.panel(0, -14, WIDTH, 24, theme.INK);
  for (const { title, x, align } of Object.values(COLUMNS)) {
    painter.text(title, x, -14, { size: 15, paint: theme.MIST, align });
  }
}

function drawRow(
  painter: Painter,
  racer: Racer,
  pitch: number,
  { isPlayer, hasFastestLap, time }: { isPlayer: boolean; hasFastestLap: boolean; time: string },
): void {
  const { place, status, bestLapSeconds, missedGates } = racer.standing;
  const height = pitch * 0.92;
  const size = Math.min(MAX_TEXT_SIZE, pitch * 0.72);
  const ink = (paint: theme.Paint) => isPlayer ? theme.INK : paint;
  const cell = (text: string, column: Column, paint: theme.Paint) =>
    painter.text(text, column.x, 0, { ...column, size, paint: ink(paint) });

  painter.panel(0, 0, WIDTH, height, isPlayer ? theme.SUN : theme.GLASS);
  if (isPlayer) {
    painter.icon("triangle", -16, 0, size * 0.8, theme.outlined(theme.SUN), Math.PI / 2);
  }
  const hasMedal = place <= 3 && status === "finished" && !isPlayer;
  if (hasMedal) painter.panel(0, 0, 52, height, theme.placePaint(place));
  const numeral: TextStyle = { size: size * 1.15, paint: ink(theme.WHITE), align: "centre" };
  painter.text(`${place}`, 26, 0, hasMedal ? { ...numeral, paint: theme.INK } : numeral);
  drawSwatch(painter, racer, 62, size * 0.9, isPlayer);

  cell(racer.name, COLUMNS.name, theme.WHITE);
  cell(modelTitle(racer.body.model), COLUMNS.boat, theme.MIST);
  cell(time, COLUMNS.time, status === "finished" ? theme.WHITE : theme.SALMON);
  const best = bestLapSeconds === null ? "–" : formatTime(bestLapSeconds);
  const bestWidth = cell(best, COLUMNS.best, hasFastestLap ? theme.LEMON : theme.MIST);
  if (hasFastestLap) {
    painter.icon("bolt", COLUMNS.best.x - bestWidth - size / 2, 0, size * 0.8, ink(theme.LEMON));
  }
  cell(`${missedGates || "–"}`, COLUMNS.missed, missedGates ? theme.SALMON : theme.MIST);
}
