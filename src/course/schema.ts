// What `course.json` may hold. `docs/courses.md` explains each field.

import * as v from "valibot";
import { COURSE_KINDS, DIRECTIONS, TIMES, WEATHERS } from "../game/mod.ts";
import { between, colour, fields, heading, list, oneOf, place } from "./fields.ts";
import { HeistSection } from "./heist_section.ts";
import { PROP_NAMES } from "./kit.ts";
import { SmashSection } from "./smash_section.ts";

export const COURSE_VERSION = 1;

const via = v.optional(list(place, 0, 32), []);

const Gate = fields({
  at: place,
  heading,
  width: v.optional(between(12, 100), 32),
  next: v.optional(
    list(fields({ gate: v.pipe(between(0, 255), v.integer("must be a whole number")), via }), 1, 4),
  ),
});

const MOST_EXAMPLES = 10;

export const MOST_MODELS = 512, MOST_HULL_POINTS = 32, MOST_HULLS_OF_MODEL = 64;
export const PROP_SCALE = { least: 0.2, most: 5 };

/** It can lead to no other folder, and is the same on a disk that ignores letter case. */
const modelFile = (message: v.ErrorMessage<v.BaseIssue<unknown>>) =>
  v.pipe(
    v.string(message),
    v.regex(/^[a-z\d][a-z\d_-]{0,59}\.glb$/, message),
    v.transform((name) => name as `${string}.glb`),
  );

function noSuchModel({ input }: v.BaseIssue<unknown>): string {
  const start = typeof input === "string" ? input.slice(0, 2).toLowerCase() : "";
  const alike = PROP_NAMES.filter((name) => name.startsWith(start));
  const examples = (alike.length ? alike : PROP_NAMES).slice(0, MOST_EXAMPLES).join(", ");
  return `must be a file in models, or one of the kit in docs/kit.md, such as ${examples}`;
}

const metres = between(-4096, 4096);
const Hull = list(
  v.strictTuple([metres, metres, metres], "must be [x, y, z]"),
  3,
  MOST_HULL_POINTS,
);

const Model = fields({
  file: modelFile('must be a name in small letters, such as "old-mill.glb"'),
  rests: v.optional(oneOf(["land", "sea", "either", "afloat"] as const), "land"),
  hulls: v.optional(list(Hull, 0, MOST_HULLS_OF_MODEL), []),
});

const Prop = fields({
  model: v.union([v.picklist(PROP_NAMES), modelFile(noSuchModel)], noSuchModel),
  at: place,
  y: v.optional(between(-200, 1000)),
  heading: v.optional(heading, 0),
  scale: v.optional(between(PROP_SCALE.least, PROP_SCALE.most), 1),
  only: v.optional(oneOf(DIRECTIONS)),
});

const Look = fields({
  sunHeading: v.optional(heading, 200),
  sunElevation: v.optional(between(5, 90), 48),
  sunlight: colour("#fff3dc"),
  zenith: colour("#1668dc"),
  horizon: colour("#b5e6fa"),
  shallows: colour("#2fe3cf"),
  deeps: colour("#0650b4"),
  sand: colour("#fbe6b0"),
  grass: colour("#58b02c"),
  rock: colour("#9a8672"),
  peak: colour("#655f68"),
  snowLine: v.optional(between(0, 1000)),
  lava: v.optional(between(0, 1), 0),
  clarity: v.optional(between(0.5, 40), 9),
  mist: v.optional(between(0, 1), 0),
});

const lapSeconds = between(1, 3600);
const Medals = v.pipe(
  fields({ gold: lapSeconds, silver: lapSeconds, bronze: lapSeconds }),
  v.check(
    ({ gold, silver, bronze }) => gold <= silver && silver <= bronze,
    "must go from gold, the quickest, to bronze, the slowest",
  ),
);

const TITLE = "must be text of 1 to 40 characters on one line";

export const CourseFile = fields({
  $schema: v.optional(v.string("must be the path of course.schema.json")),
  version: v.literal(COURSE_VERSION, `must be ${COURSE_VERSION}`),
  title: v.pipe(
    v.string(TITLE),
    v.regex(/^\P{Cc}{1,40}$/u, TITLE),
    v.excludes("\ufffd", "holds a letter that cannot be read: save the file as UTF-8"),
  ),
  kind: v.optional(oneOf(COURSE_KINDS), "sea"),
  terrain: fields({
    size: between(128, 4096),
    lowest: between(-200, 100),
    highest: between(0, 1000),
  }),
  sea: v.optional(fields({ swell: between(0, 3), heading }), { swell: 0.1, heading: 0 }),
  weather: v.optional(oneOf(WEATHERS), "clear"),
  time: v.optional(oneOf(TIMES), "day"),
  look: v.optional(Look, {}),
  gates: v.optional(list(Gate, 3, 256)),
  smash: v.optional(SmashSection),
  heist: v.optional(HeistSection),
  crates: v.optional(list(place, 0, 64), []),
  mines: v.optional(list(place, 0, 32), []),
  medals: v.optional(Medals),
  reverseMedals: v.optional(Medals),
  models: v.optional(list(Model, 0, MOST_MODELS), []),
  hulls: v.optional(list(Hull, 0, 2_000), []),
  scenery: v.optional(list(Prop, 0, 20_000), []),
});

export type CourseFile = v.InferOutput<typeof CourseFile>;
export type WrittenCourseFile = v.InferInput<typeof CourseFile>;
export type Look = v.InferOutput<typeof Look>;
