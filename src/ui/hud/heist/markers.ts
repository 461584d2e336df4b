// What a heist shows in the world: each guard's mind, and the way to the chest and to caught partners.

import type { CourseMap, GuardScene, GuardState, Vec3 } from "../../../scene/mod.ts";
import { clamp, pulse } from "../../easing.ts";
import { drawEmblem } from "../../emblems.ts";
import { drawPlayerBadge } from "../../player_badge.ts";
import { CORAL, LIME, MIST, outlined, type Paint, raised, SUN } from "../../theme.ts";
import type { Frame } from "../frame.ts";
import { boxAround } from "../room.ts";
import { playerIn, watchedRacer } from "../view.ts";
import { drawMeter, suspicionPaint } from "./meter.ts";

const OVERHEAD_METRES = 2.5;
const METER = { width: 46, height: 9 };
const SIGN_SIZE = 38;
/** A pointer to what is out of sight goes round an oval of this share of the view. */
const OVAL_SHARE = 0.36;
const POINTER = { emblem: 32, reach: 27, arrow: 17 };

const SIGNS: Partial<Record<GuardState, [sign: string, paint: Paint]>> = {
  distracted: ["?", MIST],
  suspicious: ["?", SUN],
  investigating: ["?", SUN],
  searching: ["?!", SUN],
  calling: ["!", CORAL],
  chasing: ["!", CORAL],
};

export function drawHeistMarkers(frame: Frame, _map: CourseMap, floor: number): void {
  const { painter, view } = frame, { guards, thieves, chest: [x, z], lock } = view.scene.heist!;
  const progress = (share: number) =>
    share > 0 && share < 1 && drawMeter(painter, 0, 26, METER.width, METER.height, share, LIME);
  const y = watchedRacer(view).body.position[1];
  if (lock < 1) {
    pointTo(frame, [x, y, z], floor, () => {
      drawEmblem(painter, "chest", 0, 0, POINTER.emblem);
      progress(lock);
    });
  }
  thieves.forEach(({ isHeld, freeing }, seat) => {
    if (!isHeld || seat === view.watched && freeing === 0) return;
    const { body, colour } = view.scene.racers[seat];
    pointTo(frame, body.position, floor, () => {
      drawPlayerBadge(painter, playerIn(view.players, seat) ?? 1, colour, 0, 0, POINTER.emblem);
      painter.icon("padlock", 16, 8, 20, outlined(CORAL, 0.14));
      progress(freeing);
    });
  });
  for (const guard of guards) drawMind(frame, guard);
}

function overhead(
  { painter, view }: Frame,
  [x, y, z]: Vec3,
): [x: number, y: number, isShown: boolean] {
  const seen = view.project([x, y + OVERHEAD_METRES, z]);
  const [across, down] = painter.fromPixels(seen.x, seen.y);
  const isInside = across > 0 && across < painter.width && down > 0 && down < painter.height;
  return [across, down, isInside && seen.depth > 0];
}

function drawMind(frame: Frame, { position, state, suspicion }: GuardScene): void {
  const { painter, view, room, layout: { markerScale } } = frame;
  const [x, y, isShown] = overhead(frame, position), share = Math.max(...suspicion);
  const sign = SIGNS[state] ?? (share > 0 ? ["?", suspicionPaint(share)] : undefined);
  const reach = SIGN_SIZE * markerScale;
  const isWhole = x > reach && x < painter.width - reach && y > 1.5 * reach &&
    y < painter.height - reach;
  if (!isShown || !isWhole || !sign) return;
  const scale = markerScale * (share === 1 ? 1 + 0.12 * pulse(view.scene.seconds, 4) : 1);
  room.take(boxAround(x, y - reach / 2, reach / 2, reach / 2));
  painter.group({ x, y, scale }, () => {
    painter.text(sign[0], 0, -24, { size: SIGN_SIZE, paint: raised(sign[1]), align: "centre" });
    if (share > 0) drawMeter(painter, 0, 0, METER.width, METER.height, share);
  });
}

/** Draws a mark over a place, or where that is out of sight, towards it from the thief. */
function pointTo(frame: Frame, place: Vec3, floor: number, draw: () => void): void {
  const { painter, view, room, layout: { markerScale: scale } } = frame;
  const [x, y, isShown] = overhead(frame, place), reach = (POINTER.reach + POINTER.arrow) * scale;
  if (isShown && room.clearance(boxAround(x, y, reach, reach)) > 0) {
    room.take(boxAround(x, y, POINTER.emblem * scale / 2, POINTER.emblem * scale / 2));
    return painter.group({ x, y, scale }, draw);
  }
  // The camera looks north, so the map's directions are the screen's.
  const [fromX, , fromZ] = watchedRacer(view).body.position;
  const angle = Math.atan2(place[0] - fromX, fromZ - place[2]);
  const [right, down] = [Math.sin(angle), -Math.cos(angle)];
  const at = (share: number) => ({
    x: painter.width * (0.5 + share * right),
    y: clamp(painter.height * (0.5 + share * down), reach, floor - reach),
  });
  const spot = [1, 0.8, 0.6, 0.4].map((share) => at(share * OVAL_SHARE))
    .find(({ x, y }) => room.clearance(boxAround(x, y, reach, reach)) > 0);
  if (!spot) return;
  painter.group({ ...spot, scale }, () => {
    draw();
    painter.icon(
      "triangle",
      right * POINTER.reach,
      down * POINTER.reach,
      POINTER.arrow,
      outlined(SUN, 0.16),
      angle,
    );
  });
}
