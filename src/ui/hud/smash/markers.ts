// Hangs a badge over each stand that is up, or points to it from the side of the view.

import type { CourseMap, StandScene } from "../../../scene/mod.ts";
import { mix, ramp } from "../../easing.ts";
import { LIME, outlined, WHITE } from "../../theme.ts";
import type { Frame } from "../frame.ts";
import { boxAround } from "../room.ts";
import { drawThreats } from "../threats.ts";
import { watchedRacer } from "../view.ts";
import { breakingShare } from "./instruments.ts";
import { BADGE_REACH, drawStandBadge, isUp } from "./stand_badge.ts";
import { carOf } from "./teams.ts";

const HEIGHT_METRES = 6;
/** It shrinks between these distances. */
const METRES = { near: 25, far: 150 };
/** They are the thing most needed, so they shrink less than the rest. */
const LEAST_SCALE = 0.75;
/** Clear of the map and the dial. */
const SIDE_HEIGHT_SHARE = 0.45;
const ARROW = { size: 20, reach: 34, paint: outlined(WHITE, 0.14) };
/** A badge's bearing matters more than its height, so it gives way up or down. */
const SIDEWAYS_COST = 4;

export function drawSmashMarkers(frame: Frame, _map: CourseMap, floor: number): void {
  const { stands, stage } = frame.view.scene.smash!;
  if (stage !== "playing" && stage !== "countdown") return;
  drawThreats(frame, floor);
  const [x, , z] = watchedRacer(frame.view).body.position;
  stands.filter(isUp)
    .map((stand) => ({ stand, metres: Math.hypot(stand.position[0] - x, stand.position[2] - z) }))
    .sort((a, b) => a.metres - b.metres)
    .forEach(({ stand, metres }) => drawMarker(frame, stand, metres));
}

function drawMarker({ painter, view, layout, room }: Frame, stand: StandScene, metres: number) {
  const [east, up, south] = stand.position, seen = view.project([east, up + HEIGHT_METRES, south]);
  const scale = Math.max(LEAST_SCALE, layout.markerScale) *
    mix(1.4, 1, ramp(metres, METRES.near, METRES.far));
  const [across, down] = painter.fromPixels(seen.x, seen.y), middle = painter.width / 2;
  const half = (ARROW.reach + ARROW.size / 2) * scale, edge = middle - layout.margin - half - 1;
  const isInView = seen.depth > 0 && Math.abs(across - middle) <= edge;
  const side = across < middle ? -1 : 1, reach = BADGE_REACH * scale;
  const [x, y] = isInView
    ? [across, down]
    : [middle + side * edge, SIDE_HEIGHT_SHARE * painter.height];
  const move = room.settle(
    boxAround(x, y, isInView ? reach : half, reach),
    SIDEWAYS_COST,
  );
  if (!move) return;
  const isBreakable = stand.state === "open" && carOf(view).isAttacking && breakingShare(view) >= 1;
  painter.group({ x: x + move[0], y: y + move[1], scale }, () => {
    drawStandBadge(painter, stand, view.scene.seconds, isBreakable ? LIME : undefined);
    if (isInView) return;
    painter.icon("chevron", side * ARROW.reach, 0, ARROW.size, ARROW.paint, side * Math.PI / 2);
  });
}
