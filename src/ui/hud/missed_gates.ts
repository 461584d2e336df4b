// One socket for each gate that may be missed, crossed out as they are.

import { pop } from "../easing.ts";
import type { Painter } from "../painter.ts";
import { CORAL, GLASS, outlined, TRACK, WHITE } from "../theme.ts";
import { CLOCK_LABEL, CLOCK_WIDTH } from "./lap_times.ts";
import { MARGIN } from "./layout.ts";

const Y = 137;
const SOCKET_PITCH = 22;
/** A higher limit is written as a fraction. */
const MAX_SOCKETS = 3;
const CROSS = outlined(CORAL, 0.1, WHITE.top);

export function drawMissedGates(
  painter: Painter,
  missed: number,
  limit: number,
  missAge: number,
): void {
  const right = painter.width - MARGIN;
  painter.panel(right - CLOCK_WIDTH, Y, CLOCK_WIDTH, 24, GLASS);
  painter.text("MISSED", right - CLOCK_WIDTH + 12, Y, CLOCK_LABEL);
  if (limit > MAX_SOCKETS) {
    painter.text(`${missed}/${limit}`, right - 12, Y, { size: 18, paint: WHITE, align: "right" });
    return;
  }
  for (let socket = 1; socket <= limit; socket++) {
    const x = right - 20 - (limit - socket) * SOCKET_PITCH;
    if (socket > missed) painter.icon("round", x, Y, 13, TRACK);
    else painter.icon("cross", x, Y, 16 * (socket === missed ? pop(missAge, 1) : 1), CROSS);
  }
}
