// What a run is filed under, and which runs count.

import type { Course } from "../../course/mod.ts";
import { type MatchResult, RULES_VERSION } from "../../game/mod.ts";

export interface RecordKey {
  /** Its name. */
  course: string;
  playHash: string;
  mode: string;
  laps: number;
}

export interface Run {
  name: string;
  vehicle: string;
  seconds: number;
  /** Such as 2027-01-04. It is only ever shown. */
  date: string;
  /** The version of the rules that it was raced under. */
  rules: number;
}

export function recordKey(
  { name, playHash }: Pick<Course, "name" | "playHash">,
  { mode, laps }: Pick<RecordKey, "mode" | "laps">,
): RecordKey {
  return { course: name, playHash, mode, laps };
}

export function isSameKey(a: RecordKey, b: RecordKey): boolean {
  return a.course === b.course && a.playHash === b.playHash && a.mode === b.mode &&
    a.laps === b.laps;
}

/** The named racer's run, dated today, or undefined unless it finished. */
export function recordOf({ racers }: MatchResult, name: string): Run | undefined {
  const racer = racers.find((racer) => racer.name === name);
  if (racer?.status !== "finished" || !racer.time) return undefined;
  const [date] = localTime(new Date()).split(" ");
  return { name, vehicle: racer.vehicle, seconds: racer.time, date, rules: RULES_VERSION };
}

/** Such as 2027-01-04 18:05. `Intl` would load megabytes of tables to say it. */
export function localTime(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", " ");
}
