// The card shown over a paused race.

import type { Painter } from "../painter.ts";
import { type Device, drawKeys, keysWidth, type Prompt } from "../prompts.ts";
import { DEEP, outlined, raised, SUN, VEIL, WHITE } from "../theme.ts";
import { BACK_KEYS, PAUSE_KEYS } from "./menu_keys.ts";

const CHOICES: Prompt[] = [
  { keys: PAUSE_KEYS, action: "Resume" },
  { keys: { keyboard: ["R"], pad: ["Y"] }, action: "Restart" },
  { keys: BACK_KEYS, action: "Quit" },
];
const WIDTH = 360;
const HEIGHT = 230;
const CARD = outlined(DEEP, 0.1, WHITE.top);

export function drawPauseCard(painter: Painter, device: Device): void {
  painter.box(0, painter.height / 2, painter.width, painter.height, VEIL, 1);
  painter.group({ x: painter.width / 2, y: painter.height / 2 + 20 }, () => {
    painter.box(-WIDTH / 2, 0, WIDTH, HEIGHT, CARD, 18);
    painter.text("PAUSED", 0, -HEIGHT / 2, { size: 84, paint: raised(SUN), align: "centre" });
    CHOICES.forEach(({ keys, action }, row) => {
      painter.group({ x: -18, y: (row - 1) * 50 + 14, scale: 1.4 }, () => {
        drawKeys(painter, keys[device], -keysWidth(painter, keys[device]), 0, device);
        painter.text(action, 8, 0, { size: 22, paint: WHITE });
      });
    });
  });
}
