// Once the player is out: what they can do now, and whom the camera follows.

import type { Painter, TextStyle } from "../painter.ts";
import { drawKeys, drawPrompts } from "../prompts.ts";
import { GLASS, MIST, WHITE } from "../theme.ts";
import { MARGIN } from "./layout.ts";
import { CHOICES } from "./results.ts";
import { type HudView, watchedRacer } from "./view.ts";

const LABEL: TextStyle = { size: 18, paint: MIST };
const NAME: TextStyle = { size: 26, paint: WHITE, maxWidth: 260 };
/** Fixed, so that the buttons stay put from one name to the next. */
const WIDTH = 460;
const HEIGHT = 42;

export function drawWatching(painter: Painter, view: HudView): void {
  const middle = { x: painter.width / 2, y: painter.height - MARGIN - HEIGHT / 2 };
  painter.group(middle, () => drawPrompts(painter, CHOICES, view.device));
  if (view.watched === view.seat) return;

  const { name } = watchedRacer(view);
  const labelWidth = painter.measure("WATCHING", LABEL) + 10;
  const left = -(labelWidth + painter.measure(name, NAME)) / 2;
  painter.group({ ...middle, y: middle.y - HEIGHT - 2 }, () => {
    painter.panel(-WIDTH / 2, 0, WIDTH, HEIGHT, GLASS);
    drawKeys(painter, ["←"], 14 - WIDTH / 2, 0, view.device);
    painter.text("WATCHING", left, 2, LABEL);
    painter.text(name, left + labelWidth, -1, NAME);
    drawKeys(painter, ["→"], WIDTH / 2 - 38, 0, view.device);
  });
}
