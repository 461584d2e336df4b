// Badges on a ring round the boat, each on the side that a threat comes from. As it nears, a badge
// grows, throbs faster, turns from amber to red and gains chevrons.

import type { Racer, Threat } from "../../scene/mod.ts";
import { mix, pulse, ramp } from "../easing.ts";
import { drawEmblem } from "../emblems.ts";
import type { TextStyle } from "../painter.ts";
import { CORAL, CREAM, outlined, SUN, WHITE } from "../theme.ts";
import type { Frame } from "./frame.ts";
import { headingOf, watchedRacer } from "./view.ts";

/** Each holds from this many seconds down to the next. */
const URGENCIES = [
  { seconds: Infinity, chevrons: 1, throbsPerSecond: 1.5, paint: SUN },
  { seconds: 2, chevrons: 2, throbsPerSecond: 2, paint: CORAL },
  { seconds: 1, chevrons: 3, throbsPerSecond: 3, paint: CORAL },
];
const GROWING_SECONDS = 3;
const RING_HALF_WIDTH = 200;
const RING_MOST_SHARE = 0.22;
const DIAMETER = 66;
const CHEVRON_PITCH = 13;
/** From a badge's middle to the tip of its last chevron, at its largest. */
const REACH = 98;
/** From its middle to its rim and to a chevron's side, likewise. */
const RADIUS = 52;
const CHEVRON_RADIUS = 33;
/** Threats within this angle of each other share the badge of the soonest. */
const SHARING_COSINE = 0.8;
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
export function drawThreats(frame: Frame, floor: number): void {
  const { painter, view, layout: { words, markerScale } } = frame;
  const racer = watchedRacer(view);
  const top = words.detailTop + RADIUS * markerScale, bottom = floor - REACH * markerScale;
  const halfWidth = Math.min(RING_HALF_WIDTH, RING_MOST_SHARE * painter.width);
  const badges: Badge[] = [];
  for (const threat of racer.threats) {
    const bearing = bearingOf(threat, racer);
    const x = painter.width / 2 + Math.sin(bearing) * halfWidth;
    const y = mix(top, bottom, (1 - Math.cos(bearing)) / 2);
    const near = badges.find((badge) => Math.cos(badge.bearing - bearing) > SHARING_COSINE);
    if (near) near.count++;
    else if (badges.length < MOST_BADGES) badges.push({ threat, bearing, x, y, count: 1 });
  }
  for (const badge of badges) drawBadge(frame, badge);
}

function bearingOf({ position }: Threat, racer: Racer): number {
  const [x, , z] = racer.body.position;
  return Math.atan2(position[0] - x, z - position[2]) - headingOf(racer);
}

function drawBadge(
  { painter, view, layout: { markerScale }, room }: Frame,
  { threat, bearing, x, y, count }: Badge,
): void {
  const toTip = REACH - CHEVRON_RADIUS / 2;
  const reach = (towards: number) =>
    Math.max(RADIUS, towards * toTip + CHEVRON_RADIUS) * markerScale;
  const right = Math.sin(bearing), up = Math.cos(bearing);
  const move = room.settle(
    {
      left: x - reach(-right),
      top: y - reach(up),
      right: x + reach(right),
      bottom: y + reach(-up),
    },
    1,
  );
  if (!move) return;

  const { chevrons, throbsPerSecond, paint } = URGENCIES.findLast((each) =>
    threat.seconds <= each.seconds
  )!;
  const scale = mix(0.8, 1.05, ramp(threat.seconds, GROWING_SECONDS, 0)) +
    0.1 * pulse(view.scene.seconds, throbsPerSecond);
  painter.group({ x: x + move[0], y: y + move[1], scale: scale * markerScale }, () => {
    for (let chevron = 0; chevron < chevrons; chevron++) {
      const out = DIAMETER / 2 + (chevron + 0.9) * CHEVRON_PITCH;
      painter.icon(
        "chevron",
        right * out,
        -up * out,
        38 - 5 * chevron,
        outlined(paint, 0.13),
        bearing,
      );
    }
    painter.icon("round", 0, 0, DIAMETER, outlined(paint, 0.08));
    painter.icon("round", 0, 0, 0.8 * DIAMETER, CREAM);
    drawEmblem(painter, threat.name, 0, 0, 0.78 * DIAMETER);
    // On the side away from the chevrons.
    const side = right > 0 ? -1 : 1;
    if (count > 1) painter.text(`×${count}`, side * 22, 26, COUNT);
  });
}
