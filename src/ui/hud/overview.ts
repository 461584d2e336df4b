// Fills the spare cell of a split screen with a large map, the race's clock and the live order.

import type { CourseMap, DrawList, Racer, Scene, Viewport } from "../../scene/mod.ts";
import { clamp } from "../easing.ts";
import type { Font } from "../font.ts";
import { formatWholeTime } from "../format.ts";
import { Painter } from "../painter.ts";
import type { Preferences } from "../preferences.ts";
import { FOAM, SUN } from "../theme.ts";
import { nextToDrop } from "./elimination.ts";
import { choosePixelsPerUnit } from "./layout.ts";
import { Minimap } from "./minimap.ts";
import { drawScoreboard, SCOREBOARD_WIDTH } from "./smash/scoreboard.ts";
import { drawStandingsRow, ROW_PITCH } from "./standings.ts";
import { byPlace } from "./view.ts";

export interface OverviewView {
  scene: Scene;
  viewport: Viewport;
  /** As in a HudView. */
  players: readonly number[];
  preferences: Preferences;
}

/** As shares of the cell's height, and of its width. */
const MARGIN_SHARE = 0.045;
const HEADING_SHARE = 0.13;
const MAP_SHARE = 0.46;
const ROW_SCALE = { least: 0.8, most: 1.7 };
const ROW_WIDTH = { least: 150, most: 220 };
const COLUMN_GAP = 8;

export class Overview {
  readonly #painter: Painter;
  readonly #map: CourseMap;

  constructor(font: Font, map: CourseMap) {
    this.#painter = new Painter(font);
    this.#map = map;
  }

  /** It has no background, since what no view covers is navy. */
  draw(list: DrawList, view: OverviewView): void {
    const { scene, viewport, players, preferences } = view;
    if (viewport.width <= 0 || viewport.height <= 0) return;
    const painter = this.#painter;
    painter.beginAt(list, viewport, choosePixelsPerUnit(viewport, true, preferences.textScale));
    const shorter = Math.min(painter.width, painter.height);
    const margin = MARGIN_SHARE * shorter, height = painter.height - 2 * margin;
    const heading = HEADING_SHARE * shorter;

    const minimap = Minimap.of(this.#map);
    const { size } = minimap;
    const scale = Math.min(
      MAP_SHARE * painter.width / size.width,
      (height - heading) / size.height,
    );
    const mapWidth = scale * size.width, mapHeight = scale * size.height;
    const field = arrange(scene, players, painter.width - mapWidth - 3 * margin, height);
    const left = (painter.width - mapWidth - margin - field.width) / 2;
    const top = (painter.height - heading - mapHeight) / 2;

    painter.group({ x: left, y: top + 0.42 * heading }, () => {
      drawHeading(painter, scene, mapWidth, Math.min(0.7 * heading, 0.13 * mapWidth));
    });
    painter.group({ x: left + mapWidth / 2, y: top + heading + mapHeight / 2, scale }, () => {
      minimap.draw(painter, { scene, players, markerScale: 1 / Math.sqrt(scale) });
    });
    const standings = { scene, players, doomed: nextToDrop(scene), isOnNavy: true };
    field.racers.forEach((racer, index) => {
      const column = Math.floor(index / field.rows), row = index % field.rows;
      const x = left + mapWidth + margin + column * (field.rowWidth + COLUMN_GAP) * field.scale;
      const y = painter.height / 2 + (row - (field.rows - 1) / 2) * ROW_PITCH * field.scale;
      painter.group({ x, y, scale: field.scale }, () => {
        drawStandingsRow(painter, standings, racer, field.rowWidth);
      });
    });
  }
}

function drawHeading(painter: Painter, scene: Scene, width: number, size: number): void {
  const { racers, laps, raceSeconds, smash } = scene;
  if (smash) {
    const at = { x: width / 2, y: 0, scale: Math.min(width / SCOREBOARD_WIDTH, size / 24) };
    return painter.group(at, () => drawScoreboard(painter, smash));
  }
  const lap = Math.min(laps, Math.max(...racers.map(({ standing }) => standing.lap)));
  painter.text(scene.heist ? "HEIST" : `LAP ${lap}/${laps}`, 2, 0, { size, paint: SUN });
  painter.text(formatWholeTime(raceSeconds), width - 2, 0, { size, paint: FOAM, align: "right" });
}

/** In one column or two, whichever is larger. If not all fit, the last of the bots give way. */
function arrange(scene: Scene, players: readonly number[], width: number, height: number) {
  const order = byPlace(scene);
  const scaleFor = (columns: number) =>
    Math.min(
      height / ROW_PITCH / Math.ceil(order.length / columns),
      width / columns / (ROW_WIDTH.least + COLUMN_GAP),
    );
  const hasRoomForTwo = width >= 2 * (ROW_WIDTH.least + COLUMN_GAP) * ROW_SCALE.least;
  const columns = hasRoomForTwo && scaleFor(2) > scaleFor(1) ? 2 : 1;
  const scale = clamp(scaleFor(columns), ROW_SCALE.least, ROW_SCALE.most);
  const mostRows = Math.floor(height / (ROW_PITCH * scale) + 1e-6);

  const isPerson = (racer: Racer) => Number(players.includes(scene.racers.indexOf(racer)));
  const kept = order.toSorted((a, b) => isPerson(b) - isPerson(a)).slice(0, columns * mostRows);
  const rowWidth = Math.min(ROW_WIDTH.most, (width / scale + COLUMN_GAP) / columns - COLUMN_GAP);
  return {
    racers: order.filter((racer) => kept.includes(racer)),
    rows: Math.ceil(kept.length / columns),
    scale,
    rowWidth,
    width: (columns * (rowWidth + COLUMN_GAP) - COLUMN_GAP) * scale,
  };
}
