// A rally counts checkpoints where a race counts laps, and points the way with one large arrow.

import { CORAL } from "../../theme.ts";
import { chooseAnnouncement, OUTCOME_SECONDS } from "../announcement.ts";
import { type Banner, brief, drawBanner } from "../banner.ts";
import type { Dashboard } from "../dashboard.ts";
import type { Frame } from "../frame.ts";
import { RACE_DASHBOARD } from "../race_dashboard.ts";
import type { Size } from "../layout.ts";
import { drawStandings } from "../standings.ts";
import { drawTrialTargets } from "../trial_targets.ts";
import { drawThreats } from "../threats.ts";
import { drawTopLine } from "../top_line.ts";
import { drawCheckpointCount, drawCheckpointStrip } from "./checkpoints.ts";
import { drawPointer } from "./pointer.ts";

export const RALLY_DASHBOARD: Dashboard = {
  ...RACE_DASHBOARD,
  instruments: { lap: drawCheckpointCount, missed: drawCheckpointStrip, standings: drawRivals },
  drawWords(frame) {
    drawTopLine(frame);
    const banner = chooseBanner(frame);
    if (banner) drawBanner(frame, banner);
  },
  drawMarkers(frame, map, floor) {
    drawPointer(frame, map, chooseBanner(frame));
    drawThreats(frame, floor);
  },
};

/** Alone, the only rival is the ghost. */
function drawRivals(frame: Frame, size: Size): void {
  const { trial, scene } = frame.view;
  (trial && scene.racers.length === 1 ? drawTrialTargets : drawStandings)(frame, size);
}

/** In a rally, only lava puts anyone out. */
function chooseBanner({ view, events }: Frame): Banner | undefined {
  const seat = view.replay ? view.watched : view.seat;
  const age = events.secondsSince("eliminated", seat, view.scene.seconds);
  const wrecked = { headline: "BURNT OUT", detail: "Lava ends the run", paint: CORAL };
  return brief(age, OUTCOME_SECONDS, wrecked) ?? chooseAnnouncement(view, events);
}
