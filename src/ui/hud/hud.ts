// One player's head-up display for one race: chooses which elements show, and in what order.

import type { CourseMap, DrawList, GameEvent } from "../../scene/mod.ts";
import type { Font } from "../font.ts";
import { Painter } from "../painter.ts";
import { drawAnnouncement } from "./announcement.ts";
import { controlRows } from "./controls.ts";
import { drawCountdown } from "./countdown.ts";
import { drawDebugPanel } from "./debug_panel.ts";
import { drawFooter, type FooterRow } from "./footer.ts";
import { drawGateMarkers } from "./gate_markers.ts";
import { drawItemSlot } from "./item_slot.ts";
import { drawLapTimes } from "./lap_times.ts";
import { MARGIN, middleWidth } from "./layout.ts";
import { Minimap } from "./minimap.ts";
import { drawMissedGates } from "./missed_gates.ts";
import { drawNameTags } from "./name_tags.ts";
import { noticeRow } from "./notice.ts";
import { drawPage } from "./pages/page.ts";
import { drawPauseCard } from "./pause_card.ts";
import { drawPlace } from "./place.ts";
import { ChangeTimer, RecentEvents } from "./recent.ts";
import { replayRows } from "./replay_bar.ts";
import { drawSpeedDial } from "./speed_dial.ts";
import { drawStandings } from "./standings.ts";
import { drawThreats } from "./threats.ts";
import { drawTopLine } from "./top_line.ts";
import { drawTrialTargets } from "./trial_targets.ts";
import { type HudView, isDriving, watchedRacer } from "./view.ts";
import { watchingRows } from "./watching.ts";

export class Hud {
  readonly #painter: Painter;
  readonly #map: CourseMap;
  readonly #minimap: Minimap;
  readonly #courseTitle: string;
  readonly #events = new RecentEvents();
  readonly #place = new ChangeTimer<number>();
  readonly #page = new ChangeTimer<string>();

  constructor(font: Font, map: CourseMap, courseTitle: string) {
    this.#painter = new Painter(font);
    this.#map = map;
    this.#minimap = new Minimap(map);
    this.#courseTitle = courseTitle;
  }

  notice(events: readonly GameEvent[]): void {
    for (const event of events) this.#events.notice(event);
  }

  /** Adds to the list without clearing it, so that several views can share one. */
  draw(list: DrawList, view: HudView): void {
    const { scene, viewport, page = "results", replay } = view;
    if (viewport.width <= 0 || viewport.height <= 0) return;
    const painter = this.#painter;
    const pageAge = this.#page.secondsSinceChange(`${scene.phase} ${page}`, scene.seconds);
    painter.begin(list, viewport);

    // A replay has neither a pause card nor pages: its bar stays, to seek from.
    if (replay || (scene.phase !== "over" && !view.paused)) {
      this.#drawGuidance(view);
      this.#drawInstruments(view);
      return;
    }
    if (scene.phase !== "over") this.#drawInstruments(view);
    if (view.paused) drawPauseCard(painter, view.device);
    else drawPage(painter, view, this.#courseTitle, pageAge);
    const notice = noticeRow(painter, view, painter.width - 2 * MARGIN);
    if (notice) {
      painter.group({ x: painter.width / 2, y: MARGIN - 4, opacity: notice.opacity }, notice.draw);
    }
  }

  #drawGuidance(view: HudView): void {
    const painter = this.#painter;
    drawNameTags(painter, view);
    if (!view.replay) drawGateMarkers(painter, view, this.#map);
    drawCountdown(painter, view, this.#courseTitle);
    drawAnnouncement(painter, view, this.#events);
    drawTopLine(painter, view);
    const notice = noticeRow(painter, view, middleWidth(painter));
    const floor = drawFooter(painter, this.#footerRows(view).concat(notice ?? []));
    drawThreats(painter, watchedRacer(view), view.scene.seconds, floor);
  }

  #footerRows(view: HudView): FooterRow[] {
    if (view.replay) return replayRows(this.#painter, view, view.replay);
    if (isDriving(view)) return controlRows(this.#painter, view, this.#events);
    return watchingRows(this.#painter, view);
  }

  #drawInstruments(view: HudView): void {
    const painter = this.#painter;
    const { scene, watched } = view;
    const { standing, motion } = watchedRacer(view);
    const age = (kind: GameEvent["kind"]) =>
      this.#events.secondsSince(kind, watched, scene.seconds);

    if (scene.racers.length > 1) {
      drawPlace(painter, view, this.#place.secondsSinceChange(standing.place, scene.seconds));
      drawStandings(painter, view);
    } else if (view.trial) {
      drawTrialTargets(painter, view.trial, standing.time ?? scene.raceSeconds);
    }
    drawItemSlot(painter, view, this.#events);
    drawLapTimes(painter, scene, standing, age("lap"));
    drawMissedGates(painter, standing.missedGates, scene.missedGateLimit, age("gate-missed"));
    drawSpeedDial(painter, motion, scene.seconds, age("boost"));
    this.#minimap.draw(painter, view);
    if (view.debug) drawDebugPanel(painter, view.debug);
  }
}
