// The top ten for each course, mode and lap count. Times under different rules cannot be compared,
// so each version of the rules has a top ten of its own.

import { join } from "node:path";
import { RULES_VERSION } from "../../game/mod.ts";
import { dataFolder } from "../folders/mod.ts";
import { KeptFile } from "./kept_file.ts";
import { encodeRecords, noRecords, type Records, RECORDS_FORMAT } from "./records_file.ts";
import { isSameKey, type RecordKey, type Run } from "./run.ts";

const PLACES = 10;

export interface RecordEntry extends Run {
  /** From 1, among those under the same rules. */
  place: number;
  /** Whether it was set under rules other than today's. */
  earlierRules: boolean;
}

export interface RecordTable extends RecordKey {
  entries: RecordEntry[];
}

/** Each call reads the file afresh, and is a `Failure` if that is newer or cannot be reached. */
export class RecordBook {
  readonly #file: KeptFile<Records>;

  constructor(folder = dataFolder()) {
    this.#file = new KeptFile(join(folder, "records.json"), RECORDS_FORMAT, []);
  }

  /** What the player should be told of a damaged file, since the last call. */
  takeNotices(): string[] {
    return this.#file.notices.splice(0);
  }

  /** Today's rules first and then the others, each fastest first. */
  table(key: RecordKey): RecordEntry[] {
    return this.all().find((table) => isSameKey(table, key))?.entries ?? [];
  }

  all(): RecordTable[] {
    return tidy(this.#file.read()).tables.map(({ course, playHash, mode, laps, entries }) => (
      { course, playHash, mode, laps, entries: show(entries) }
    ));
  }

  /** The runs of one race. `newIndices` are the places in `entries` of those that were fast enough. */
  async add(
    key: RecordKey,
    runs: Run[],
  ): Promise<{ entries: RecordEntry[]; newIndices: number[] }> {
    const entries = runs.map((run) => ({ ...run }));
    let kept: Run[] = [];
    let newIndices: number[] = [];
    await this.#file.update((found = noRecords()) => {
      const records = tidy({ ...found, tables: [...found.tables, { ...key, entries }] });
      kept = records.tables.find((table) => isSameKey(table, key))!.entries;
      newIndices = [...kept.keys()].filter((index) => entries.includes(kept[index]));
      return newIndices.length > 0 ? encodeRecords(records) : undefined;
    });
    return { entries: show(kept), newIndices };
  }
}

/** One table for each key, in order and cut to length. Of equal times, the first set stays ahead. */
function tidy(records = noRecords()): Records {
  const byKey = Map.groupBy(records.tables, ({ course, playHash, mode, laps }) => (
    JSON.stringify([course, playHash, mode, laps])
  ));
  const isOther = ({ rules }: Run) => Number(rules !== RULES_VERSION);
  const tables = [...byKey.values()].map((alike) => {
    const ranked = alike.flatMap(({ entries }) => entries)
      .sort((a, b) =>
        isOther(a) - isOther(b) || b.rules - a.rules || (b.points ?? 0) - (a.points ?? 0) ||
        a.seconds - b.seconds
      );
    const entries = ranked.filter(({ rules }, index) => ranked[index - PLACES]?.rules !== rules);
    return { ...alike[0], entries };
  });
  return { ...records, tables };
}

function show(runs: Run[]): RecordEntry[] {
  return runs.map(({ name, vehicle, seconds, points, date, rules }, index) => {
    const place = 1 + index - runs.findIndex((run) => run.rules === rules);
    return {
      place,
      name,
      vehicle,
      seconds,
      ...points && { points },
      date,
      rules,
      earlierRules: rules !== RULES_VERSION,
    };
  });
}
