import { RecordBook } from "../../app/mod.ts";
import { formatTime } from "../../ui/mod.ts";
import type { OutputOptions } from "../options.ts";
import { print } from "../output.ts";
import { writeError } from "../terminal.ts";

/** Enough to tell two edits of a course apart. */
const HASH_DIGITS_SHOWN = 6;

export function records(options: OutputOptions): void {
  const book = new RecordBook();
  const tables = book.all().sort((a, b) =>
    a.course.localeCompare(b.course) || a.playHash.localeCompare(b.playHash) ||
    a.mode.localeCompare(b.mode) || a.laps - b.laps
  );
  for (const notice of book.takeNotices()) writeError(notice);

  const rows = tables.flatMap(({ course, playHash, mode, laps, entries }) => {
    const wasEdited = tables.some((other) =>
      other.course === course && other.playHash !== playHash
    );
    return entries.map(({ place, name, vehicle, seconds, date, earlierRules }) => [
      wasEdited ? `${course} (${playHash.slice(0, HASH_DIGITS_SHOWN)})` : course,
      mode,
      String(laps),
      String(place),
      name,
      vehicle,
      formatTime(seconds),
      date,
      earlierRules ? "earlier version" : "",
    ]);
  });
  const heading = ["Course", "Mode", "Laps", "Place", "Name", "Boat", "Time", "Date", ""];
  const none = ["No records yet. Finish a race to set one."];
  print(options, tables, rows.length ? [heading, ...rows] : [none]);
}
