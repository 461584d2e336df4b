// What a window is opened for.

import { type Course, findCourse, loadCourse } from "../course/mod.ts";
import {
  enterGame,
  type LanResult,
  LiveMatch,
  type Meeting,
  type NetworkOptions,
  type ProgrammeResult,
  type Replay,
  USUAL_CHOICES,
} from "../match/mod.ts";
import { Failure } from "../scene/mod.ts";
import type { Launch } from "./app.ts";
import { seatAll } from "./entrants.ts";
import { showInWindow } from "./frame_loop.ts";
import { type RaceOptions, RaceScreen } from "./screens/race_screen.ts";

export async function showMenus(
  launch: Launch,
  lan: NetworkOptions,
): Promise<void> {
  const { TitleMenu } = await import("./menus/mod.ts");
  await showInWindow(launch, async (app) => {
    await app.display.load(usualCourse());
    return new TitleMenu(app, lan);
  });
}

/** `names` are the players'. Gives the last result, as it stood when they left. */
export async function race(
  launch: Launch,
  options: RaceOptions,
  names: string[],
): Promise<{ result: ProgrammeResult; hasLostReplay: boolean }> {
  using match = new LiveMatch();
  const { result, keeper } = await showInWindow(launch, (app) => {
    app.display.hasMenus = false;
    seatAll(app.controls.seats, names);
    return RaceScreen.open(app, options);
  }, match);
  return { result, hasLostReplay: keeper.hasLostReplay };
}

/** Gives the last match's result as it stood, unless there was no match. */
export async function meet(
  launch: Launch,
  meeting: Meeting,
): Promise<{ result?: LanResult; hasLostReplay: boolean }> {
  const { players, autopilot } = meeting.options;
  using match = new LiveMatch();
  const { LobbyMenu } = await import("./menus/lan/mod.ts");
  await using lan = await enterGame(match, meeting.target, meeting.options);
  let ending: string | undefined;
  const { result, keeper } = await showInWindow(launch, async (app) => {
    seatAll(app.controls.seats, players.map(({ name }) => name));
    app.isTimed = false;
    await app.display.load(lan.course ?? usualCourse());
    const onEnding = (reason: string) => ending = reason;
    return new LobbyMenu(app, lan, { ...meeting, players, autopilot, onEnding });
  }, match);
  if (ending) throw new Failure(ending);
  return { result, hasLostReplay: keeper.hasLostReplay };
}

export async function watch(launch: Launch, replay: Replay, quitAtEnd: boolean): Promise<void> {
  const { ReplayScreen } = await import("./screens/replay_screen.ts");
  await showInWindow(launch, (app) => {
    app.display.hasMenus = false;
    return ReplayScreen.open(app, replay, quitAtEnd);
  });
}

function usualCourse(): Course {
  return loadCourse(findCourse(USUAL_CHOICES.course)!);
}
