// The course's title, then 3, 2, 1 and GO.

import { drawCaption } from "../caption.ts";
import { fadeOut, pop } from "../easing.ts";
import { lapsText } from "../format.ts";
import { BRONZE, CORAL, FOAM, LIME, raised, SUN } from "../theme.ts";
import { drawBanner } from "./banner.ts";
import type { Dashboard } from "./dashboard.ts";
import type { Frame } from "./frame.ts";
import { boxAround } from "./room.ts";
import { isDriving } from "./view.ts";

/** By whole seconds still to wait. */
const SIGNALS = [LIME, SUN, BRONZE, CORAL].map(raised);
const GO_SECONDS = 0.8;
/** With no countdown to read it in, the title stays for this long after the start. */
const READING_SECONDS = 3;
const SIZE = 170;
const POP = 0.25;
/** From a signal's middle, at its largest, in ems. */
const REACH_X = 1.2;
const REACH_Y = 0.66;
/** The boat is below this share of the view's height. */
const BOAT_TOP = 0.64;
const TIP = "Open the throttle just after 1 for a boost";
const TIP_SIZE = 18;
const TIP_HEIGHT = 30;
const TIP_WIDTHS = { least: 300, most: 370 };
const TIP_LEAST_VIEW_HEIGHT = 420;

/** It stays above `floor`. */
export function drawCountdown(
  frame: Frame,
  courseTitle: string,
  floor: number,
  { motto, startsAtOnce, opening }: Dashboard,
): void {
  const { scene: { raceSeconds, seconds, laps }, modeTitle } = frame.view;
  const secondsLeft = (startsAtOnce ? READING_SECONDS : 0) - raceSeconds;
  if (secondsLeft <= -GO_SECONDS) return;
  const length = motto ?? lapsText(laps);
  drawBanner(
    frame,
    opening?.(frame) ?? {
      headline: courseTitle.toUpperCase(),
      detail: modeTitle ? `${modeTitle} · ${length}` : length,
      paint: FOAM,
      age: seconds,
      opacity: fadeOut(secondsLeft),
    },
  );
  if (!startsAtOnce) drawSignal(frame, floor);
}

function drawSignal({ painter, view, layout, room }: Frame, floor: number): void {
  const { raceSeconds } = view.scene;
  const { words, headlineScale } = layout;
  const hasTip = words.width >= TIP_WIDTHS.least && painter.height >= TIP_LEAST_VIEW_HEIGHT &&
    isDriving(view);
  const bottom = Math.min(floor, BOAT_TOP * painter.height) - (hasTip ? TIP_HEIGHT : 0);
  const size = Math.min(
    SIZE * headlineScale,
    (bottom - words.bottom) / 2 / REACH_Y,
    words.width / 2 / REACH_X,
  );
  const x = painter.width / 2, y = words.bottom + REACH_Y * size;
  room.take(boxAround(x, y, REACH_X * size, REACH_Y * size));
  if (hasTip && raceSeconds < 0) {
    const tipY = y + REACH_Y * size + TIP_HEIGHT / 2,
      width = Math.min(TIP_WIDTHS.most, words.width);
    painter.group({ x, y: tipY }, () => drawCaption(painter, TIP, 0, 0, TIP_SIZE, width));
    room.take(boxAround(x, tipY, width / 2, TIP_HEIGHT / 2));
  }

  const count = Math.abs(Math.floor(raceSeconds));
  const paint = SIGNALS[count];
  if (!paint) return;
  const age = raceSeconds + count;
  const opacity = count === 0 ? fadeOut(GO_SECONDS - age) : 1;
  painter.group({ x, y, scale: size / SIZE * pop(age, POP), opacity }, () => {
    painter.text(count === 0 ? "GO!" : `${count}`, 0, 0, { size: SIZE, paint, align: "centre" });
  });
}
