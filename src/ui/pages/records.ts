// The top ten, with its empty places left open.

import { formatRecord, modelTitle } from "../format.ts";
import { type Cell, type Column, FIRST_COLUMN_X, type Table } from "../table.ts";
import { FOAM, MIST, SUN, WHITE } from "../theme.ts";
import type { RecordEntry, RecordsView } from "./view.ts";

const PLACES = 10;
const COLUMNS: Column[] = [
  { title: "NAME", x: FIRST_COLUMN_X, maxWidth: 246 },
  { title: "", x: 354, maxWidth: 104 },
  { title: "BEST", x: 580, align: "right" },
  { title: "DATE", x: 730, align: "right" },
  { title: "", x: 846, align: "right" },
];

export function recordsTable({ title, entries, newIndices }: RecordsView): Table {
  const achievement = newIndices.includes(0) ? "NEW RECORD!" : "TOP TEN!";
  return {
    headline: newIndices.length === 0 ? "RECORDS" : achievement,
    paint: newIndices.length === 0 ? FOAM : SUN,
    subtitle: title,
    columns: COLUMNS,
    rows: Array.from({ length: PLACES }, (_, index) => ({
      rank: index + 1,
      earnsMedal: index < entries.length,
      isOwn: newIndices.includes(index),
      cells: index < entries.length
        ? cells(entries[index], newIndices.includes(index))
        : [{ text: "–", paint: MIST }],
    })),
  };
}

function cells(
  entry: RecordEntry,
  isNew: boolean,
): Cell[] {
  const { name, vehicle, date, earlierRules } = entry;
  const paint = earlierRules ? MIST : WHITE;
  return [
    { text: name, paint },
    { text: modelTitle(vehicle), paint: MIST },
    { text: formatRecord(entry), paint },
    { text: date, paint: MIST },
    isNew ? { text: "NEW", icon: "star" } : { text: earlierRules ? "Old rules" : "", paint: MIST },
  ];
}
