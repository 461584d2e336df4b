// How the race ended for everyone in it.

import type { Racer, RacerStatus, Standing } from "../../scene/mod.ts";
import { formatGap, formatTime, modelTitle, ordinal } from "../format.ts";
import { byPlace } from "../hud/view.ts";
import { type Cell, type Column, FIRST_COLUMN_X, type Table } from "../table.ts";
import { FOAM, LEMON, MIST, placePaint, SALMON, WHITE } from "../theme.ts";
import { marksOf, type PagesView, victory } from "./view.ts";

const COLUMNS: Column[] = [
  { title: "RACER", x: FIRST_COLUMN_X, maxWidth: 246 },
  { title: "VEHICLE", x: 354, maxWidth: 112 },
  { title: "TIME", x: 620, align: "right" },
  { title: "BEST LAP", x: 756, align: "right" },
  { title: "MISSED", x: 808, align: "centre" },
];

const SETBACKS: Partial<Record<RacerStatus, string>> = {
  disqualified: "Disqualified",
  eliminated: "Eliminated",
  caught: "Caught",
};

export function resultsTable(view: PagesView, courseTitle: string): Table {
  const { scene } = view;
  const order = byPlace(scene);
  const fastestLap = Math.min(...order.map(({ standing }) => standing.bestLapSeconds ?? Infinity));
  return {
    ...heading(view),
    subtitle: courseTitle,
    columns: COLUMNS,
    rows: order.map((racer) => ({
      rank: racer.standing.place,
      earnsMedal: racer.standing.status === "finished",
      ...marksOf(view, scene.racers.indexOf(racer)),
      cells: cells(racer, order[0].standing, fastestLap),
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

function cells({ name, body, standing }: Racer, winner: Standing, fastestLap: number): Cell[] {
  const { status, bestLapSeconds, missedGates } = standing;
  const best = bestLapSeconds === null ? "–" : formatTime(bestLapSeconds);
  return [
    { text: name },
    { text: modelTitle(body.model), paint: MIST },
    { text: describeTime(standing, winner), paint: status === "finished" ? WHITE : SALMON },
    bestLapSeconds === fastestLap
      ? { text: best, paint: LEMON, icon: "bolt" }
      : { text: best, paint: MIST },
    { text: `${missedGates || "–"}`, paint: missedGates ? SALMON : MIST },
  ];
}
