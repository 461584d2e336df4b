// Smash shows the score, a side and the stands, where a race shows a place and its laps.

import { GADGETS } from "../../../scene/mod.ts";
import { drawBanner } from "../banner.ts";
import type { Dashboard } from "../dashboard.ts";
import { drawItemSlot } from "../item_slot.ts";
import {
  drawRole,
  drawRound,
  drawSmashMeter,
  drawStandsLeft,
  drawStandValues,
} from "./instruments.ts";
import { smashLessons } from "./lessons.ts";
import { drawSmashMarkers } from "./markers.ts";
import { chooseBanner, openingBanner } from "./news.ts";
import { drawTopScoreboard } from "./scoreboard.ts";

export const SMASH_DASHBOARD: Dashboard = {
  opening: openingBanner,
  instruments: {
    place: drawRole,
    standings: drawStandValues,
    lap: drawStandsLeft,
    clock: drawRound,
    item: (frame, size) => drawItemSlot(frame, size, GADGETS),
    slipstream: drawSmashMeter,
    missed: null,
    splits: null,
  },
  drawWords(frame) {
    drawTopScoreboard(frame);
    const banner = chooseBanner(frame);
    if (banner) drawBanner(frame, banner);
  },
  lessons: smashLessons,
  drawMarkers: drawSmashMarkers,
};
