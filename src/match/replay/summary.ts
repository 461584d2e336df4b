// A replay's `match` chunk: JSON that says what was raced and how it ended. Unknown fields are
// kept, and a vehicle, mode, skill, power-up or weather that this version lacks is read as one it has.

import * as v from "valibot";
import type { Course } from "../../course/mod.ts";
import {
  DIRECTIONS,
  FINE_DAY,
  ITEM_NAMES,
  MODES,
  MOST_HANDICAP,
  MOST_LAPS,
  MOST_RACERS,
  SKILLS,
  TIMES,
  VEHICLE_NAMES,
  WEATHERS,
} from "../../game/mod.ts";
import { type Container, packChunks } from "./container.ts";
import { MOST_TICKS } from "./layout.ts";
import { deflateChunk, type Recording } from "./recorder.ts";

const MOST_SUMMARY_BYTES = 4_000_000;
const MOST = { letters: 255, names: 1024, linePoints: 100_000, gates: 256 };

const text = v.pipe(v.string(), v.maxLength(MOST.letters));
const number = v.pipe(v.number(), v.finite());
const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const list = <Item extends v.GenericSchema>(item: Item, fewest: number, most: number) =>
  v.pipe(v.array(item), v.minLength(fewest), v.maxLength(most));
const known = <const Name extends string>(names: readonly Name[]) =>
  v.fallback(v.picklist(names), names[0]);

const Seat = v.looseObject({
  name: text,
  vehicle: known(VEHICLE_NAMES),
  team: v.optional(whole(0, 1)),
  driver: known([...SKILLS, "player"]),
  line: v.optional(list(v.tuple([number, number]), 0, MOST.linePoints)),
  assists: v.optional(v.looseObject({
    autoAccelerate: v.boolean(),
    steering: v.boolean(),
    handicap: whole(0, MOST_HANDICAP),
    manualGears: v.optional(v.boolean()),
  })),
});

const RacerResult = v.looseObject({
  name: text,
  vehicle: text,
  place: whole(1, MOST_RACERS),
  status: known(["unfinished", "finished", "disqualified", "eliminated", "caught"]),
  time: v.nullable(number),
  bestLap: v.nullable(number),
  missedGates: whole(0),
  rescues: whole(0),
  itemsUsed: v.optional(whole(0), 0),
  score: v.optional(whole(0)),
});

const match = { mode: known(MODES), course: text, seed: number };

const Conditions = v.object({
  weather: known(WEATHERS),
  time: known(TIMES),
  direction: known(DIRECTIONS),
});

const Summary = v.object({
  rules: whole(0),
  ticks: whole(0, MOST_TICKS),
  models: list(text, 0, MOST.names),
  hero: v.optional(whole(0, MOST_RACERS)),
  course: v.object({
    name: text,
    playHash: text,
    gates: whole(0, MOST.gates),
    usual: v.optional(Conditions, FINE_DAY),
  }),
  setup: v.looseObject({
    ...match,
    ...v.partial(Conditions).entries,
    laps: whole(1, MOST_LAPS),
    items: v.optional(list(known(ITEM_NAMES), 0, MOST.names), []),
    seats: list(Seat, 1, MOST_RACERS),
  }),
  result: v.looseObject({
    ...match,
    seconds: number,
    hash: text,
    racers: list(RacerResult, 1, MOST_RACERS),
    teams: v.optional(list(v.object({ name: text, score: whole(0) }), 2, 2)),
  }),
});

export type Summary = v.InferOutput<typeof Summary>;

export function packReplay({ chunks, ...recorded }: Recording, course: Course): Uint8Array {
  const { name, playHash, files, map, usual } = course;
  const summary = { ...recorded, course: { name, playHash, gates: map.gates.length, usual } };
  return packChunks([
    deflateChunk("match", new TextEncoder().encode(JSON.stringify(summary))),
    ...Object.entries(files).map(([part, bytes]) => deflateChunk(`course/${part}`, bytes)),
    ...chunks,
  ]);
}

export function readSummary(file: Container): Summary {
  const json = new TextDecoder().decode(file.inflate("match", MOST_SUMMARY_BYTES));
  const value = file.trusting("chunk match", () => JSON.parse(json));
  const { success, output, issues } = v.safeParse(Summary, value, { abortEarly: true });
  if (success) return output;
  throw file.damage(`its ${v.getDotPath(issues[0]) ?? "summary"} is missing or out of range`);
}
