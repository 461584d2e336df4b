// Badges on a ring round the boat, each on the side that a threat comes from. As it nears, a badge
// grows, throbs faster, turns from amber to red and gains chevrons.

import type { Racer, Threat } from "../../scene/mod.ts";
import { mix, pulse, ramp } from "../easing.ts";
import { drawEmblem } from "../emblems.ts";
import type { Painter, TextStyle } from "../painter.ts";
import { CORAL, CREAM, outlined, SUN, WHITE } from "../theme.ts";
import { BANNER_BOTTOM } from "./layout.ts";
import { headingOf } from "./view.ts";

/** Each holds from this many seconds down to the next. */
const URGENCIES = [
  { seconds: Infinity, chevrons: 1, throbsPerSecond: 1.5, paint: SUN },
  { seconds: 2, chevrons: 2, throbsPerSecond: 2, paint: CORAL },
  { seconds: 1, chevrons: 3, throbsPerSecond: 3, paint: CORAL },
];
const GROWING_SECONDS = 3;
const RING_HALF_WIDTH = 200;
const DIAMETER = 66;
const CHEVRON_PITCH = 13;
/** From a badge's middle to the tip of its last chevron, at its largest. */
const REACH = 98;
const MOST_BADGES = 3;
const COUNT: TextStyle = { size: 22, paint: outlined(WHITE, 0.13), align: "centre" };

interface Badge {
  threat: Threat;
  /** Clockwise from dead ahead. */
  bearing: number;
  x: number;
  y: number;
  count: number;
}

/** The ring stays above `floor`. */
export function drawThreats(painter: Painter, racer: Racer, seconds: number, floor: number): void {
  const top = BANNER_BOTTOM + REACH, bottom = floor - REACH;
  const badges: Badge[] = [];
  for (const threat of racer.threats) {
    const bearing = bearingOf(threat, racer);
    const x = painter.width / 2 + Math.sin(bearing) * RING_HALF_WIDTH;
    const y = mix(top, bottom, (1 - Math.cos(bearing)) / 2);
    // Those that would overlap share the badge of the soonest.
    const near = badges.find((badge) => Math.hypot(badge.x - x, badge.y - y) < 1.5 * DIAMETER);
    if (near) near.count++;
    else if (badges.length < MOST_BADGES) badges.push({ threat, bearing, x, y, count: 1 });
  }
  for (const badge of badges) drawBadge(painter, badge, seconds);
}

function bearingOf({ position }: Threat, racer: Racer): number {
  const [x, , z] = racer.body.position;
  return Math.atan2(position[0] - x, z - position[2]) - headingOf(racer);
}

function drawBadge(
  painter: Painter,
  { threat, bearing, x, y, count }: Badge,
  seconds: number,
): void {
  const { chevrons, throbsPerSecond, paint } = URGENCIES.findLast((each) =>
    threat.seconds <= each.seconds
  )!;
  const scale = mix(0.8, 1.05, ramp(threat.seconds, GROWING_SECONDS, 0)) +
    0.1 * pulse(seconds, throbsPerSecond);
  painter.group({ x, y, scale }, () => {
    for (let chevron = 0; chevron < chevrons; chevron++) {
      const out = DIAMETER / 2 + (chevron + 0.9) * CHEVRON_PITCH;
      painter.icon(
        "chevron",
        Math.sin(bearing) * out,
        -Math.cos(bearing) * out,
        38 - 5 * chevron,
        outlined(paint, 0.13),
        bearing,
      );
    }
    painter.icon("round", 0, 0, DIAMETER, outlined(paint, 0.08));
    painter.icon("round", 0, 0, 0.8 * DIAMETER, CREAM);
    drawEmblem(painter, threat.name, 0, 0, 0.78 * DIAMETER);
    // On the side away from the chevrons.
    const side = Math.sin(bearing) > 0 ? -1 : 1;
    if (count > 1) painter.text(`×${count}`, side * 0.8 * DIAMETER, 0, COUNT);
  });
}
