// How the race ended for everyone in it.

import type { Racer, RacerStatus, Standing } from "../../../scene/mod.ts";
import { formatGap, formatTime, modelTitle, ordinal } from "../../format.ts";
import { type Cell, type Column, FIRST_COLUMN_X, type Table } from "../../table.ts";
import { FOAM, LEMON, MIST, placePaint, SALMON, WHITE } from "../../theme.ts";
import { byPlace, type HudView } from "../view.ts";

const COLUMNS: Column[] = [
  { title: "RACER", x: FIRST_COLUMN_X, maxWidth: 220 },
  { title: "BOAT", x: 316, maxWidth: 140 },
  { title: "TIME", x: 610, align: "right" },
  { title: "BEST LAP", x: 750, align: "right" },
  { title: "MISSED", x: 808, align: "centre" },
];

const SETBACKS: Partial<Record<RacerStatus, string>> = {
  disqualified: "Disqualified",
  eliminated: "Eliminated",
};

export function resultsTable({ scene, seat }: HudView, courseTitle: string): Table {
  const order = byPlace(scene);
  const { status, place } = scene.racers[seat].standing;
  const isPlaced = order.length > 1 && (status === "finished" || status === "eliminated");
  const placing = place === 1 ? "YOU WIN!" : `${ordinal(place)} PLACE`;
  const fastestLap = Math.min(...order.map(({ standing }) => standing.bestLapSeconds ?? Infinity));
  return {
    headline: isPlaced ? placing : "RESULTS",
    paint: isPlaced ? placePaint(place) : FOAM,
    subtitle: courseTitle,
    columns: COLUMNS,
    rows: order.map((racer) => ({
      rank: racer.standing.place,
      earnsMedal: racer.standing.status === "finished",
      swatch: racer.colour,
      isOwn: racer === scene.racers[seat],
      cells: cells(racer, order[0].standing, fastestLap),
    })),
  };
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
