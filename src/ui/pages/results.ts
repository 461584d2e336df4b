// How the race ended for everyone in it.

import type { Racer, RacerStatus, Standing } from "../../scene/mod.ts";
import { formatGap, formatTime, modelTitle, ordinal } from "../format.ts";
import { byPlace } from "../hud/view.ts";
import { type Cell, type Column, FIRST_COLUMN_X, type Table } from "../table.ts";
import { FOAM, LEMON, MIST, placePaint, SALMON, WHITE } from "../theme.ts";
import { marksOf, type PagesView, victory } from "./view.ts";

const NAMES: Column[] = [
  { title: "RACER", x: FIRST_COLUMN_X, maxWidth: 246 },
  { title: "VEHICLE", x: 354, maxWidth: 112 },
];
const MISSED: Column = { title: "MISSED", x: 808, align: "centre" };
/** Where the last column of times ends, and how far apart two are. */
const TIMES = { right: 830, besideMissed: 756, pitch: 136 };

const SETBACKS: Partial<Record<RacerStatus, string>> = {
  disqualified: "Disqualified",
  eliminated: "Eliminated",
  caught: "Caught",
};

export function resultsTable(view: PagesView, courseTitle: string): Table {
  const { scene } = view;
  const order = byPlace(scene);
  const fastestLap = Math.min(...order.map(({ standing }) => standing.bestLapSeconds ?? Infinity));
  // A column that would say nothing is left out.
  const hasLaps = scene.laps > 1, hasMisses = order.some(({ standing }) => standing.missedGates);
  const right = hasMisses ? TIMES.besideMissed : TIMES.right;
  const times = ["TIME", ...hasLaps ? ["BEST LAP"] : []].map((title, index, { length }): Column => (
    { title, x: right - (length - 1 - index) * TIMES.pitch, align: "right" }
  ));
  return {
    ...heading(view),
    subtitle: courseTitle,
    columns: [...NAMES, ...times, ...hasMisses ? [MISSED] : []],
    rows: order.map((racer) => ({
      rank: racer.standing.place,
      earnsMedal: racer.standing.status === "finished",
      ...marksOf(view, scene.racers.indexOf(racer)),
      cells: [
        ...outcomeCells(racer, order[0].standing),
        ...hasLaps ? [lapCell(racer.standing, fastestLap)] : [],
        ...hasMisses ? [missedCell(racer.standing)] : [],
      ],
    })),
  };
}

/** A lone player is told their place. Several are told only if one of them won. */
function heading(view: PagesView): Pick<Table, "headline" | "paint"> {
  const { scene: { racers }, seats } = view;
  const [best] = seats.toSorted((a, b) => racers[a].standing.place - racers[b].standing.place);
  const { status, place } = racers[best].standing;
  const isPlaced = racers.length > 1 && (status === "finished" || status === "eliminated");
  if (!isPlaced || (place > 1 && seats.length > 1)) return { headline: "RESULTS", paint: FOAM };
  const headline = place === 1 ? `${victory(view, best)}!` : `${ordinal(place)} PLACE`;
  return { headline, paint: placePaint(place) };
}

/** The winner's time, anyone else's gap to it, or why there is neither. */
export function describeTime({ status, time, place }: Standing, winner: Standing): string {
  if (status !== "finished" || time === null) return SETBACKS[status] ?? "Unfinished";
  return place === 1 || winner.time === null ? formatTime(time) : formatGap(time - winner.time);
}

function outcomeCells({ name, body, standing }: Racer, winner: Standing): Cell[] {
  const paint = standing.status === "finished" ? WHITE : SALMON;
  return [
    { text: name },
    { text: modelTitle(body.model), paint: MIST },
    { text: describeTime(standing, winner), paint },
  ];
}

function lapCell({ bestLapSeconds }: Standing, fastestLap: number): Cell {
  const text = bestLapSeconds === null ? "–" : formatTime(bestLapSeconds);
  return bestLapSeconds === fastestLap
    ? { text, paint: LEMON, icon: "bolt" }
    : { text, paint: MIST };
}

function missedCell({ missedGates }: Standing): Cell {
  return { text: `${missedGates || "–"}`, paint: missedGates ? SALMON : MIST };
}
