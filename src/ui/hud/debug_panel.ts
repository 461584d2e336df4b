// What a frame costs, on the left under the standings.

import type { Painter, TextStyle } from "../painter.ts";
import { GLASS, MIST, WHITE } from "../theme.ts";
import { MARGIN, TOP_CORNER_HEIGHT } from "./layout.ts";
import type { DebugView } from "./view.ts";

const WIDTH = 160;
const ROW_PITCH = 16;
const PADDING = 8;
const LABEL: TextStyle = { size: 14, paint: MIST };
const VALUE: TextStyle = { size: 15, paint: WHITE, align: "right" };

export function drawDebugPanel(painter: Painter, debug: DebugView): void {
  const rows = [
    ["Frame", `${debug.frameMilliseconds.toFixed(1)} ms`],
    ["Tick", `${Math.round(debug.tickMicroseconds)} μs`],
    ["Draw calls", `${debug.drawCalls}`],
    ["Triangles", `${debug.triangles}`],
  ];
  const height = rows.length * ROW_PITCH + PADDING;
  painter.group({ x: MARGIN, y: TOP_CORNER_HEIGHT - PADDING + height / 2 }, () => {
    painter.box(0, 0, WIDTH, height, GLASS);
    rows.forEach(([label, value], row) => {
      const y = (row - (rows.length - 1) / 2) * ROW_PITCH;
      painter.text(label, PADDING, y, LABEL);
      painter.text(value, WIDTH - PADDING, y, VALUE);
    });
  });
}
