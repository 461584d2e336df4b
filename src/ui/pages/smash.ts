// The end of a game of Smash: the team that won, and what each driver did.

import { SUDDEN_DEATH_ROUND, TEAMS, winningTeam } from "../../scene/mod.ts";
import { TEAM_LOOKS } from "../hud/smash/teams.ts";
import { byPlace } from "../hud/view.ts";
import { type Column, FIRST_COLUMN_X, type Table } from "../table.ts";
import { LEMON, MIST } from "../theme.ts";
import { marksOf, type PagesView } from "./view.ts";

const COLUMNS: Column[] = [
  { title: "DRIVER", x: FIRST_COLUMN_X, maxWidth: 246 },
  { title: "TEAM", x: 354, maxWidth: 140 },
  { title: "STANDS", x: 570, align: "centre" },
  { title: "RAMS", x: 680, align: "centre" },
  { title: "POINTS", x: 830, align: "right" },
];

export function smashTable(view: PagesView): Table {
  const { scene } = view, { scores, cars, round } = scene.smash!, winner = winningTeam({ scores });
  const score = `${scores[winner]} to ${scores[1 - winner]}`;
  const most = Math.max(...cars.map(({ points }) => points));
  return {
    headline: `${TEAMS[winner].name.toUpperCase()} WIN!`,
    paint: TEAM_LOOKS[winner].paint,
    emblem: TEAMS[winner].shape,
    subtitle: round === SUDDEN_DEATH_ROUND ? `${score} in sudden death` : score,
    columns: COLUMNS,
    rows: byPlace(scene).map((racer) => {
      const seat = scene.racers.indexOf(racer), { team, smashes, rams, points } = cars[seat];
      const marks = marksOf(view, seat);
      return {
        ...marks.player ? marks : { emblem: TEAMS[team].shape, isOwn: marks.isOwn },
        cells: [
          { text: racer.name },
          { text: TEAMS[team].name, paint: TEAM_LOOKS[team].paint },
          { text: `${smashes || "–"}`, paint: MIST },
          { text: `${rams || "–"}`, paint: MIST },
          { text: `${points}`, ...points === most && most > 0 && { paint: LEMON, icon: "star" } },
        ],
      };
    }),
  };
}
