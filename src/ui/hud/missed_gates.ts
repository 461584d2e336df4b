// One socket for each gate that may be missed, crossed out as they are.

import { pop } from "../easing.ts";
import { CORAL, outlined, TRACK, WHITE } from "../theme.ts";
import { type Frame, secondsSince } from "./frame.ts";
import { CLOCK_LABEL, drawPlate } from "./lap_times.ts";
import type { Size } from "./layout.ts";
import { watchedRacer } from "./view.ts";

/** A narrower slot has no label, and shows nothing until a gate is missed. */
const LABELLED_WIDTH = 130;
const SOCKET_PITCH = 19;
/** A higher limit is written as a fraction. */
const MAX_SOCKETS = 3;
const CROSS = outlined(CORAL, 0.1, WHITE.top);

export function drawMissedGates(frame: Frame, { width, height }: Size): void {
  const { painter, view } = frame;
  const missed = watchedRacer(view).standing.missedGates, limit = view.scene.missedGateLimit;
  const y = height / 2;
  if (width < LABELLED_WIDTH && missed === 0) return;
  drawPlate(painter, width, 0, height);
  if (width >= LABELLED_WIDTH) painter.text("MISSED", 13, y, CLOCK_LABEL);
  if (limit > MAX_SOCKETS) {
    painter.text(`${missed}/${limit}`, width - 13, y, { size: 18, paint: WHITE, align: "right" });
    return;
  }
  const pitch = Math.min(SOCKET_PITCH, width / (MAX_SOCKETS + 1));
  const latestScale = pop(secondsSince(frame, "gate-missed"), 0.8);
  for (let socket = 1; socket <= limit; socket++) {
    const x = width - 0.8 * pitch - 3 - (limit - socket) * pitch;
    if (socket > missed) painter.icon("round", x, y, 12, TRACK);
    else painter.icon("cross", x, y, 14 * (socket === missed ? latestScale : 1), CROSS);
  }
}
