// A cup's points so far.

import { modelTitle } from "../format.ts";
import { type Column, FIRST_COLUMN_X, type Table } from "../table.ts";
import { FOAM, LIME, MIST } from "../theme.ts";
import { type CupView, marksOf, type PagesView } from "./view.ts";

const COLUMNS: Column[] = [
  { title: "RACER", x: FIRST_COLUMN_X, maxWidth: 310 },
  { title: "VEHICLE", x: 424, maxWidth: 170 },
  { title: "THIS RACE", x: 700, align: "right" },
  { title: "POINTS", x: 830, align: "right" },
];

export function cupTable(view: PagesView, { race, races, rows }: CupView): Table {
  return {
    headline: "CUP POINTS",
    paint: FOAM,
    subtitle: `After race ${race} of ${races}`,
    columns: COLUMNS,
    rows: rows.map(({ seat, points, gained }, index) => {
      const { name, body } = view.scene.racers[seat];
      return {
        rank: index + 1,
        earnsMedal: true,
        ...marksOf(view, seat),
        cells: [
          { text: name },
          { text: modelTitle(body.model), paint: MIST },
          gained > 0 ? { text: `+${gained}`, paint: LIME } : { text: "–", paint: MIST },
          { text: `${points}` },
        ],
      };
    }),
  };
}
