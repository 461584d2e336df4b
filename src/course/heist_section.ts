// The `heist` section of `course.json`.

import * as v from "valibot";
import { type Stop, TOOL_NAMES } from "../game/mod.ts";
import { between, fields, heading, list, oneOf, place, spot } from "./fields.ts";

const PAUSE_SECONDS = 1;

const BarePlace = v.pipe(place, v.transform((at): Stop => ({ at, seconds: PAUSE_SECONDS })));
const Halt = fields({
  at: place,
  seconds: v.optional(between(0, 60), PAUSE_SECONDS),
  heading: v.optional(heading),
});

const Guard = fields({
  path: list(v.lazy((stop) => Array.isArray(stop) ? BarePlace : Halt), 1, 32),
  sight: v.optional(between(3, 14), 9),
});

export const HeistSection = fields({
  start: spot,
  chest: spot,
  coins: v.optional(list(place, 0, 64), []),
  pickups: v.optional(list(fields({ at: place, item: oneOf(TOOL_NAMES) }), 0, 16), []),
  guards: list(Guard, 1, 32),
});
