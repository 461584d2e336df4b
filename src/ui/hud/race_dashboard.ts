import { drawAnnouncement } from "./announcement.ts";
import { controlRows } from "./controls.ts";
import type { Dashboard } from "./dashboard.ts";
import { drawGateMarkers } from "./gate_markers.ts";
import { drawThreats } from "./threats.ts";
import { drawTopLine } from "./top_line.ts";
import { isDriving } from "./view.ts";

export const RACE_DASHBOARD: Dashboard = {
  drawWords(frame) {
    drawTopLine(frame);
    drawAnnouncement(frame);
  },
  lessons: controlRows,
  drawMarkers(frame, map, floor) {
    drawThreats(frame, floor);
    if (isDriving(frame.view)) drawGateMarkers(frame, map);
  },
};
