// The dial in the bottom right corner, with the speed round its rim and in its middle and the boost
// meter across its foot; and the bare figure, for a view that has no room for it. A car has its
// revs round the rim instead, and its gear.

import { groundSpeedOf } from "../../scene/mod.ts";
import { mix, pop, ramp } from "../easing.ts";
import type { Painter, TextStyle } from "../painter.ts";
import { UNITS } from "../preferences.ts";
import {
  CORAL,
  DEEP,
  FOAM,
  GLASS,
  MIST,
  ORCHID,
  outlined,
  SUN,
  SURF,
  TRACK,
  WHITE,
} from "../theme.ts";
import { drawBoostBars } from "./boost_meter.ts";
import { type Frame, secondsSince } from "./frame.ts";
import type { Size } from "./layout.ts";
import { RED_LINE_REVS, shouldChangeUp } from "./snags.ts";
import { type HudView, watchedRacer } from "./view.ts";

const FULL_SCALE_KMH = 150;
const SEGMENTS = 20;
const SWEEP_RADIANS = 1.28 * Math.PI;
const RADIUS = 70;
/** Each holds up to its share of the rim. Only a boost reaches the last speed. */
const ZONES = {
  speed: [{ share: 0.5, paint: SURF }, { share: 0.75, paint: SUN }, { share: 1, paint: ORCHID }],
  revs: [{ share: 0.7, paint: SURF }, { share: RED_LINE_REVS, paint: SUN }, {
    share: 1,
    paint: CORAL,
  }],
};
const GEAR = { size: 30, x: -58, y: -56 };

const FACE = outlined(GLASS, 0.02, WHITE.top);
const UNIT: TextStyle = { size: 15, paint: MIST, align: "centre" };
const BARE_UNIT: TextStyle = { size: 16, paint: outlined(WHITE, 0.13), align: "right" };

export function drawSpeedDial(frame: Frame, { width, height }: Size): void {
  const { painter, view } = frame;
  const { metresPerSecond, figure, symbol, paint } = readSpeed(view);
  const scale = pop(secondsSince(frame, "boost"), 0.1);
  painter.group({ x: width / 2, y: height / 2, scale }, () => {
    painter.icon("disc", 0, 0, 2 * RADIUS, FACE);
    const { wheels } = watchedRacer(view).motion;
    const kmh = metresPerSecond * UNITS.metric.speed.factor;
    if (wheels) drawRim(painter, wheels.revs, ZONES.revs);
    else drawRim(painter, kmh / FULL_SCALE_KMH, ZONES.speed);
    drawGear(frame, GEAR.x, GEAR.y, GEAR.size);
    painter.text(figure, -1, -6, { size: 45, paint, align: "centre" });
    painter.text(symbol, 0, 25, UNIT);
    painter.group({ x: 0, y: RADIUS - 16 }, () => drawBoostBars(frame));
  });
}

export function drawSpeed(frame: Frame, { width, height }: Size): void {
  const { painter, view } = frame;
  const { figure, symbol, paint } = readSpeed(view);
  const right = width - 12 - painter.text(symbol, width - 6, height / 2 + 5, BARE_UNIT);
  const style = { size: height, paint: outlined(paint, 0.1), align: "right" } as const;
  const left = right - painter.text(figure, right, height / 2, style);
  if (view.manualGears) drawGear(frame, left - 0.7 * height, height / 2, 0.8 * height);
}

/** For whoever changes by hand, it turns red when it is time to change up. */
function drawGear(frame: Frame, x: number, y: number, size: number): void {
  const { painter, view } = frame, { wheels } = watchedRacer(view).motion;
  if (!wheels) return;
  const isDue = shouldChangeUp(view);
  painter.group({ x, y, scale: pop(secondsSince(frame, "gear"), 0.15) }, () => {
    painter.icon("disc", 0, 0, size, outlined(isDue ? CORAL : DEEP, 0.07, WHITE.top));
    const text = wheels.gear < 0 ? "R" : `${wheels.gear}`;
    painter.text(text, 0, 0, { size: 0.75 * size, paint: WHITE, align: "centre" });
  });
}

function readSpeed(view: HudView) {
  const { motion } = watchedRacer(view);
  const { symbol, factor } = UNITS[view.preferences.units].speed;
  const metresPerSecond = groundSpeedOf(motion);
  const figure = `${Math.round(metresPerSecond * factor)}`;
  return { metresPerSecond, figure, symbol, paint: motion.boosting ? SUN : FOAM };
}

function drawRim(painter: Painter, share: number, zones: typeof ZONES.speed): void {
  for (let segment = 0; segment < SEGMENTS; segment++) {
    const angle = mix(-0.5, 0.5, segment / (SEGMENTS - 1)) * SWEEP_RADIANS;
    const x = Math.sin(angle) * (RADIUS - 13), y = -Math.cos(angle) * (RADIUS - 13);
    const lit = ramp(share * SEGMENTS, segment, segment + 1);
    const { paint } = zones.find((zone) => segment / SEGMENTS < zone.share)!;
    if (lit < 1) painter.icon("segment", x, y, 17, TRACK, angle);
    if (lit > 0) painter.icon("segment", x, y, 17, { ...paint, alpha: lit }, angle);
  }
}
