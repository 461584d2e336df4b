// What the machines in a lobby tell each other, as JSON, and the limits that it is held to.
// docs/network-messages.md explains each field.

import * as v from "valibot";
import { MOST_COURSE_BYTES } from "../../course/mod.ts";
import {
  COURSE_KINDS,
  ITEM_NAMES,
  LARGEST_SEED,
  MODES,
  MOST_HANDICAP,
  MOST_RACERS,
  VEHICLE_NAMES,
} from "../../game/mod.ts";
import { MOST_MEMBERS } from "../../net/mod.ts";
import { MOST_PLAYERS, nameKey } from "../../scene/mod.ts";
import { Choices } from "../choices.ts";
import { CUP_RACES } from "../programme.ts";
import { LONGEST, plainText, safeName } from "./names.ts";
import { STAGES } from "./view.ts";

export const MOST_NOTE_BYTES = 64_000;
/** With the names of its files. */
const MOST_BUNDLE_BYTES = MOST_COURSE_BYTES + 100_000;
/** The chosen one and a cup's. */
const MOST_COURSES = 1 + CUP_RACES;

export const whole = (most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const list = <Item extends v.GenericSchema>(item: Item, fewest: number, most: number) =>
  v.pipe(v.array(item), v.minLength(fewest), v.maxLength(most));
export const text = (longest: number) =>
  v.pipe(v.string(), v.check((text) => text === plainText(text, longest)));
const areDistinct = (texts: string[]) => new Set(texts).size === texts.length;
const seconds = v.pipe(v.number(), v.minValue(0), v.maxValue(1e6));
const digest = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));
const courseName = v.pipe(v.string(), v.check((name) => name === safeName(name)));

const seat = {
  name: text(LONGEST.name),
  vehicle: v.picklist(VEHICLE_NAMES),
  car: v.optional(v.picklist(VEHICLE_NAMES)),
  team: v.optional(whole(1)),
  assists: v.object({
    autoAccelerate: v.boolean(),
    steering: v.boolean(),
    handicap: whole(MOST_HANDICAP),
    manualGears: v.optional(v.boolean()),
  }),
};

const Result = v.object({
  mode: v.picklist(MODES),
  course: courseName,
  seed: whole(LARGEST_SEED),
  seconds,
  hash: v.pipe(v.string(), v.regex(/^[\da-f]{16}$/)),
  racers: list(
    v.object({
      name: seat.name,
      vehicle: text(LONGEST.name),
      place: v.pipe(whole(MOST_RACERS), v.minValue(1)),
      status: v.picklist(["finished", "disqualified", "eliminated", "caught", "unfinished"]),
      time: v.nullable(seconds),
      bestLap: v.nullable(seconds),
      missedGates: whole(1e6),
      rescues: whole(1e6),
      itemsUsed: whole(1e6),
      score: v.optional(whole(1e9)),
      coins: v.optional(whole(1e6)),
    }),
    1,
    MOST_RACERS,
  ),
  teams: v.optional(list(v.object({ name: seat.name, score: whole(1e9) }), 2, 2)),
});

/** What a machine says of itself, to every other. */
const Entry = v.object({
  players: list(v.object({ ...seat, isReady: v.boolean() }), 0, MOST_PLAYERS),
  /** The agenda's courses that it has. */
  holds: list(digest, 0, MOST_COURSES),
  /** How much it has of the one that is needed next. */
  share: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  /** The last heat that it loaded. */
  loaded: whole(),
  /** The last that it saw the end of. */
  finished: v.optional(v.object({ heat: whole(), result: Result })),
});

const CourseRef = v.object({
  name: courseName,
  title: text(LONGEST.title),
  kind: v.picklist(COURSE_KINDS),
  modes: list(v.picklist(MODES), 1, MODES.length),
  digest,
  bytes: v.pipe(whole(MOST_BUNDLE_BYTES), v.minValue(1)),
});

const Entrant = v.object({
  owner: v.pipe(v.string(), v.maxLength(128)),
  players: list(v.object(seat), 1, MOST_PLAYERS),
});

/** A match under way: one heat, or a cup's. With the choices, it fixes every heat's setup. */
const Programme = v.pipe(
  v.object({
    entrants: list(Entrant, 1, MOST_MEMBERS),
    seed: whole(LARGEST_SEED),
    courses: list(CourseRef, 1, CUP_RACES),
    index: whole(),
    /** The members that had loaded the present heat when it began. */
    starters: list(whole(), 0, MOST_MEMBERS),
    results: list(Result, 0, CUP_RACES),
  }),
  v.check(({ entrants, courses, index, results }) => {
    const names = entrants.flatMap(({ players }) => players.map(({ name }) => nameKey(name)));
    const owners = entrants.map(({ owner }) => owner);
    return names.length <= MOST_RACERS && areDistinct(names) && areDistinct(owners) &&
      index < courses.length && results.length >= index;
  }),
);

/** What the host says of the game. Everyone keeps it, so that anyone can take over. */
const Agenda = v.pipe(
  v.object({
    revision: whole(),
    stage: v.picklist(STAGES),
    choices: v.object({
      ...Choices.entries,
      course: courseName,
      items: list(v.picklist(ITEM_NAMES), 0, ITEM_NAMES.length),
    }),
    course: CourseRef,
    bots: v.optional(whole(MOST_RACERS)),
    seed: v.optional(whole(LARGEST_SEED)),
    quorum: whole(MOST_MEMBERS),
    /** Names the latest heat. */
    heat: whole(),
    programme: v.optional(Programme),
  }),
  v.check(({ stage, programme }) => (stage === "lobby") === (programme === undefined)),
);

const Note = v.variant("kind", [
  v.object({ kind: v.literal("entry"), entry: Entry }),
  v.object({ kind: v.literal("agenda"), agenda: Agenda }),
  /** To each new host: the last agenda that the sender had. */
  v.object({ kind: v.literal("handover"), agenda: v.optional(Agenda) }),
  v.object({ kind: v.literal("want"), digest, piece: whole(MOST_BUNDLE_BYTES) }),
]);

export type Entry = v.InferOutput<typeof Entry>;
export type CourseRef = v.InferOutput<typeof CourseRef>;
export type Entrant = v.InferOutput<typeof Entrant>;
export type Agenda = v.InferOutput<typeof Agenda>;
export type Note = v.InferOutput<typeof Note>;

export function encodeNote(note: Note): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(note));
}

export function decodeNote(bytes: Uint8Array): Note | undefined {
  return bytes.length > MOST_NOTE_BYTES
    ? undefined
    : readJson(Note, new TextDecoder().decode(bytes));
}

/** Undefined unless the text fits the schema. */
export function readJson<Schema extends v.GenericSchema>(
  schema: Schema,
  json: string,
): v.InferOutput<Schema> | undefined {
  try {
    return v.parse(schema, JSON.parse(json), { abortEarly: true });
  } catch {
    return undefined;
  }
}
