// All that the parts of a HUD need to draw one frame of it.

import type { CourseMap, EventKind } from "../../scene/mod.ts";
import type { Painter } from "../painter.ts";
import type { Spots } from "../spots.ts";
import type { Layout } from "./layout.ts";
import type { RecentEvents } from "./recent.ts";
import type { Room } from "./room.ts";
import type { Snag } from "./snags.ts";
import type { HudView, ReplayWish } from "./view.ts";

export interface Frame {
  painter: Painter;
  view: HudView;
  map: CourseMap;
  events: RecentEvents;
  layout: Layout;
  room: Room;
  spots: Spots<ReplayWish>;
  snag?: Snag;
}

/** Since it last happened to the watched racer. */
export function secondsSince({ events, view }: Frame, kind: EventKind): number {
  return events.secondsSince(kind, view.watched, view.scene.seconds);
}
