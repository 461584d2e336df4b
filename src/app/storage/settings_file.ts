// What `settings.json` may hold, and the defaults. `docs/settings.md` explains each field.

import * as v from "valibot";
import {
  BOAT_NAMES,
  CAR_NAMES,
  DIRECTIONS,
  ITEM_NAMES,
  MOST_HANDICAP,
  MOST_LAPS,
  MOST_RACERS,
  NO_ASSISTS,
  SKILLS,
} from "../../game/mod.ts";
import { PLAYABLE_MODES, TIME_CHOICES, USUAL_CHOICES, WEATHER_CHOICES } from "../../match/mod.ts";
import { type Quality, TIERS } from "../../render/mod.ts";
import { cleanName, LONGEST_NAME, MOST_PLAYERS } from "../../scene/mod.ts";
import { MINIMUM_SIZE } from "../../window/mod.ts";

export const MOST_PROFILES = 100;
const MOST = { pixels: 8192, monitor: 15, letters: 4096 };
const FRAME_CAP = { least: 10, most: 1000 };

function between(
  least: number,
  most: number,
  message = `must be a number from ${least} to ${most}`,
) {
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
}

function whole(least: number, most: number) {
  const message = `must be a whole number from ${least} to ${most}`;
  return v.pipe(between(least, most, message), v.integer(message));
}

function word<const Word extends string>(words: readonly Word[]) {
  return v.picklist(words, `must be one of ${words.map((word) => `"${word}"`).join(", ")}`);
}

function list<Item extends v.GenericSchema>(item: Item, most: number) {
  return v.pipe(v.array(item, "must be a list in [ ]"), v.maxLength(most));
}

/** Every field of it has a default. */
function section<Entries extends v.ObjectEntries>(entries: Entries) {
  const schema = v.object(entries);
  return v.optional(schema, {} as v.InferInput<typeof schema>);
}

const flag = (usual: boolean) => v.optional(v.boolean("must be true or false"), usual);
const volume = (usual: number) => v.optional(between(0, 1), usual);

const TEXT = `must be text in quotes, of at most ${MOST.letters} characters`;
const text = v.pipe(v.string(TEXT), v.maxLength(MOST.letters, TEXT));

const NAME = `must be 1 to ${LONGEST_NAME} printable characters in quotes`;
const name = v.pipe(v.string(NAME), v.transform(cleanName), v.string(NAME));

const SCALE = 'must be "auto" or a number from 0.25 to 1';
const CAP = `must be 0 for none, or a number from ${FRAME_CAP.least} to ${FRAME_CAP.most}`;

export const Traits = v.object({
  vehicle: v.optional(word(BOAT_NAMES), BOAT_NAMES[0]),
  car: v.optional(word(CAR_NAMES), CAR_NAMES[0]),
  team: v.optional(whole(0, 1)),
  assists: section({
    autoAccelerate: flag(NO_ASSISTS.autoAccelerate),
    steering: flag(NO_ASSISTS.steering),
    handicap: v.optional(whole(0, MOST_HANDICAP), NO_ASSISTS.handicap),
    manualGears: flag(false),
  }),
  comfortCamera: flag(false),
});

const Profile = v.object({ name, ...Traits.entries });

export const SettingsFile = v.object({
  display: section({
    fullscreen: flag(false),
    monitor: v.optional(whole(0, MOST.monitor), 0),
    width: v.optional(whole(MINIMUM_SIZE.width, MOST.pixels), 1280),
    height: v.optional(whole(MINIMUM_SIZE.height, MOST.pixels), 720),
    quality: v.optional(word(["auto", ...Object.keys(TIERS) as Quality[]]), "auto"),
    renderScale: v.optional(
      v.union([v.picklist(["auto"]), between(0.25, 1, SCALE)], SCALE),
      "auto",
    ),
    vsync: flag(true),
    frameCap: v.optional(
      v.pipe(
        between(0, FRAME_CAP.most, CAP),
        v.check((cap) => !cap || cap >= FRAME_CAP.least, CAP),
      ),
      0,
    ),
    twoPlayers: v.optional(word(["side-by-side", "stacked"]), "side-by-side"),
  }),
  interface: section({
    units: v.optional(word(["metric", "imperial"]), "metric"),
    textSize: v.optional(word(["normal", "large", "largest"]), "normal"),
    captions: flag(false),
    minimap: v.optional(word(["flat", "tilted"]), "flat"),
  }),
  sound: section({ music: volume(0.7), effects: volume(1), voice: volume(1) }),
  profiles: v.optional(list(Profile, MOST_PROFILES), []),
  last: section({
    choices: section({
      mode: v.optional(word(PLAYABLE_MODES), USUAL_CHOICES.mode),
      course: v.optional(text, USUAL_CHOICES.course),
      racers: v.optional(whole(1, MOST_RACERS), USUAL_CHOICES.racers),
      skill: v.optional(word(SKILLS), USUAL_CHOICES.skill),
      laps: v.optional(whole(1, MOST_LAPS), USUAL_CHOICES.laps),
      items: v.optional(list(word(ITEM_NAMES), ITEM_NAMES.length), USUAL_CHOICES.items),
      weather: v.optional(word(WEATHER_CHOICES), USUAL_CHOICES.weather),
      time: v.optional(word(TIME_CHOICES), USUAL_CHOICES.time),
      direction: v.optional(word(DIRECTIONS), USUAL_CHOICES.direction),
    }),
    names: v.optional(list(name, MOST_PLAYERS), []),
    address: v.optional(text, ""),
  }),
});

export type Settings = v.InferOutput<typeof SettingsFile>;
export type Profile = v.InferOutput<typeof Profile>;
