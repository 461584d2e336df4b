// What a window is opened for.

import { findCourse, loadCourse } from "../course/mod.ts";
import { LiveMatch, type ProgrammeResult, type Replay, USUAL_CHOICES } from "../match/mod.ts";
import type { Launch } from "./app.ts";
import { showInWindow } from "./frame_loop.ts";
import { type RaceOptions, RaceScreen } from "./screens/race_screen.ts";

export async function showMenus(
  launch: Launch,
  lan: { bind?: string; port?: number },
): Promise<void> {
  const { TitleMenu } = await import("./menus/mod.ts");
  await showInWindow(launch, async (app) => {
    await app.display.load(loadCourse(findCourse(USUAL_CHOICES.course)!));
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
    const { seats } = app.controls;
    seats.fill(names.length);
    for (const player of seats.players) player.profile = names[player.index];
    return RaceScreen.open(app, options);
  }, match);
  return { result, hasLostReplay: keeper.hasLostReplay };
}

export async function watch(launch: Launch, replay: Replay, quitAtEnd: boolean): Promise<void> {
  const { ReplayScreen } = await import("./screens/replay_screen.ts");
  await showInWindow(launch, (app) => ReplayScreen.open(app, replay, quitAtEnd));
}
