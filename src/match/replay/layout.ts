// What a replay keeps of each tick, and how finely. The fields' names are the columns' names in
// every file ever saved, so add to them freely but never rename one.
// Precision is stored with each column, so it may change.

import { clamp, MOST_RACERS } from "../../game/mod.ts";
import {
  type Body,
  type Clip,
  type Cloud,
  type Colour,
  type Command,
  FINE_NOON,
  type GameEvent,
  GROUND_NAMES,
  type Lantern,
  MOST_SURGES,
  type Motion,
  type Part,
  type Quat,
  type Racer,
  type Scene,
  type Sea,
  type Standing,
  type Surge,
  type Thing,
  type Threat,
  TICKS_PER_SECOND,
  type Vec3,
  type Wave,
  WAVE_COUNT,
  type Weather,
  type Wheels,
} from "../../scene/mod.ts";
import {
  converted,
  exact,
  type Field,
  flag,
  list,
  moving,
  nullable,
  oneOf,
  optional,
  steady,
  struct,
  text,
  vector,
  whole,
} from "./fields.ts";
import { HEIST } from "./heist_layout.ts";
import { SMASH } from "./smash_layout.ts";

export const TICKS_PER_SAMPLE = 3;
const TICKS_PER_CHUNK = 300;
/** Four hours. */
export const MOST_TICKS = 4 * 3600 * TICKS_PER_SECOND;

const MOST = {
  count: 255,
  things: 1024,
  parts: 16,
  clips: 8,
  lanterns: 64,
  threats: 8,
  nextGates: 8,
  eventsInATick: 256,
  wind: 60,
  lightningMetres: 10_000,
};

const clock = moving(TICKS_PER_SECOND);
/** The HUD draws a mark for each of some counts, so a file may not claim millions. */
const count = converted<number, number>(
  whole,
  (n) => n,
  (n) => clamp(Math.round(n), 0, MOST.count),
);
const share = steady(32);
const colour = vector<Colour>(3, steady(255));
const roughPlace = vector<Vec3>(3, steady(16));

function rotation(part: Field<number>): Field<Quat> {
  return converted(vector<Quat>(4, part), (turn) => turn, (turn): Quat => {
    const length = Math.hypot(...turn);
    return length ? turn.map((value) => value / length) as Quat : [0, 0, 0, 1];
  });
}

const part = struct<Part>({
  model: text,
  socket: text,
  rotation: rotation(steady(256)),
  lift: optional(steady(128)),
});
const clip = struct<Clip>({ name: text, turns: moving(256), weight: steady(64) });

function body(stepsPerMetre: number, rotationSteps: number): Field<Body> {
  return struct<Body>({
    model: text,
    position: vector<Vec3>(3, moving(stepsPerMetre)),
    rotation: rotation(moving(rotationSteps)),
    parts: list(part, MOST.parts),
    pose: optional(list(clip, MOST.clips)),
  });
}

const racer = struct<Racer>({
  name: text,
  colour,
  // Finest of all, because a camera may ride on it.
  body: body(256, 2048),
  motion: struct<Motion>({
    velocity: vector<Vec3>(3, steady(8)),
    throttle: share,
    wetness: share,
    drift: whole,
    boost: steady(128),
    boostLevel: count,
    boosting: flag,
    slipstream: share,
    immune: flag,
    teleports: whole,
    wheels: optional(
      struct<Wheels>({
        gear: whole,
        revs: steady(64),
        isBraking: flag,
        contact: share,
        skid: share,
        ground: oneOf(...GROUND_NAMES),
      }),
    ),
    statureMetres: optional(steady(64)),
  }),
  standing: struct<Standing>({
    place: count,
    status: oneOf("unfinished", "racing", "finished", "disqualified", "eliminated", "caught"),
    lap: count,
    time: nullable(exact),
    lastLapSeconds: nullable(exact),
    bestLapSeconds: nullable(exact),
    missedGates: count,
    penaltySeconds: clock,
    nextGates: list(count, MOST.nextGates),
    warning: oneOf(null, "wrong-way", "off-course"),
  }),
  item: nullable(struct({ name: text, count })),
  threats: list(
    struct<Threat>({ name: text, position: roughPlace, seconds: steady(20) }),
    MOST.threats,
  ),
});

