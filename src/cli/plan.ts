// Turns a command's options into a programme of races.

import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, extname } from "node:path";
import { builtInCourses, type Course, findCourse, loadCourse } from "../course/mod.ts";
import { BOAT_NAMES, botSeats, ITEM_NAMES, type Seat } from "../game/mod.ts";
import { type Programme, Replay } from "../match/mod.ts";
import { Failure } from "../scene/mod.ts";
import { UsageError } from "./errors.ts";
import { LARGEST_SEED, type MatchOptions, type PlayerOptions } from "./options.ts";

const USUAL = { course: "coral-bay", racers: 8, laps: 3 };
const CUP_RACES = 4;

export function planProgramme(
  options: MatchOptions & Partial<PlayerOptions>,
): { programme: Programme; ghost?: Replay } {
  const { name, vehicle, skill, record, without = [] } = options;
  const {
    mode = options.ghost ? "trial" : "race",
    seed = Math.floor(Math.random() * LARGEST_SEED),
  } = options;
  const players: Seat[] = name && vehicle ? [{ name, vehicle, driver: "player" }] : [];
  const bots = options.bots ?? (mode === "trial" ? 1 : USUAL.racers) - players.length;
  refuseClashes({ ...options, mode, bots }, players.length + bots);
  if (record) refuseUnwritable(record);

  const [ghost, rival] = [options.ghost, options.rival].map((file) =>
    file === undefined ? undefined : Replay.open(file)
  );
  const first = chooseCourse(options, ghost ?? rival);
  const courses = mode === "cup" ? cupCourses(first) : [first];
  const laps = options.laps ?? ghost?.setup.laps ?? USUAL.laps;
  const hasItems = mode !== "trial" && options.items !== "off";
  const items = hasItems ? ITEM_NAMES.filter((item) => !without.includes(item)) : [];
  const named = rival ? [...players, rivalSeat(rival, players)] : players;

  const replayFiles = record ? fileNames(record, mode === "cup") : undefined;
  const heats = (seed: number) => {
    const seats = [...named, ...botSeats(bots - (rival ? 1 : 0), skill, seed, named)];
    return courses.map((course, index) => ({
      course,
      setup: {
        mode: mode === "cup" ? "race" as const : mode,
        course: course.name,
        seed: (seed + index) >>> 0,
        laps,
        items,
        seats,
      },
      replayFile: replayFiles?.next().value,
    }));
  };
  return { programme: { isCup: mode === "cup", seed, heats }, ghost };
}

function refuseClashes(options: MatchOptions & Partial<PlayerOptions>, racers: number): void {
  const { mode, bots, items, ghost, rival, record } = options;
  const clashes: [unknown, string][] = [
    [mode === "trial" && racers > 1, "A time trial is driven alone. Leave out --bots."],
    [mode === "trial" && items === "on", "A time trial has no power-ups. Leave out --items."],
    [mode !== "trial" && ghost, "A ghost is for a time trial. To race a replay, use --rival."],
    [mode === "trial" && rival, "A time trial is driven alone. To chase a replay, use --ghost."],
    [mode === "cup" && rival, "A rival knows only one course, so it cannot race a cup."],
    [bots === 0 && rival, "A rival is one of the bots. Give --bots 1 or more."],
    [mode === "elimination" && racers < 3, "Elimination needs three racers or more. Raise --bots."],
    [record === "", "Give --record a file's name."],
  ];
  const clash = clashes.find(([applies]) => applies);
  if (clash) throw new UsageError(clash[1]);
}

/** Better to say so now than after the race. */
function refuseUnwritable(file: string): void {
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

/** A replay brings its own course, and can be raced on no other. */
function chooseCourse({ course: name }: MatchOptions, replay?: Replay): Course {
  if (name === undefined && replay) return replay.course;
  const folder = findCourse(name ?? USUAL.course);
  if (!folder) {
    const names = builtInCourses().join(", ");
    throw new UsageError(
      `There is no course "${name}". Choose from ${names}, or give a course's folder.`,
    );
  }
  const course = loadCourse(folder);
  if (!replay || replay.playHash === course.playHash) return course;
  throw new UsageError(
    `That replay was not raced on this ${course.name}. Leave out --course to use the replay's own.`,
  );
}

/** The chosen course and then the built-in ones, round and round. */
function cupCourses(first: Course): Course[] {
  const others = builtInCourses().filter((name) => name !== first.name).slice(0, CUP_RACES - 1);
  const round = [first, ...others.map((name) => loadCourse(findCourse(name)!))];
  return Array.from({ length: CUP_RACES }, (_, index) => round[index % round.length]);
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

/** One for each race. The numbered ones were not asked for by name, so they replace nothing. */
function* fileNames(file: string, numbersAll: boolean): Generator<string, never> {
  if (!numbersAll) yield file;
  const extension = extname(file);
  for (let number = numbersAll ? 1 : 2;; number++) {
    const name = `${file.slice(0, file.length - extension.length)}-${number}${extension}`;
    if (!existsSync(name)) yield name;
  }
}
