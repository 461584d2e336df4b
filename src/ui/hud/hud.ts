// One player's head-up display for one race: chooses which elements show, and in what order.

import type { CourseMap, DrawList, GameEvent } from "../../scene/mod.ts";
import type { Font } from "../font.ts";
import { Painter } from "../painter.ts";
import { drawAnnouncement } from "./announcement.ts";
import { drawControls } from "./controls.ts";
import { drawCountdown } from "./countdown.ts";
import { drawGateMarkers } from "./gate_markers.ts";
import { drawLapTimes } from "./lap_times.ts";
import { Minimap } from "./minimap.ts";
import { drawMissedGates } from "./missed_gates.ts";
import { drawNameTags } from "./name_tags.ts";
import { drawPauseCard } from "./pause_card.ts";
import { drawPlace } from "./place.ts";
import { ChangeTimer, RecentEvents } from "./recent.ts";
import { drawResults } from "./results.ts";
import { drawSpeedDial } from "./speed_dial.ts";
import { drawStandings } from "./standings.ts";
import { drawTimeLeft } from "./time_left.ts";
import { type HudView, watchedRacer } from "./view.ts";
import { drawWatching } from "./watching.ts";

export class Hud {
  readonly #painter: Painter;
  readonly #map: CourseMap;
  readonly #minimap: Minimap;
  readonly #courseTitle: string;
  readonly #events = new RecentEvents();
  readonly #place = new ChangeTimer<number>();
  readonly #phase = new ChangeTimer<string>();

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
    const { scene, viewport, paused } = view;
    if (viewport.width <= 0 || viewport.height <= 0) return;
    const phaseAge = this.#phase.secondsSinceChange(scene.phase, scene.seconds);
    this.#painter.begin(list, viewport);

    if (scene.phase === "over") {
      if (!paused) drawResults(this.#painter, view, this.#courseTitle, phaseAge);
    } else {
      if (!paused) this.#drawGuidance(view);
      this.#drawInstruments(view);
    }
    if (paused) drawPauseCard(this.#painter, view.device);
  }

  #drawGuidance(view: HudView): void {
    const painter = this.#painter;
    drawNameTags(painter, view);
    drawGateMarkers(painter, view, this.#map);
    drawCountdown(painter, view.scene, this.#courseTitle);
    drawAnnouncement(painter, view, this.#events);
    drawTimeLeft(painter, view.scene);
    if (view.scene.racers[view.seat].standing.status === "racing") drawControls(painter, view);
    else drawWatching(painter, view);
  }

  #drawInstruments(view: HudView): void {
    const painter = this.#painter;
    const { scene, watched } = view;
    const { standing, motion } = watchedRacer(view);
    const age = (kind: GameEvent["kind"]) =>
      this.#events.secondsSince(kind, watched, scene.seconds);

    drawPlace(painter, view, this.#place.secondsSinceChange(standing.place, scene.seconds));
    drawStandings(painter, view);
    drawLapTimes(painter, scene, standing, age("lap"));
    drawMissedGates(painter, standing.missedGates, scene.missedGateLimit, age("gate-missed"));
    drawSpeedDial(painter, motion, scene.seconds, age("boost"));
    this.#minimap.draw(painter, view);
  }
}
