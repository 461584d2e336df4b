// What stands on a map of either kind: gates, racers and hazards.

import type { Body, CourseMap, Point, Racer, Scene } from "../../scene/mod.ts";
import { mix, pulse } from "../easing.ts";
import { drawEmblem } from "../emblems.ts";
import type { Painter } from "../painter.ts";
import { drawPlayerBadge } from "../player_badge.ts";
import { FLAG, LEMON, NAVY, outlined, solid, SUN, WHITE } from "../theme.ts";
import { drawStandsOnMap } from "./smash/stand_badge.ts";
import { drawTeamMark } from "./smash/teams.ts";
import { gateCentre, headingOf, playerIn } from "./view.ts";

export interface MapView {
  scene: Scene;
  players: readonly number[];
  /** Shown as a dart, with its next gates lit. */
  watched?: Racer;
  /** Of all that stands on the chart. */
  markerScale: number;
}

/** How a map lays out the world. */
export interface Projection {
  /** The compass direction that is up, in radians. */
  heading: number;
  /** From the map's middle. A place beyond the map waits so many units inside its edge. */
  locate(x: number, z: number, inset: number): Point;
  /** Whether something of no great importance is worth showing there. */
  shows(x: number, z: number): boolean;
}

const GATE = outlined(WHITE, 0.25);
const NEXT_GATE = outlined(LEMON, 0.28);
const HALO = outlined(solid(NAVY, 0.55), 0.13, LEMON.top);
const PLAYER = outlined(SUN, 0.13);
const MARKER_SIZE = 19;
const BADGE_SIZE = 19;
const EDGE_INSET = 10;

export function drawMapMarkers(
  painter: Painter,
  map: CourseMap,
  projection: Projection,
  view: MapView,
): void {
  const { scene, players, watched, markerScale: scale } = view;
  const locate = ({ position: [x, , z] }: Body) => projection.locate(x, z, EDGE_INSET * scale);
  const isNear = ({ position: [x, , z] }: Body) => projection.shows(x, z);
  drawGates(painter, map, projection, view);
  if (scene.smash) drawStandsOnMap(painter, scene.smash, scene.seconds, projection, scale);

  const shown = (racer: Racer) => racer !== watched && racer.standing.status !== "eliminated";
  scene.racers.forEach((racer, seat) => {
    if (!shown(racer) || playerIn(players, seat) || !isNear(racer.body)) return;
    const [x, y] = locate(racer.body), team = scene.smash?.cars[seat].team;
    if (team !== undefined) drawTeamMark(painter, team, x, y, 12 * scale);
    else painter.icon("round", x, y, 8.5 * scale, outlined(solid(racer.colour), 0.2));
  });
  for (const { marker, body } of scene.things) {
    if (marker === null || !isNear(body)) continue;
    drawEmblem(painter, marker, ...locate(body), MARKER_SIZE * scale);
  }
  for (const seat of players) {
    const racer = scene.racers[seat], player = playerIn(players, seat);
    if (!player || !shown(racer)) continue;
    drawPlayerBadge(painter, player, racer.colour, ...locate(racer.body), BADGE_SIZE * scale);
  }
  if (!watched) return;
  const angle = headingOf(watched) - projection.heading;
  painter.icon("dart", ...locate(watched.body), 18 * scale, PLAYER, angle);
}

function drawGates(painter: Painter, map: CourseMap, projection: Projection, view: MapView): void {
  const { scene, watched, markerScale } = view;
  map.gates.forEach((gate, index) => {
    const isNext = watched?.standing.nextGates.includes(index);
    const centre = gateCentre(gate);
    if (!isNext && !projection.shows(...centre)) return;
    const [x, y] = projection.locate(...centre, EDGE_INSET);
    if (isNext) {
      const size = mix(17, 22, pulse(scene.seconds, 1.6)) + (index === 0 ? 6 : 0);
      painter.icon("round", x, y, size, HALO);
    }
    if (index === 0) {
      const { left, right } = gate;
      const angle = Math.atan2(right[1] - left[1], right[0] - left[0]) - projection.heading;
      painter.icon("chequers", x, y, 15, FLAG, angle);
    } else if (isNext) painter.icon("round", x, y, 8, NEXT_GATE);
    else if (markerScale <= 1) painter.icon("round", x, y, 5, GATE);
  });
}
