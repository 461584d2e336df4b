// The dial in the bottom right corner: speed round its rim and in its middle, the boost meter
// across its foot, and the slipstream above.

import type { Motion } from "../../scene/mod.ts";
import { mix, pop, ramp } from "../easing.ts";
import type { Painter, TextStyle } from "../painter.ts";
import { FOAM, GLASS, MIST, ORCHID, outlined, SUN, SURF, TRACK, WHITE } from "../theme.ts";
import { drawBoostMeter } from "./boost_meter.ts";
import { MARGIN } from "./layout.ts";
import { drawSlipstream } from "./slipstream.ts";

const KMH_PER_METRE_PER_SECOND = 3.6;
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

export function drawSpeedDial(
  painter: Painter,
  motion: Motion,
  seconds: number,
  boostAge: number,
): void {
  // Heaving on the waves is not speed.
  const kmh = Math.hypot(motion.velocity[0], motion.velocity[2]) * KMH_PER_METRE_PER_SECOND;
  const x = painter.width - MARGIN - RADIUS - 8;
  const y = painter.height - MARGIN - RADIUS;
  painter.group({ x, y, scale: pop(boostAge, 0.12) }, () => {
    painter.icon("disc", 0, 0, 2 * RADIUS, FACE);
    drawRim(painter, kmh);
    const paint = motion.boosting ? SUN : FOAM;
    painter.text(`${Math.round(kmh)}`, -1, -6, { size: 45, paint, align: "centre" });
    painter.text("km/h", 0, 25, UNIT);
    painter.group({ x: 0, y: RADIUS - 16 }, () => drawBoostMeter(painter, motion, seconds));
    painter.group({ x: 0, y: -RADIUS - 22 }, () => drawSlipstream(painter, motion, seconds));
  });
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
