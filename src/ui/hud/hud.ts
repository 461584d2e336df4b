// One view's head-up display for one race: chooses which elements show, and in what order.

import type { CourseMap, DrawList, GameEvent } from "../../scene/mod.ts";
import type { Font } from "../font.ts";
import { Painter } from "../painter.ts";
import { drawAnnouncement } from "./announcement.ts";
import type { Instrument } from "./arrangements.ts";
import { drawBoostMeter } from "./boost_meter.ts";
import { controlRows } from "./controls.ts";
import { drawCountdown } from "./countdown.ts";
import { drawDebugPanel } from "./debug_panel.ts";
import { drawFooter, type FooterRow } from "./footer.ts";
import type { Frame } from "./frame.ts";
import { drawGateMarkers } from "./gate_markers.ts";
import { drawItemSlot } from "./item_slot.ts";
import { drawClock, drawLap, drawSplits } from "./lap_times.ts";
import { choosePixelsPerUnit, type Layout, layOut, type Size } from "./layout.ts";
import { Minimap } from "./minimap.ts";
import { drawMissedGates } from "./missed_gates.ts";
import { drawNameTags } from "./name_tags.ts";
import { drawBorder, drawOwner } from "./owner.ts";
import { drawPlace } from "./place.ts";
import { ChangeTimer, RecentEvents } from "./recent.ts";
import { replayRows } from "./replay_bar.ts";
import { boxAround, Room } from "./room.ts";
import { drawSlipstream } from "./slipstream.ts";
import { drawSpeed, drawSpeedDial } from "./speed_dial.ts";
import { drawStandings } from "./standings.ts";
import { drawThreats } from "./threats.ts";
import { drawTopLine } from "./top_line.ts";
import { drawTrialTargets } from "./trial_targets.ts";
import { type HudView, isDriving, watchedRacer } from "./view.ts";
import { watchingRows } from "./watching.ts";

export class Hud {
  readonly #painter: Painter;
  readonly #map: CourseMap;
  readonly #courseTitle: string;
  readonly #events = new RecentEvents();
  readonly #place = new ChangeTimer<number>();
  #laidOut?: { key: string; layout: Layout };

  readonly #instruments: Record<Instrument, (frame: Frame, size: Size) => void> = {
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

  constructor(font: Font, map: CourseMap, courseTitle: string) {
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
    if (viewport.width <= 0 || viewport.height <= 0) return;
    const painter = this.#painter;
    const isSplit = player !== undefined;
    painter.beginAt(list, viewport, choosePixelsPerUnit(viewport, isSplit, preferences.textScale));
    const layout = this.#layoutFor(view);
    const frame = { painter, view, events: this.#events, layout, room: roomIn(painter, layout) };

    if (isSplit) drawBorder(frame);
    for (const [name, slot] of layout.slots) {
      painter.group(slot, () => this.#instruments[name](frame, slot));
    }
    // What moves gives way to all that was drawn before it.
    drawTopLine(frame);
    drawAnnouncement(frame);
    const floor = drawFooter(frame, footerRows(frame));
    drawCountdown(frame, this.#courseTitle, floor);
    drawThreats(frame, floor);
    if (isDriving(view)) drawGateMarkers(frame, this.#map);
    drawNameTags(frame);
  }

  #layoutFor({ scene, player, debug }: HudView): Layout {
    const absent: Instrument[] = [];
    if (player === undefined) absent.push("owner");
    if (scene.racers.length === 1) absent.push("place");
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
function listIn({ view, layout }: Frame): (frame: Frame, size: Size) => void {
  if (view.debug && !layout.slots.has("debug")) return drawDebugPanel;
  return view.trial ? drawTrialTargets : drawStandings;
}

function footerRows(frame: Frame): FooterRow[] {
  const { view } = frame;
  if (view.replay) return replayRows(frame, view.replay);
  return isDriving(view) ? controlRows(frame) : watchingRows(frame);
}
