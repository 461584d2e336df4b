// The power-up that is held, by the clocks. An empty slot is not drawn at all.

import { drawCaption } from "../caption.ts";
import { pop } from "../easing.ts";
import { drawEmblem, POWER_UP_NAMES } from "../emblems.ts";
import { modelTitle } from "../format.ts";
import type { TextStyle } from "../painter.ts";
import { drawKeys, keysFor, keysWidth } from "../prompts.ts";
import { CREAM, outlined, SLANT, WHITE } from "../theme.ts";
import { type Frame, secondsSince } from "./frame.ts";
import type { Size } from "./layout.ts";
import { isDriving, watchedRacer } from "./view.ts";

const SIZE = 80;
/** With its outline. A taller slot has its name underneath, and its button. */
const OUTER_SIZE = 88;
const EMBLEM_SIZE = 68;
const NAME_SIZE = 15;
const ROULETTE_SECONDS = 0.55;
const FACES_PER_SECOND = 14;
const TEACHING_PICKUPS = 3;

const PLATE = outlined(CREAM, 0.11);
const COUNT: TextStyle = { size: 28, paint: outlined(WHITE, 0.12), align: "right" };

/** A new one is drawn by lot from `faces`, or with none is shown at once. */
export function drawItemSlot(
  frame: Frame,
  { width, height }: Size,
  faces: readonly string[] = POWER_UP_NAMES,
): void {
  const { painter, view } = frame;
  const { item } = watchedRacer(view);
  if (!item) return;
  const age = secondsSince(frame, "crate");
  const isSpinning = age < ROULETTE_SECONDS && faces.length > 0;
  const face = isSpinning ? faces[Math.floor(age * FACES_PER_SECOND) % faces.length] : item.name;
  const tall = Math.min(height, OUTER_SIZE);
  const scale = tall / OUTER_SIZE *
    pop(age < ROULETTE_SECONDS ? age : age - ROULETTE_SECONDS, 0.15);

  painter.group({ x: width / 2, y: tall / 2, scale }, () => {
    painter.box(-SIZE / 2, 0, SIZE, SIZE, PLATE, 16, SLANT);
    drawEmblem(painter, face, 0, 0, EMBLEM_SIZE);
    if (item.count > 1 && !isSpinning) painter.text(`×${item.count}`, SIZE / 2 + 4, -28, COUNT);
  });
  if (isSpinning || height === tall) return;
  drawCaption(
    painter,
    modelTitle(item.name),
    width / 2,
    (tall + height) / 2,
    NAME_SIZE,
    width - 4,
  );
  if (!isLearningItems(frame)) return;
  const keys = keysFor({ inputs: ["item"] }, view.legend);
  const fit = Math.min(1, 0.55 * width / keysWidth(painter, keys));
  painter.group({ x: Math.max(1, width / 2 - 0.6 * tall), y: tall - 14, scale: fit }, () => {
    drawKeys(painter, keys, 0, 0, view.legend.family);
  });
}

export function isLearningItems({ view, events }: Frame): boolean {
  return isDriving(view) && events.pickups(view.seat) <= TEACHING_PICKUPS;
}
