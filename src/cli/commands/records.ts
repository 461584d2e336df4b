import { labelsOf, RecordBook } from "../../app/mod.ts";
import { formatRecord } from "../../ui/mod.ts";
import type { OutputOptions } from "../options.ts";
import { print } from "../output.ts";
import { writeError } from "../terminal.ts";

export function records(options: OutputOptions): void {
  const book = new RecordBook();
  const tables = book.all().sort((a, b) =>
    a.course.localeCompare(b.course) || a.playHash.localeCompare(b.playHash) ||
    a.mode.localeCompare(b.mode) || a.laps - b.laps
  );
  for (const notice of book.takeNotices()) writeError(notice);

  const rows = tables.flatMap((table) => {
    const { course, mode, laps, entries } = table, { variant, edit } = labelsOf(table, tables);
    return entries.map(({ place, name, vehicle, date, earlierRules, ...figures }) => [
      [edit ? `${course} (${edit})` : course, ...variant].join(", "),
      mode,
      String(laps),
      String(place),
      name,
      vehicle,
      formatRecord(figures),
      date,
      earlierRules ? "earlier version" : "",
    ]);
  });
  const heading = ["Course", "Mode", "Laps", "Place", "Name", "Vehicle", "Record", "Date", ""];
  const none = ["No records yet. Finish a race to set one."];
  print(options, tables, rows.length ? [heading, ...rows] : [none]);
}
