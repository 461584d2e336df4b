// One view's head-up display for one race: chooses which elements show, and in what order.

import type { CourseMap, DrawList, GameEvent } from "../../scene/mod.ts";
import type { Font } from "../font.ts";
import { Painter } from "../painter.ts";
import { Spots } from "../spots.ts";
import type { Instrument } from "./arrangements.ts";
import { drawBoostMeter } from "./boost_meter.ts";
import { drawCountdown } from "./countdown.ts";
import type { Dashboard, Draw } from "./dashboard.ts";
import { drawDebugPanel } from "./debug_panel.ts";
import { drawFooter, type FooterRow } from "./footer.ts";
import type { Frame } from "./frame.ts";
import { HEIST_DASHBOARD } from "./heist/dashboard.ts";
import { drawItemSlot } from "./item_slot.ts";
import { drawClock, drawLap, drawSplits } from "./lap_times.ts";
import { choosePixelsPerUnit, type Layout, layOut, type Size } from "./layout.ts";
import { Minimap } from "./minimap.ts";
import { drawMissedGates } from "./missed_gates.ts";
import { drawNameTags } from "./name_tags.ts";
import { drawBorder, drawOwner } from "./owner.ts";
import { drawPlace } from "./place.ts";
import { RACE_DASHBOARD } from "./race_dashboard.ts";
import { RALLY_DASHBOARD } from "./rally/dashboard.ts";
import { ChangeTimer, RecentEvents } from "./recent.ts";
import { replayRows } from "./replay_bar.ts";
import { boxAround, Room } from "./room.ts";
import { drawSlipstream } from "./slipstream.ts";
import { SMASH_DASHBOARD } from "./smash/dashboard.ts";
import { SnagWatch } from "./snags.ts";
import { drawSpeed, drawSpeedDial } from "./speed_dial.ts";
import { drawStandings } from "./standings.ts";
import { drawTrialTargets } from "./trial_targets.ts";
import { type HudView, isDriving, type ReplayWish, watchedRacer } from "./view.ts";
import { watchingRows } from "./watching.ts";

/** By mode, for those that are not plain races. */
const DASHBOARDS: Record<string, Dashboard> = {
  heist: HEIST_DASHBOARD,
  rally: RALLY_DASHBOARD,
  smash: SMASH_DASHBOARD,
};

export class Hud {
  readonly spots = new Spots<ReplayWish>();
  readonly #painter: Painter;
  readonly #map: CourseMap;
  readonly #courseTitle: string;
  readonly #dashboard: Dashboard;
  readonly #events = new RecentEvents();
  readonly #place = new ChangeTimer<number>();
  readonly #snags = new SnagWatch();
  #laidOut?: { key: string; layout: Layout };

  readonly #instruments: Record<Instrument, Draw> = {
    place: (frame, size) => {
      const { place } = watchedRacer(frame.view).standing;
      drawPlace(frame, size, this.#place.secondsSinceChange(place, frame.view.scene.seconds));
    },
    standings: (frame, size) => listIn(frame)(frame, size),
    lap: drawLap,
    clock: drawClock,
    missed: drawMissedGates,
    splits: drawSplits,
    item: drawItemSlot,
    debug: drawDebugPanel,
    owner: drawOwner,
    map: ({ painter, view, layout }, size) =>
      Minimap.of(this.#map).drawInCorner(painter, view, size, layout.slots.get("map")!.scale),
    dial: drawSpeedDial,
    boost: drawBoostMeter,
    speed: drawSpeed,
    slipstream: drawSlipstream,
  };

  constructor(font: Font, map: CourseMap, courseTitle: string, mode = "race") {
    this.#dashboard = DASHBOARDS[mode] ?? RACE_DASHBOARD;
    this.#painter = new Painter(font);
    this.#map = map;
    this.#courseTitle = courseTitle;
  }

  notice(events: readonly GameEvent[]): void {
    for (const event of events) this.#events.notice(event);
  }

  /** Adds to the list without clearing it, so that several views can share one. */
  draw(list: DrawList, view: HudView): void {
    const { viewport, player, preferences } = view;
    this.spots.clear();
    if (viewport.width <= 0 || viewport.height <= 0) return;
    const painter = this.#painter, dashboard = this.#dashboard, { spots } = this;
    const isSplit = player !== undefined;
    painter.beginAt(list, viewport, choosePixelsPerUnit(viewport, isSplit, preferences.textScale));
    const layout = this.#layoutFor(view);
    const room = roomIn(painter, layout);
    const snag = this.#snags.lasting(view);
    const frame = {
      painter,
      view,
      map: this.#map,
      events: this.#events,
      layout,
      room,
      spots,
      snag,
    };

    if (isSplit) drawBorder(frame);
    for (const [name, slot] of layout.slots) {
      const isLent = name === "standings" && view.debug && !layout.slots.has("debug");
      const draw = isLent
        ? drawDebugPanel
        : dashboard.instruments?.[name] ?? this.#instruments[name];
      painter.group(slot, () => draw(frame, slot));
    }
    // What moves gives way to all that was drawn before it.
    dashboard.drawWords(frame);
    const floor = drawFooter(frame, footerRows(frame, dashboard));
    drawCountdown(frame, this.#courseTitle, floor, dashboard);
    dashboard.drawMarkers(frame, this.#map, floor);
    drawNameTags(frame);
  }

  #layoutFor({ scene, player, debug }: HudView): Layout {
    const { instruments = {} } = this.#dashboard;
    const absent = (Object.keys(instruments) as Instrument[]).filter((name) => !instruments[name]);
    if (player === undefined) absent.push("owner");
    if (scene.racers.length === 1 && !instruments.place) absent.push("place");
    if (!debug) absent.push("debug");
    const key = `${this.#painter.width} ${this.#painter.height} ${absent}`;
    if (this.#laidOut?.key !== key) this.#laidOut = { key, layout: layOut(this.#painter, absent) };
    return this.#laidOut.layout;
  }
}

function roomIn({ width, height }: Size, { slots, margin }: Layout): Room {
  const room = new Room(boxAround(width / 2, height / 2, width / 2 - margin, height / 2 - margin));
  for (const { box } of slots.values()) room.take(box);
  return room;
}

/** What has the use of the standings' slot. */
function listIn({ view }: Frame): Draw {
  const hasBots = view.scene.racers.length > view.players.length;
  return view.trial && !hasBots ? drawTrialTargets : drawStandings;
}

function footerRows(frame: Frame, dashboard: Dashboard): FooterRow[] {
  const { view } = frame;
  if (view.replay) return replayRows(frame, view.replay);
  return isDriving(view) ? dashboard.lessons(frame) : watchingRows(frame);
}
