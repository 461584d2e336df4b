// The end of a time trial: each player's time, in its place among the medals' and the ghost's.

import type { Standing } from "../../scene/mod.ts";
import { formatDelta, formatTime, modelTitle } from "../format.ts";
import { medalFor, MEDALS, type Target, targetsOf } from "../hud/medals.ts";
import { byPlace, type TrialView } from "../hud/view.ts";
import { type Cell, FIRST_COLUMN_X, type Row, type Table } from "../table.ts";
import { FOAM, LEMON, LIME, MIST, placePaint, SALMON } from "../theme.ts";
import { describeTime } from "./results.ts";
import { marksOf, type PagesView, victory } from "./view.ts";

export function trialTable(
  view: PagesView,
  trial: TrialView,
  courseTitle: string,
  event = { title: "RACER", hasWinner: true },
): Table {
  const { scene, seats } = view;
  const { medalSeconds } = trial;
  const order = byPlace(scene);
  const isAlone = order.length === 1;
  const best = Math.min(...seats.map((seat) => timeOf(scene.racers[seat].standing)));
  const medal = medalFor(best, medalSeconds);

  const runs = order.map((racer) => {
    const { name, standing } = racer;
    const seconds = timeOf(standing);
    const cells: Cell[] = [{ text: name }, {
      text: describeTime(standing, { ...standing, time: null }),
    }];
    const won = medalFor(seconds, medalSeconds);
    if (!isAlone) {
      cells.push(won ? { text: modelTitle(won), paint: LEMON } : { text: "–", paint: MIST });
    }
    return { seconds, row: { ...marksOf(view, scene.racers.indexOf(racer)), cells } };
  });
  const targets = targetsOf(trial, MEDALS).map((target) => (
    { seconds: target.seconds, row: targetRow(target, isAlone ? best : undefined) }
  ));

  const hasWinner = event.hasWinner && !isAlone && order[0].standing.status === "finished";
  const cheer = hasWinner ? victory(view, scene.racers.indexOf(order[0])) : undefined;
  const outcome = medal ? `${medal.toUpperCase()} MEDAL!` : medalSeconds ? "NO MEDAL" : "RESULTS";
  return {
    headline: cheer ? `${cheer}!` : outcome,
    paint: cheer ? placePaint(1) : medal ? placePaint(MEDALS.indexOf(medal) + 1) : FOAM,
    emblem: medal,
    subtitle: courseTitle,
    columns: [{ title: event.title, x: FIRST_COLUMN_X, maxWidth: 350 }, {
      title: "TIME",
      x: 590,
      align: "right",
    }, { title: isAlone ? "YOUR GAP" : "MEDAL", x: 830, align: "right" }],
    // A run that equals a target stays ahead of it.
    rows: [...runs, ...targets].sort((a, b) => a.seconds - b.seconds).map(({ row }) => row),
  };
}

function timeOf({ status, time }: Standing): number {
  return status === "finished" ? time ?? Infinity : Infinity;
}

/** With the gap to a lone player's `time`. */
function targetRow({ emblem, seconds }: Target, time: number | undefined): Row {
  const cells: Cell[] = [{ text: modelTitle(emblem) }, { text: formatTime(seconds) }];
  if (time !== undefined) {
    const text = Number.isFinite(time) ? formatDelta(time - seconds) : "–";
    cells.push({ text, paint: time <= seconds ? LIME : SALMON });
  }
  return { emblem, cells };
}
