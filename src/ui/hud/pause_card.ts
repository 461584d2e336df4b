// The card shown over a paused race: every control, and the ways to go on.

import type { Painter } from "../painter.ts";
import { type Device, drawKeys, drawPrompts, keysWidth, type Prompt } from "../prompts.ts";
import { DEEP, MIST, outlined, raised, SUN, VEIL, WHITE } from "../theme.ts";
import { ALL_CONTROLS } from "./controls.ts";
import { KEYS } from "./keys.ts";

const CHOICES: Prompt[] = [
  { keys: KEYS.pause, action: "Resume" },
  { keys: KEYS.restart, action: "Restart" },
  { keys: KEYS.quit, action: "Quit" },
];
const WIDTH = 540;
const CHOICES_Y = 76;
const CHOICES_SCALE = 1.3;
const CONTROLS_Y = 130;
const ROW_PITCH = 31;
/** The keys end here, and what they do starts just after. */
const KEYS_RIGHT = -96;
const HEIGHT = CONTROLS_Y + ALL_CONTROLS.length * ROW_PITCH;
const CARD = outlined(DEEP, 0.1, WHITE.top);

export function drawPauseCard(painter: Painter, device: Device): void {
  painter.box(0, painter.height / 2, painter.width, painter.height, VEIL, 1);
  painter.group({ x: painter.width / 2, y: (painter.height - HEIGHT) / 2 + 28 }, () => {
    painter.box(-WIDTH / 2, HEIGHT / 2, WIDTH, HEIGHT, CARD, 18);
    painter.text("PAUSED", 0, 0, { size: 84, paint: raised(SUN), align: "centre" });
    painter.group(
      { x: 0, y: CHOICES_Y, scale: CHOICES_SCALE },
      () => drawPrompts(painter, CHOICES, device),
    );
    ALL_CONTROLS.forEach(({ keys, action }, row) => {
      const y = CONTROLS_Y + row * ROW_PITCH;
      drawKeys(painter, keys[device], KEYS_RIGHT - keysWidth(painter, keys[device]), y, device);
      painter.text(action, KEYS_RIGHT + 10, y, { size: 18, paint: MIST });
    });
  });
}
