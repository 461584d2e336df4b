// Names whom the camera follows once the player is out, between the buttons that switch.

import type { Painter, TextStyle } from "../painter.ts";
import { drawKeys } from "../prompts.ts";
import { GLASS, MIST, WHITE } from "../theme.ts";
import { MARGIN } from "./layout.ts";
import { type HudView, watchedRacer } from "./view.ts";

const LABEL: TextStyle = { size: 18, paint: MIST };
const NAME: TextStyle = { size: 26, paint: WHITE, maxWidth: 260 };
/** Fixed, so that the buttons stay put from one name to the next. */
const WIDTH = 460;
const HEIGHT = 42;

export function drawWatching(painter: Painter, view: HudView): void {
  const { name } = watchedRacer(view);
  const labelWidth = painter.measure("WATCHING", LABEL) + 10;
  const left = -(labelWidth + painter.measure(name, NAME)) / 2;
  painter.group({ x: painter.width / 2, y: painter.height - MARGIN - HEIGHT / 2 }, () => {
    painter.panel(-WIDTH / 2, 0, WIDTH, HEIGHT, GLASS);
    drawKeys(painter, ["←"], 14 - WIDTH / 2, 0, view.device);
    painter.text("WATCHING", left, 2, LABEL);
    painter.text(name, left + labelWidth, -1, NAME);
    drawKeys(painter, ["→"], WIDTH / 2 - 38, 0, view.device);
  });
}
