// How many checkpoints have been reached, in the top right corner.

import { pop } from "../../easing.ts";
import { LIME, SUN, TRACK } from "../../theme.ts";
import { type Frame, secondsSince } from "../frame.ts";
import { CLOCK_LABEL, drawCount, drawPlate } from "../lap_times.ts";
import type { Size } from "../layout.ts";
import { watchedRacer } from "../view.ts";

/** In a narrower slot the strip has no room for the lap beside it. */
const LABELLED_WIDTH = 130;
const STRIP = { padding: 13, heightShare: 0.42, gap: 2, leastPitch: 5 };

export function drawCheckpointCount(frame: Frame, size: Size): void {
  const { reached, total } = tally(frame);
  const isLast = reached >= total - 1;
  drawCount(frame, size, { value: reached, total, isLast, age: secondsSince(frame, "gate") });
}

/** A lamp for each checkpoint of the lap, or a plain bar where there are too many. */
export function drawCheckpointStrip(frame: Frame, { width, height }: Size): void {
  const { painter, view } = frame;
  const { reached, total } = tally(frame);
  const y = height / 2, tall = STRIP.heightShare * height;
  drawPlate(painter, width, 0, height);
  let left = STRIP.padding;
  if (view.scene.laps > 1 && width >= LABELLED_WIDTH) {
    const lap = `LAP ${watchedRacer(view).standing.lap}/${view.scene.laps}`;
    left += painter.text(lap, left, y, CLOCK_LABEL) + STRIP.padding / 2;
  }
  const pitch = (width - STRIP.padding - left) / total;
  if (pitch < STRIP.leastPitch) {
    painter.panel(left, y, pitch * total, tall, TRACK);
    painter.panel(left, y, pitch * reached, tall, LIME);
    return;
  }
  for (let lamp = 0; lamp < total; lamp++) {
    const paint = lamp < reached ? LIME : lamp === reached ? SUN : TRACK;
    const scale = lamp === reached - 1 ? pop(secondsSince(frame, "gate"), 0.8) : 1;
    painter.panel(left + lamp * pitch, y, pitch - STRIP.gap, tall * scale, paint);
  }
}

/** The finish is the last checkpoint. One branch of a fork counts for all. */
function tally({ view, map: { gates: { length: total } } }: Frame) {
  const { status, nextGates } = watchedRacer(view).standing;
  if (view.scene.phase === "countdown") return { reached: 0, total };
  if (status === "finished") return { reached: total, total };
  return { reached: Math.min(...nextGates.map((gate) => gate || total)) - 1, total };
}
