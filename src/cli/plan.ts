// Turns a command's options into a programme of races.

import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { builtInCourses, type Course, findCourse, loadCourse } from "../course/mod.ts";
import { BOAT_NAMES, botSeats, ITEM_NAMES, MOST_RACERS, seaOf, type Seat } from "../game/mod.ts";
import {
  type Choices,
  FEWEST_IN_ELIMINATION,
  type Programme,
  programmeFor,
  randomSeed,
  Replay,
  replayFileNames,
  USUAL_CHOICES,
} from "../match/mod.ts";
import { Failure, MOST_PLAYERS, nameKey } from "../scene/mod.ts";
import { UsageError } from "./errors.ts";
import type { MatchOptions, PlayerOptions } from "./options.ts";

type PlanOptions = MatchOptions & Partial<PlayerOptions>;

/** A name that has a profile brings its boat and its assists. */
export function playerSeats(
  { name: names = [], vehicle: vehicles = [], players, autopilot }: Partial<PlayerOptions>,
  profiles: Seat[] = [],
): Seat[] {
  const named = Math.max(1, names.length, vehicles.length);
  const count = players ?? Math.min(named, MOST_PLAYERS);
  if (named > count) throw new UsageError("There are more names or vehicles than --players.");
  const seats = Array.from({ length: count }, (_, index): Seat => {
    const name = names[index] ?? (count === 1 ? "You" : `Player ${index + 1}`);
    const profile = profiles.find((profile) => nameKey(profile.name) === nameKey(name));
    const usual: Seat = { name, vehicle: vehicles.at(-1) ?? BOAT_NAMES[0], driver: "player" };
    const seat = profile && !autopilot ? profile : usual;
    return { ...seat, vehicle: vehicles[index] ?? seat.vehicle };
  });
  if (new Set(seats.map(({ name }) => nameKey(name))).size === count) return seats;
  throw new UsageError("Two players have the same name. Give each a --name of their own.");
}

/** `players` are counted towards the racers. */
export function planChoices(
  options: PlanOptions,
  players: number,
): { choices: Choices; course: Course; ghost?: Replay; rival?: Replay } {
  const { skill, record, without = [], mode = options.ghost ? "trial" : "race" } = options;
  const bots = options.bots ?? Math.max(0, (mode === "trial" ? 1 : USUAL_CHOICES.racers) - players);
  refuseClashes({ ...options, mode, bots }, players);
  if (record) refuseUnwritable(record);

  const [ghost, rival] = [options.ghost, options.rival].map((file) =>
    file === undefined ? undefined : Replay.open(file)
  );
  const conditions = chooseConditions(options, ghost, rival);
  const course = chooseCourse(options, ghost ?? rival);
  const laps = options.laps ?? ghost?.setup.laps ?? USUAL_CHOICES.laps;
  const items = ITEM_NAMES.filter((item) => options.items !== "off" && !without.includes(item));
  const racers = players + bots;
  const choices = { mode, course: course.name, racers, skill, laps, items, ...conditions };
  return { choices, course, ghost, rival };
}

export function planProgramme(
  options: PlanOptions,
  players: Seat[] = [],
): { programme: Programme; ghost?: Replay } {
  const { record, seed = randomSeed() } = options;
  const { choices, course, ghost, rival } = planChoices(options, players.length);
  const entrants = rival ? [...players, rivalSeat(rival, players)] : [...players];
  // A time trial takes no bots, so the one that `simulate` runs is entered like a player.
  if (choices.mode === "trial" && players.length === 0) {
    entrants.push(...botSeats(1, choices.skill, seed));
  }
  const programme = programmeFor(choices, course, entrants, seed);

  const replayFiles = record ? replayFileNames(record, programme.isCup) : undefined;
  const heats = (seed: number) =>
    programme.heats(seed).map((heat) => ({ ...heat, replayFile: replayFiles?.next().value }));
  return { programme: { ...programme, heats }, ghost };
}

