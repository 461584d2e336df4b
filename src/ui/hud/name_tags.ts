// Small names over the nearest rivals, and for debugging what each bot is doing.

import { ramp } from "../easing.ts";
import type { Painter, TextStyle } from "../painter.ts";
import { LEMON, outlined, solid, WHITE } from "../theme.ts";
import { BANNER_BOTTOM, BOTTOM_CORNER_HEIGHT, cornerClearance } from "./layout.ts";
import type { HudView } from "./view.ts";

const HEIGHT_METRES = 2.6;
const NEAREST_METRES = 4;
const FURTHEST_METRES = 70;
const MAX_TAGS = 3;
const TAG_HEIGHT = 28;
/** A tag fades over this distance as it nears another, or the edge of the clear middle. */
const FADE_DISTANCE = 10;
const NAME: TextStyle = { size: 18, paint: outlined(WHITE, 0.11), align: "centre", maxWidth: 130 };
const STATE: TextStyle = { ...NAME, size: 15, paint: outlined(LEMON, 0.13), maxWidth: 190 };
const STATE_HEIGHT = 18;

export function drawNameTags(painter: Painter, view: HudView): void {
  // The countdown's numerals stand where the grid's names would.
  const appearing = ramp(view.scene.raceSeconds, 0.8, 1.2);
  const nearestFirst = view.scene.racers
    .map((racer, seat) => ({ racer, seat, state: view.debug?.botStates[seat] ?? "" }))
    .filter(({ racer }) => racer.standing.status !== "eliminated")
    .filter(({ seat, state }) => seat !== view.watched || state)
    .map(({ racer, state }) => {
      const [x, y, z] = racer.body.position;
      return { racer, state, seen: view.project([x, y + HEIGHT_METRES, z]) };
    })
    .filter(({ seen }) => seen.depth > NEAREST_METRES && seen.depth < FURTHEST_METRES)
    .sort((a, b) => a.seen.depth - b.seen.depth);

  const height = TAG_HEIGHT + (view.debug ? STATE_HEIGHT : 0);
  const shown: { x: number; y: number; half: number }[] = [];
  for (const { racer, state, seen } of nearestFirst) {
    const [x, y] = painter.fromPixels(seen.x, seen.y);
    const half = Math.max(painter.measure(racer.name, NAME), painter.measure(state, STATE)) / 2;
    const room = Math.min(
      cornerClearance(painter, x) - half,
      y - height - BANNER_BOTTOM,
      painter.height - BOTTOM_CORNER_HEIGHT / 2 - y,
      ...shown.map((tag) =>
        Math.max(Math.abs(tag.x - x) - tag.half - half, Math.abs(tag.y - y) - height)
      ),
    );
    if (room <= 0) continue;
    const opacity = appearing * ramp(room, 0, FADE_DISTANCE) *
      ramp(seen.depth, FURTHEST_METRES, 0.8 * FURTHEST_METRES);
    painter.group({ x, y, opacity }, () => {
      painter.text(racer.name, 0, -18 - (state ? STATE_HEIGHT : 0), NAME);
      painter.text(state, 0, -17, STATE);
      painter.icon("triangle", 0, 0, 12, outlined(solid(racer.colour), 0.16), Math.PI);
    });
    if (shown.push({ x, y, half }) === MAX_TAGS && !view.debug) break;
  }
}
