// What the pages are told about a race that is over.

import type { Legend, Scene, Viewport } from "../../scene/mod.ts";
import { playerIn, type TrialView } from "../hud/view.ts";
import type { Preferences } from "../preferences.ts";
import type { Row } from "../table.ts";

/** In characters. A longer name would shrink the headline. */
const LONGEST_HEADLINE_NAME = 12;

export type Page = "results" | "records" | "cup" | "podium";

export interface PagesView {
  scene: Scene;
  /** Of the players on this machine, in order; or of one racer, for whom the pages speak. */
  seats: readonly number[];
  /** As in a HudView, if there are people elsewhere too. */
  players?: readonly number[];
  viewport: Viewport;
  legend: Legend;
  preferences: Preferences;
  page: Page;
  records?: RecordsView;
  cup?: CupView;
  trial?: TrialView;
  /** What those actions do. Without a label, there is no prompt. */
  confirmLabel?: string;
  optionLabel?: string;
  leaveLabel?: string;
}

export interface RecordEntry {
  name: string;
  vehicle: string;
  seconds: number;
  points?: number;
  /** YYYY-MM-DD. */
  date: string;
  earlierRules: boolean;
}

export interface RecordsView {
  title: string;
  /** Fastest first. */
  entries: readonly RecordEntry[];
  /** Of the entries that this race made. */
  newIndices: readonly number[];
}

export interface CupRow {
  seat: number;
  points: number;
  /** Those of its points that the race just run gave. */
  gained: number;
}

export interface CupView {
  /** The race just run, from 1. */
  race: number;
  races: number;
  /** In the cup's order. */
  rows: readonly CupRow[];
}

/** How a seat's row is marked. A lone player's is lit, and several people each have a badge. */
export function marksOf(view: PagesView, seat: number): Pick<Row, "swatch" | "player" | "isOwn"> {
  const { scene, seats, players = seats } = view;
  return {
    swatch: scene.racers[seat].colour,
    player: playerIn(players, seat),
    isOwn: seats.length === 1 && seats[0] === seat,
  };
}

/** "YOU WIN" or "MARINA WINS", if the winner is on this machine. */
export function victory(view: PagesView, winner: number): string | undefined {
  const { scene, seats, players = seats } = view;
  if (!seats.includes(winner)) return;
  if (seats.length === 1) return "YOU WIN";
  const { name } = scene.racers[winner];
  const fits = [...name].length <= LONGEST_HEADLINE_NAME;
  return `${fits ? name.toUpperCase() : `PLAYER ${playerIn(players, winner)}`} WINS`;
}
