// The end of a time trial: the player's time, in its place among the medals' and the ghost's.

import { formatDelta, formatTime, modelTitle } from "../../format.ts";
import { type Column, FIRST_COLUMN_X, type Row, type Table } from "../../table.ts";
import { FOAM, LIME, placePaint, SALMON } from "../../theme.ts";
import { medalFor, MEDALS, type Target, targetsOf } from "../medals.ts";
import type { HudView, TrialView } from "../view.ts";
import { describeTime } from "./results.ts";

const COLUMNS: Column[] = [
  { title: "TIME TRIAL", x: FIRST_COLUMN_X, maxWidth: 330 },
  { title: "TIME", x: 590, align: "right" },
  { title: "YOUR GAP", x: 830, align: "right" },
];

export function trialTable({ scene, seat }: HudView, trial: TrialView, courseTitle: string): Table {
  const { medalSeconds } = trial;
  const { name, colour, standing } = scene.racers[seat];
  const time = standing.status === "finished" ? standing.time ?? Infinity : Infinity;
  const medal = medalFor(time, medalSeconds);

  const targets = targetsOf(trial, MEDALS).sort((a, b) => a.seconds - b.seconds);
  const rows = targets.map((target) => targetRow(target, time));
  const cells = [{ text: name }, { text: describeTime(standing, standing) }];
  rows.splice(targets.filter(({ seconds }) => seconds < time).length, 0, {
    isOwn: true,
    swatch: colour,
    cells,
  });

  const withoutMedal = medalSeconds ? "NO MEDAL" : "RESULTS";
  return {
    headline: medal ? `${medal.toUpperCase()} MEDAL!` : withoutMedal,
    paint: medal ? placePaint(MEDALS.indexOf(medal) + 1) : FOAM,
    emblem: medal,
    subtitle: courseTitle,
    columns: COLUMNS,
    rows,
  };
}

function targetRow({ emblem, seconds }: Target, time: number): Row {
  const gap = Number.isFinite(time) ? formatDelta(time - seconds) : "–";
  return {
    emblem,
    cells: [{ text: modelTitle(emblem) }, { text: formatTime(seconds) }, {
      text: gap,
      paint: time <= seconds ? LIME : SALMON,
    }],
  };
}
