// Once the player is out: what they can do now, and whom the camera follows.

import type { Painter, TextStyle } from "../painter.ts";
import { drawKeys } from "../prompts.ts";
import { GLASS, MIST, WHITE } from "../theme.ts";
import { type FooterRow, promptsRow } from "./footer.ts";
import { KEYS } from "./keys.ts";
import { waysOn } from "./pages/page.ts";
import { type HudView, watchedRacer } from "./view.ts";

const LABEL: TextStyle = { size: 18, paint: MIST };
const NAME: TextStyle = { size: 26, paint: WHITE, maxWidth: 260 };
/** Fixed, so that the buttons stay put from one name to the next. */
const WIDTH = 460;
const HEIGHT = 42;

export function watchingRows(painter: Painter, view: HudView): FooterRow[] {
  const choices = promptsRow(painter, waysOn(view), view.device);
  if (view.watched === view.seat) return [choices];
  return [choices, { height: HEIGHT, draw: () => drawWatched(painter, view) }];
}

function drawWatched(painter: Painter, view: HudView): void {
  const { device } = view;
  const { name } = watchedRacer(view);
  const labelWidth = painter.measure("WATCHING", LABEL) + 10;
  const left = -(labelWidth + painter.measure(name, NAME)) / 2;
  painter.panel(-WIDTH / 2, 0, WIDTH, HEIGHT, GLASS);
  drawKeys(painter, KEYS.previous[device], 14 - WIDTH / 2, 0, device);
  painter.text("WATCHING", left, 2, LABEL);
  painter.text(name, left + labelWidth, -1, NAME);
  drawKeys(painter, KEYS.next[device], WIDTH / 2 - 38, 0, device);
}
