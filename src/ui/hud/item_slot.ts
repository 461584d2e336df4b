// The power-up that is held, beside the clocks. An empty slot is not drawn at all.

import { drawCaption } from "../caption.ts";
import { pop } from "../easing.ts";
import { drawEmblem, POWER_UP_NAMES } from "../emblems.ts";
import { modelTitle } from "../format.ts";
import type { Painter, TextStyle } from "../painter.ts";
import { drawKeys, keysWidth } from "../prompts.ts";
import { CREAM, outlined, SLANT, WHITE } from "../theme.ts";
import { KEYS } from "./keys.ts";
import { MARGIN, TOP_CORNER_WIDTH } from "./layout.ts";
import type { RecentEvents } from "./recent.ts";
import { type HudView, isDriving, watchedRacer } from "./view.ts";

const SIZE = 80;
const EMBLEM_SIZE = 68;
/** The name may be this wide. */
const WIDTH = 120;
const NAME_Y = 57;
const NAME_SIZE = 15;
const KEY_Y = 83;
const ROULETTE_SECONDS = 0.55;
const FACES_PER_SECOND = 14;
const TEACHING_PICKUPS = 3;

const PLATE = outlined(CREAM, 0.11);
const COUNT: TextStyle = { size: 28, paint: outlined(WHITE, 0.12), align: "centre" };

export function drawItemSlot(painter: Painter, view: HudView, events: RecentEvents): void {
  const { item } = watchedRacer(view);
  if (!item) return;
  const age = events.secondsSince("crate", view.watched, view.scene.seconds);
  const isSpinning = age < ROULETTE_SECONDS;
  const face = isSpinning ? POWER_UP_NAMES[Math.floor(age * FACES_PER_SECOND)] : item.name;

  painter.group({ x: painter.width - TOP_CORNER_WIDTH + WIDTH / 2, y: MARGIN + SIZE / 2 }, () => {
    painter.group(
      { x: 0, y: 0, scale: pop(isSpinning ? age : age - ROULETTE_SECONDS, 0.3) },
      () => {
        painter.box(-SIZE / 2, 0, SIZE, SIZE, PLATE, 16, SLANT);
        drawEmblem(painter, face, 0, 0, EMBLEM_SIZE);
      },
    );
    if (isSpinning) return;
    if (item.count > 1) painter.text(`×${item.count}`, SIZE / 2 - 2, 10 - SIZE / 2, COUNT);
    drawCaption(painter, modelTitle(item.name), -5, NAME_Y, NAME_SIZE, WIDTH);
    if (view.paused || !isLearningItems(view, events)) return;
    const key = KEYS.item[view.device].slice(0, 1);
    drawKeys(painter, key, -5 - keysWidth(painter, key) / 2, KEY_Y, view.device);
  });
}

export function isLearningItems(view: HudView, events: RecentEvents): boolean {
  return isDriving(view) && events.pickups(view.seat) <= TEACHING_PICKUPS;
}