function refuseClashes(options: PlanOptions, players: number): void {
  const { mode, bots = 0, items, ghost, rival, record } = options;
  const racers = players + bots;
  const clashes: [unknown, string][] = [
    [racers > MOST_RACERS, `A match has at most ${MOST_RACERS} racers. Lower --bots.`],
    [mode === "trial" && bots > 0 && racers > 1, "A time trial is driven alone. Leave out --bots."],
    [mode === "trial" && items === "on", "A time trial has no power-ups. Leave out --items."],
    [mode !== "trial" && ghost, "A ghost is for a time trial. To race a replay, use --rival."],
    [mode === "trial" && rival, "A time trial is driven alone. To chase a replay, use --ghost."],
    [mode === "cup" && rival, "A rival knows only one course, so it cannot race a cup."],
    [bots === 0 && rival, "A rival is one of the bots. Give --bots 1 or more."],
    [
      mode === "elimination" && racers < FEWEST_IN_ELIMINATION,
      "Elimination needs three racers or more. Raise --bots.",
    ],
    [record === "", "Give --record a file's name."],
  ];
  const clash = clashes.find(([applies]) => applies);
  if (clash) throw new UsageError(clash[1]);
}

/** Better to say so now than after the race. */
export function refuseUnwritable(file: string): void {
  const refuse = (cause: string) => {
    throw new Failure(`Cannot write ${file}: ${cause}. Choose another place for it.`);
  };
  // A trailing separator makes the whole path a folder's.
  const folder = dirname(`${file}.`);
  if (!isFolder(folder)) refuse("there is no such folder");
  if (isFolder(file)) refuse("it is a folder");
  try {
    accessSync(folder, constants.W_OK);
  } catch {
    refuse("its folder is read-only");
  }
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** A replay brings its direction. A ghost also brings its weather, to ride the same waves. */
function chooseConditions(
  { weather, time, reverse }: MatchOptions,
  ghost?: Replay,
  rival?: Replay,
): Pick<Choices, "weather" | "time" | "direction"> {
  const direction = (ghost ?? rival)?.conditions.direction ?? (reverse ? "reverse" : "forward");
  if (reverse && direction !== "reverse") {
    throw new UsageError("That replay was not raced in reverse. Leave out --reverse.");
  }
  const raced = ghost?.conditions;
  if (raced && weather && seaOf(weather) !== seaOf(raced.weather)) {
    throw new UsageError(
      `That ghost's weather was ${raced.weather}, which has other waves. Leave out --weather.`,
    );
  }
  return {
    weather: weather ?? raced?.weather ?? "usual",
    time: time ?? raced?.time ?? "usual",
    direction,
  };
}

/** A replay brings its own course, and can be raced on no other. */
function chooseCourse({ course: name }: MatchOptions, replay?: Replay): Course {
  if (name === undefined && replay) return replay.course;
  const folder = findCourse(name ?? USUAL_CHOICES.course);
  if (!folder) {
    const names = builtInCourses().join(", ");
    throw new UsageError(
      `There is no course "${name}". Choose from ${names}, or give a course's folder.`,
    );
  }
  const course = loadCourse(folder);
  if (!replay || replay.playHash === course.facing(replay.conditions.direction).playHash) {
    return course;
  }
  throw new UsageError(
    `That replay was not raced on this ${course.name}. Leave out --course to use the replay's own.`,
  );
}

function rivalSeat(replay: Replay, players: Seat[]): Seat {
  const { name, vehicle } = replay.setup.seats[replay.heroSeat];
  const isTaken = players.some((player) => player.name === name);
  return {
    name: isTaken ? `${name} (rival)` : name,
    vehicle: BOAT_NAMES.includes(vehicle) ? vehicle : BOAT_NAMES[0],
    driver: "expert",
    line: replay.lineOf(replay.heroSeat),
  };
}
