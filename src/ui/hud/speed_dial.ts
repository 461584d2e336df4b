// The dial in the bottom right corner, with the speed round its rim and in its middle and the boost
// meter across its foot; and the bare figure, for a view that has no room for it.

import { mix, pop, ramp } from "../easing.ts";
import type { Painter, TextStyle } from "../painter.ts";
import { UNITS } from "../preferences.ts";
import { FOAM, GLASS, MIST, ORCHID, outlined, SUN, SURF, TRACK, WHITE } from "../theme.ts";
import { drawBoostBars } from "./boost_meter.ts";
import { type Frame, secondsSince } from "./frame.ts";
import type { Size } from "./layout.ts";
import { type HudView, watchedRacer } from "./view.ts";

const FULL_SCALE_KMH = 150;
const SEGMENTS = 20;
const SWEEP_RADIANS = 1.28 * Math.PI;
const RADIUS = 70;
/** Each holds up to its speed. Only a boost reaches the last. */
const ZONES = [
  { kmh: 75, paint: SURF },
  { kmh: 112, paint: SUN },
  { kmh: Infinity, paint: ORCHID },
];

const FACE = outlined(GLASS, 0.02, WHITE.top);
const UNIT: TextStyle = { size: 15, paint: MIST, align: "centre" };
const BARE_UNIT: TextStyle = { size: 16, paint: outlined(WHITE, 0.13), align: "right" };

export function drawSpeedDial(frame: Frame, { width, height }: Size): void {
  const { painter, view } = frame;
  const { metresPerSecond, figure, symbol, paint } = readSpeed(view);
  const scale = pop(secondsSince(frame, "boost"), 0.1);
  painter.group({ x: width / 2, y: height / 2, scale }, () => {
    painter.icon("disc", 0, 0, 2 * RADIUS, FACE);
    drawRim(painter, metresPerSecond * UNITS.metric.speed.factor);
    painter.text(figure, -1, -6, { size: 45, paint, align: "centre" });
    painter.text(symbol, 0, 25, UNIT);
    painter.group({ x: 0, y: RADIUS - 16 }, () => drawBoostBars(frame));
  });
}

export function drawSpeed({ painter, view }: Frame, { width, height }: Size): void {
  const { figure, symbol, paint } = readSpeed(view);
  const right = width - 12 - painter.text(symbol, width - 6, height / 2 + 5, BARE_UNIT);
  painter.text(figure, right, height / 2, {
    size: height,
    paint: outlined(paint, 0.1),
    align: "right",
  });
}

function readSpeed(view: HudView) {
  const { velocity, boosting } = watchedRacer(view).motion;
  const { symbol, factor } = UNITS[view.preferences.units].speed;
  // Heaving on the waves is not speed.
  const metresPerSecond = Math.hypot(velocity[0], velocity[2]);
  const figure = `${Math.round(metresPerSecond * factor)}`;
  return { metresPerSecond, figure, symbol, paint: boosting ? SUN : FOAM };
}

function drawRim(painter: Painter, kmh: number): void {
  const step = FULL_SCALE_KMH / SEGMENTS;
  for (let segment = 0; segment < SEGMENTS; segment++) {
    const angle = mix(-0.5, 0.5, segment / (SEGMENTS - 1)) * SWEEP_RADIANS;
    const x = Math.sin(angle) * (RADIUS - 13), y = -Math.cos(angle) * (RADIUS - 13);
    const lit = ramp(kmh, segment * step, (segment + 1) * step);
    const { paint } = ZONES.find((zone) => segment * step < zone.kmh)!;
    if (lit < 1) painter.icon("segment", x, y, 17, TRACK, angle);
    if (lit > 0) painter.icon("segment", x, y, 17, { ...paint, alpha: lit }, angle);
  }
}