const thing = struct<Thing>({
  id: whole,
  body: body(64, 256),
  scale: steady(64, 1),
  velocity: vector<Vec3>(3, steady(2)),
  paint: colour,
  opacity: steady(64, 1),
  trail: oneOf(null, "smoke", "sparkle", "column"),
  marker: nullable(text),
  onlyFor: optional(count),
});

const lantern = struct<Lantern>({
  id: whole,
  position: vector<Vec3>(3, moving(64)),
  aheadX: moving(512),
  aheadZ: moving(512),
  leastCosine: steady(512),
  metres: steady(32),
  alarm: share,
});

const wave = struct<Wave>({
  heightMetres: exact,
  turnsPerMetreX: exact,
  turnsPerMetreZ: exact,
  turnsPerSecond: exact,
  phaseTurns: exact,
});

const surge = struct<Surge>({
  id: whole,
  x: moving(256),
  z: moving(256),
  aheadX: moving(4096),
  aheadZ: moving(4096),
  halfLengthMetres: moving(256),
  halfWidthMetres: moving(256),
  heightMetres: moving(256),
});

/** A replay from before there was weather was raced on a fine noon. */
function weatherNumber(name: keyof Weather, steps = 512, least = 0, most = 1): Field<number> {
  return converted(steady(steps, FINE_NOON[name]), (n) => n, (n) => clamp(n, least, most));
}

const weather = struct<Weather>({
  hour: weatherNumber("hour", 8192, 0, 24),
  cloud: weatherNumber("cloud"),
  rain: weatherNumber("rain"),
  snow: weatherNumber("snow"),
  storm: weatherNumber("storm"),
  wetness: weatherNumber("wetness"),
  snowCover: weatherNumber("snowCover"),
  rainbow: weatherNumber("rainbow"),
  windX: weatherNumber("windX", 32, -MOST.wind, MOST.wind),
  windZ: weatherNumber("windZ", 32, -MOST.wind, MOST.wind),
  lightning: weatherNumber("lightning"),
  lightningHeading: weatherNumber("lightningHeading", 1, 0, 360),
  lightningMetres: weatherNumber("lightningMetres", 1, 0, MOST.lightningMetres),
});

/** One for each sample. */
const SCENE = struct<Scene>({
  seconds: clock,
  raceSeconds: clock,
  phase: oneOf("racing", "countdown", "over"),
  secondsLeft: nullable(clock),
  secondsToDrop: nullable(clock),
  laps: count,
  missedGateLimit: count,
  sea: struct<Sea>({
    waves: list(wave, WAVE_COUNT),
    surges: list(surge, MOST_SURGES, ({ id }) => id),
    openDepthMetres: exact,
    shoreShare: exact,
  }),
  weather,
  racers: list(racer, MOST_RACERS),
  things: list(thing, MOST.things, ({ id }) => id),
  lanterns: optional(list(lantern, MOST.lanterns, ({ id }) => id)),
  clouds: optional(
    list(struct<Cloud>({ position: roughPlace, metres: steady(32) }), MOST.lanterns),
  ),
  smash: optional(SMASH),
  heist: optional(HEIST),
});

/** One for each tick. */
const EVENTS = list(
  struct<Omit<GameEvent, "tick">>({
    kind: text as Field<GameEvent["kind"]>,
    seat: whole,
    position: roughPlace,
    amount: steady(1_000_000),
  }),
  MOST.eventsInATick,
);

/** One for each tick, with the players in the order of their seats. */
const COMMANDS = list(
  struct<Command>({
    moveX: whole,
    moveY: whole,
    aimX: whole,
    aimY: whole,
    throttle: whole,
    brake: whole,
    buttons: whole,
  }),
  MOST_RACERS,
);

/** A run of values in chunks named `name/0`, `name/1` and so on. The first value is tick 0's. */
export interface Stream<T> {
  name: string;
  field: Field<T>;
  perChunk: number;
}

export const STREAMS = {
  samples: { name: "samples", field: SCENE, perChunk: TICKS_PER_CHUNK / TICKS_PER_SAMPLE },
  events: { name: "events", field: EVENTS, perChunk: TICKS_PER_CHUNK },
  commands: { name: "commands", field: COMMANDS, perChunk: TICKS_PER_CHUNK },
};
