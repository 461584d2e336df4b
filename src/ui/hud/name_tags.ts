// Badges and names over other people's boats, names over the nearest bots, and for debugging what
// each bot is doing.

import type { Racer } from "../../scene/mod.ts";
import { ramp } from "../easing.ts";
import type { TextStyle } from "../painter.ts";
import { drawPlayerBadge } from "../player_badge.ts";
import { LEMON, outlined, solid, WHITE } from "../theme.ts";
import type { Frame } from "./frame.ts";
import { type HudView, playerIn, type Projected } from "./view.ts";

interface Tag {
  racer: Racer;
  player: number | undefined;
  state: string;
  seen: Projected;
  furthestMetres: number;
}

const HEIGHT_METRES = 2.6;
const NEAREST_METRES = 4;
const FURTHEST_METRES = { bot: 70, person: 180 };
/** A bot's tag fades over this distance as it nears anything else. */
const FADE_DISTANCE = 4;
const NAME: TextStyle = { size: 18, paint: outlined(WHITE, 0.11), align: "centre", maxWidth: 150 };
const STATE: TextStyle = { ...NAME, size: 15, paint: outlined(LEMON, 0.13), maxWidth: 190 };
const LINE_HEIGHT = 22;
const BADGE_SIZE = 24;
const POINTER_SIZE = 12;

export function drawNameTags(frame: Frame): void {
  const { view, layout } = frame;
  let bots = view.debug ? Infinity : layout.botTags;
  for (const tag of tagsInRange(view, bots > 0)) {
    if (tag.player) drawTag(frame, tag, layout.botTags > 0) || drawTag(frame, tag, false);
    else if (bots > 0 && drawTag(frame, tag, true)) bots--;
  }
}

/** People first, and then the nearest. */
function tagsInRange(view: HudView, withBots: boolean): Tag[] {
  const tags: Tag[] = [];
  view.scene.racers.forEach((racer, seat) => {
    const player = playerIn(view.players, seat), state = view.debug?.botStates[seat] ?? "";
    if (racer.standing.status === "eliminated" || !(player || withBots)) return;
    if (seat === view.watched && !state) return;
    const [x, y, z] = racer.body.position;
    const seen = view.project([x, y + HEIGHT_METRES, z]);
    const furthestMetres = FURTHEST_METRES[player ? "person" : "bot"];
    if (seen.depth > NEAREST_METRES && seen.depth < furthestMetres) {
      tags.push({ racer, player, state, seen, furthestMetres });
    }
  });
  return tags.sort((a, b) => b.furthestMetres - a.furthestMetres || a.seen.depth - b.seen.depth);
}

/** Returns whether there was room for it. */
function drawTag({ painter, view, room }: Frame, tag: Tag, isNamed: boolean): boolean {
  const { racer: { name, colour }, player, state, seen, furthestMetres } = tag;
  const [x, y] = painter.fromPixels(seen.x, seen.y);
  const lines: [string, TextStyle][] = isNamed ? [[name, NAME]] : [];
  if (state) lines.push([state, STATE]);
  const mark = player ? 1.3 * BADGE_SIZE : POINTER_SIZE + 4;
  const half = Math.max(mark, ...lines.map((line) => painter.measure(...line) + 8)) / 2;
  const foot = POINTER_SIZE / 2 + 2, top = foot - mark - lines.length * LINE_HEIGHT - 2;
  const box = { left: x - half, top: y + top, right: x + half, bottom: y + foot };
  const clearance = room.clearance(box);
  if (clearance <= 0) return false;
  room.take(box);

  // The countdown's numerals stand where the grid's names would.
  const opacity = ramp(view.scene.raceSeconds, 0.8, 1.2) *
    (player ? 1 : ramp(clearance, 0, FADE_DISTANCE)) *
    ramp(seen.depth, furthestMetres, 0.8 * furthestMetres);
  painter.group({ x, y, opacity }, () => {
    lines.forEach(([text, style], row) => {
      painter.text(text, 0, top + 2 + (row + 0.5) * LINE_HEIGHT, style);
    });
    if (player) drawPlayerBadge(painter, player, colour, 0, foot - mark / 2, BADGE_SIZE);
    else painter.icon("triangle", 0, 0, POINTER_SIZE, outlined(solid(colour), 0.16), Math.PI);
  });
  return true;
}
