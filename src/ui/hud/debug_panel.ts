// What a frame costs.

import type { TextStyle } from "../painter.ts";
import { GLASS, MIST, WHITE } from "../theme.ts";
import type { Frame } from "./frame.ts";
import type { Size } from "./layout.ts";

const ROW_PITCH = 16;
const PADDING = 8;
const LABEL: TextStyle = { size: 14, paint: MIST };
const VALUE: TextStyle = { size: 15, paint: WHITE, align: "right" };

export function drawDebugPanel({ painter, view }: Frame, { width }: Size): void {
  const debug = view.debug!;
  const rows = [
    ["Frame", `${debug.frameMilliseconds.toFixed(1)} ms`],
    ["Tick", `${Math.round(debug.tickMicroseconds)} μs`],
    ["Draw calls", `${debug.drawCalls}`],
    ["Triangles", `${debug.triangles}`],
  ];
  const height = rows.length * ROW_PITCH + PADDING;
  painter.group({ x: 0, y: height / 2 }, () => {
    painter.box(0, 0, width, height, GLASS);
    rows.forEach(([label, value], row) => {
      const y = (row - (rows.length - 1) / 2) * ROW_PITCH;
      painter.text(label, PADDING, y, LABEL);
      painter.text(value, width - PADDING, y, VALUE);
    });
  });
}
