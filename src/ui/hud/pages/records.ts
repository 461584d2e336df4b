// The top ten, with its empty places left open.

import { formatTime, modelTitle } from "../../format.ts";
import { type Cell, type Column, FIRST_COLUMN_X, type Table } from "../../table.ts";
import { FOAM, MIST, SUN, WHITE } from "../../theme.ts";
import type { RecordEntry, RecordsView } from "../view.ts";

const PLACES = 10;
const COLUMNS: Column[] = [
  { title: "NAME", x: FIRST_COLUMN_X, maxWidth: 195 },
  { title: "BOAT", x: 290, maxWidth: 140 },
  { title: "TIME", x: 556, align: "right" },
  { title: "DATE", x: 716, align: "right" },
  { title: "", x: 846, align: "right" },
];

export function recordsTable({ title, entries, newIndex }: RecordsView): Table {
  const achievement = newIndex === 0 ? "NEW RECORD!" : "TOP TEN!";
  return {
    headline: newIndex === null ? "RECORDS" : achievement,
    paint: newIndex === null ? FOAM : SUN,
    subtitle: title,
    columns: COLUMNS,
    rows: Array.from({ length: PLACES }, (_, index) => ({
      rank: index + 1,
      earnsMedal: index < entries.length,
      isOwn: index === newIndex,
      cells: index < entries.length
        ? cells(entries[index], index === newIndex)
        : [{ text: "–", paint: MIST }],
    })),
  };
}

function cells(
  { name, vehicle, seconds, date, earlierRules }: RecordEntry,
  isNew: boolean,
): Cell[] {
  const paint = earlierRules ? MIST : WHITE;
  return [
    { text: name, paint },
    { text: modelTitle(vehicle), paint: MIST },
    { text: formatTime(seconds), paint },
    { text: date, paint: MIST },
    isNew ? { text: "NEW", icon: "star" } : { text: earlierRules ? "Old rules" : "", paint: MIST },
  ];
}
