// A heist shows how near its thief is to being found, where a race shows a place and a speed.

import { drawBanner } from "../banner.ts";
import type { Dashboard } from "../dashboard.ts";
import { drawItemSlot } from "../item_slot.ts";
import { drawTopLine } from "../top_line.ts";
import { drawBonus, drawCoins, drawGait, drawTargets, drawVisibility } from "./instruments.ts";
import { heistLessons } from "./lessons.ts";
import { drawHeistMarkers } from "./markers.ts";
import { chooseBanner } from "./news.ts";

export const HEIST_DASHBOARD: Dashboard = {
  motto: "Reach the chest unseen",
  startsAtOnce: true,
  instruments: {
    place: drawVisibility,
    standings: drawTargets,
    lap: drawCoins,
    missed: drawBonus,
    item: (frame, size) => drawItemSlot(frame, size, []),
    dial: drawGait,
    boost: drawGait,
    splits: null,
    speed: null,
    slipstream: null,
  },
  drawWords(frame) {
    drawTopLine(frame);
    const banner = chooseBanner(frame);
    if (banner) drawBanner(frame, banner);
  },
  lessons: heistLessons,
  drawMarkers: drawHeistMarkers,
};
