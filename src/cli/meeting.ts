// What `host` and `join` both do once they know where the game is.

import { dataFolder, replaceFile, seatFor } from "../app/mod.ts";
import { NO_ASSISTS } from "../game/mod.ts";
import {
  type Contestant,
  type LanResult,
  type Meeting,
  replayFileNames,
  runHeadless,
} from "../match/mod.ts";
import { Failure } from "../scene/mod.ts";
import { ExitStatus } from "./errors.ts";
import type { JoinOptions } from "./lan.ts";
import { launchWith } from "./launch.ts";
import { print, printResult } from "./output.ts";
import { playerSeats } from "./players.ts";
import { writeError } from "./terminal.ts";

export async function attend(
  given: JoinOptions,
  targetFor: (players: Contestant[]) => Meeting["target"] | Promise<Meeting["target"]>,
): Promise<void> {
  const options = { ...given, autopilot: given.autopilot || given.headless };
  const launch = options.headless ? undefined : launchWith(options);
  const seats = playerSeats(options, launch?.settings.values.profiles.map(seatFor));
  const meeting = meetingFor(options, seats, await targetFor(seats));
  const { result, hasLostReplay } = launch
    ? await (await import("../app/mod.ts")).meet(launch, meeting)
    : await meetHeadless(options, meeting);
  if (result) printResult(options, result);
  else if (options.json) print(options, null, []);
  if (hasLostReplay) Deno.exitCode = ExitStatus.failed;
}

function meetingFor(options: JoinOptions, seats: Contestant[], target: Meeting["target"]): Meeting {
  const { port, bind, code, record, autopilot = false, json: quitAtEnd = false } = options;
  const players = seats.map(({ name, vehicle, car, team, assists = NO_ASSISTS }) => (
    { name, vehicle, car, team, assists, isReady: true }
  ));
  let files: Generator<string, never> | undefined;
  return {
    target,
    options: { port, bind, code, folder: dataFolder(), players, autopilot },
    quitAtEnd,
    replayFileFor: ({ cup }) => record && (files ??= replayFileNames(record, !!cup)).next().value,
  };
}

async function meetHeadless(
  options: JoinOptions,
  meeting: Meeting,
): Promise<{ result?: LanResult; hasLostReplay: boolean }> {
  let hasLostReplay = false;
  const result = await runHeadless(meeting, {
    quitAfter: options.quitAfter,
    // Every name in it has been checked to be plain text.
    say: (progress) => console.error("%s", progress),
    onResult: (result) => printResult(options, result),
    saveReplay: (file, bytes) =>
      replaceFile(file, bytes).catch((error) => {
        if (!(error instanceof Failure)) throw error;
        hasLostReplay = true;
        writeError(error.message);
      }),
  });
  return { result, hasLostReplay };
}
