// Turns a command's options into a programme of matches.

import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Course } from "../course/mod.ts";
import { botSeats, goingOf, ITEM_NAMES, loadModes, type Seat } from "../game/mod.ts";
import {
  type Choices,
  type Contestant,
  FORMATS,
  type Programme,
  programmeFor,
  Replay,
  replayFileNames,
  seedFor,
  USUAL_CHOICES,
} from "../match/mod.ts";
import { Failure } from "../scene/mod.ts";
import { UsageError } from "./errors.ts";
import type { MatchOptions, PlayerOptions } from "./options.ts";
import { chooseVenue } from "./venue.ts";

type PlanOptions = MatchOptions & Partial<PlayerOptions>;

/** `players` are counted towards the racers. */
export async function planChoices(
  options: PlanOptions,
  players: number,
): Promise<{ choices: Choices; course: Course; ghost?: Replay; rival?: Replay }> {
  const { skill, record, without = [] } = options;
  // What is wrong with the options is said before any file is read, if the mode is known by then.
  const known = options.mode ?? (options.course || options.ghost ? undefined : "race");
  if (known) refuseClashes(options, known, players);
  if (record) refuseUnwritable(record);
  const [ghost, rival] = [options.ghost, options.rival].map((file) =>
    file === undefined ? undefined : Replay.open(file)
  );
  const conditions = chooseConditions(options, ghost, rival);
  const { mode, course } = await chooseVenue(options, ghost, rival);
  if (mode !== known) refuseClashes(options, mode, players);
  await loadModes(course.modes);

  const laps = options.laps ?? ghost?.setup.laps ?? FORMATS[mode].usualLaps ?? 1;
  const items = ITEM_NAMES.filter((item) => options.items !== "off" && !without.includes(item));
  // A lobby may go on to a mode that has bots.
  const racers = FORMATS[mode].hasBots
    ? players + botsIn(options, mode, players)
    : USUAL_CHOICES.racers;
  const choices = { mode, course: course.name, racers, skill, laps, items, ...conditions };
  return { choices, course, ghost, rival };
}

export async function planProgramme(
  options: PlanOptions,
  players: Contestant[] = [],
): Promise<{ programme: Programme; ghost?: Replay }> {
  const { choices, course, ghost, rival } = await planChoices(options, players.length);
  // A thief's ghost would walk through the light of any patrols but its own.
  const ghostsSeed = FORMATS[choices.mode].isOnFoot ? ghost?.setup.seed : undefined;
  const { record, seed = ghostsSeed ?? seedFor(choices.mode) } = options;
  const entrants = rival ? [...players, rivalSeat(rival, players)] : [...players];
  // Where no bots fill the places, the one that `simulate` runs is entered like a player.
  if (!FORMATS[choices.mode].hasBots && players.length === 0) {
    entrants.push(...botSeats(1, choices.skill, seed));
  }
  const programme = programmeFor(choices, course, entrants, seed);

  const replayFiles = record ? replayFileNames(record, programme.isCup) : undefined;
  const heats = (seed: number) =>
    programme.heats(seed).map((heat) => ({ ...heat, replayFile: replayFiles?.next().value }));
  return { programme: { ...programme, heats }, ghost };
}

function botsIn({ bots }: PlanOptions, mode: Choices["mode"], players: number): number {
  return bots ?? Math.max(0, FORMATS[mode].racers.usual - players);
}

function refuseClashes(options: PlanOptions, mode: Choices["mode"], players: number): void {
  const { items, without, ghost, rival, record, laps, reverse, team } = options;
  const {
    noun,
    hasBots,
    hasGhost,
    hasTeams,
    isOnFoot,
    powerUps,
    usualLaps,
    racers: { fewest, most },
  } = FORMATS[mode];
  const bots = botsIn(options, mode, players), racers = players + bots;
  const subject = noun[0].toUpperCase() + noun.slice(1);
  const clashes: [unknown, string][] = [
    [players > most, `${subject} is for at most ${most} players. Lower --players.`],
    [!hasBots && bots > 0 && racers > 1, `${subject} has no bots. Leave out --bots.`],
    [racers > most, `${subject} has at most ${most} racers. Lower --bots.`],
    [racers < fewest, `${subject} needs ${fewest} racers or more. Raise --bots.`],
    [!hasTeams && team, `${subject} has no teams. Leave out --team.`],
    [
      powerUps === "fixed" && items === "on",
      `${subject} has no crates of power-ups. Leave out --items.`,
    ],
    [powerUps === "switched" && without, `${subject} has all its power-ups or none. Use --items.`],
    [!usualLaps && (laps || reverse), `${subject} has no laps. Leave out --laps and --reverse.`],
    [isOnFoot && options.time, `${subject} is always at night. Leave out --time.`],
    [!usualLaps && rival, `${subject} has no line for a rival to follow. Leave out --rival.`],
    [
      !hasGhost && ghost,
      "A ghost is for a time trial, a rally or a heist. To race a replay, use --rival.",
    ],
    [!hasBots && rival, `${subject} is driven alone. To chase a replay, use --ghost.`],
    [mode === "cup" && rival, "A rival knows only one course, so it cannot race a cup."],
    [bots === 0 && rival, "A rival is one of the bots. Give --bots 1 or more."],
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
  if (
    raced && weather &&
    goingOf(weather, ghost.course.kind) !== goingOf(raced.weather, ghost.course.kind)
  ) {
    throw new UsageError(
      `That ghost's weather was ${raced.weather}, which races differently. Leave out --weather.`,
    );
  }
  return {
    weather: weather ?? raced?.weather ?? "usual",
    time: time ?? raced?.time ?? "usual",
    direction,
  };
}

function rivalSeat(replay: Replay, players: Seat[]): Seat {
  const { name, vehicle } = replay.setup.seats[replay.heroSeat];
  const isTaken = players.some((player) => player.name === name);
  return {
    name: isTaken ? `${name} (rival)` : name,
    vehicle,
    driver: "expert",
    line: replay.lineOf(replay.heroSeat),
  };
}
