// What a run is filed under, and which runs count.

import type { Course } from "../../course/mod.ts";
import {
  type Conditions,
  conditionsOf,
  type CourseKind,
  goingOf,
  type MatchResult,
  RULES_VERSION,
  WEATHERS,
} from "../../game/mod.ts";

/** Enough to tell two edits of a course apart. */
const HASH_DIGITS_SHOWN = 6;
const VARIANT_WORDS: string[] = ["reverse", ...WEATHERS];

export interface RecordKey {
  /** Its name. */
  course: string;
  /** With the words of its variant, as in `5d0c9a1e7b3f2c48-reverse-storm`. */
  playHash: string;
  mode: string;
  laps: number;
}

export interface Run {
  name: string;
  vehicle: string;
  seconds: number;
  /** In a game that is won on points. More come first, whatever the time. */
  points?: number;
  /** Such as 2027-01-04. It is only ever shown. */
  date: string;
  /** The version of the rules that it was raced under. */
  rules: number;
}

/** A word for each condition that changes the racing. */
export function variantOf({ direction, weather }: Conditions, kind: CourseKind): string[] {
  return [direction === "reverse" ? direction : undefined, goingOf(weather, kind)].flatMap((word) =>
    word ?? []
  );
}

export function recordKey(
  { name, kind, playHash, usual }: Pick<Course, "name" | "kind" | "playHash" | "usual">,
  { mode, laps, ...asked }: Partial<Conditions> & { mode: string; laps: number },
): RecordKey {
  const words = variantOf(conditionsOf(asked, usual), kind);
  return { course: name, playHash: [playHash, ...words].join("-"), mode, laps };
}

/** What tells a table from the others of its course: its variant, and any edit to the course. */
export function labelsOf(key: RecordKey, all: RecordKey[]): { variant: string[]; edit?: string } {
  const { hash, variant } = readPlayHash(key);
  const wasEdited = all.filter(({ course }) => course === key.course).map(readPlayHash).some((
    other,
  ) => other.hash !== hash && other.variant.includes("reverse") === variant.includes("reverse"));
  return { variant, edit: wasEdited ? hash.slice(0, HASH_DIGITS_SHOWN) : undefined };
}

function readPlayHash({ playHash }: RecordKey) {
  const [hash, ...words] = playHash.split("-");
  return { hash, variant: words.filter((word) => VARIANT_WORDS.includes(word)) };
}

export function isSameKey(a: RecordKey, b: RecordKey): boolean {
  return a.course === b.course && a.playHash === b.playHash && a.mode === b.mode &&
    a.laps === b.laps;
}

/** The named racer's run, dated today, or undefined unless it finished, and scored if it could. */
export function recordOf({ racers }: MatchResult, name: string): Run | undefined {
  const racer = racers.find((racer) => racer.name === name);
  if (racer?.status !== "finished" || !racer.time) return undefined;
  const [date] = localTime(new Date()).split(" ");
  const { vehicle, time: seconds, score: points } = racer;
  if (points === 0) return undefined;
  return { name, vehicle, seconds, ...points && { points }, date, rules: RULES_VERSION };
}

/** Such as 2027-01-04 18:05. `Intl` would load megabytes of tables to say it. */
export function localTime(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", " ");
}
