// The two things that a window is opened for: racing, and watching a replay.

import { LiveMatch, type ProgrammeResult, type Replay } from "../match/mod.ts";
import { showInWindow, type WindowOptions } from "./frame_loop.ts";
import { Keeper } from "./keeper.ts";
import { type RaceOptions, RaceScreen } from "./screens/race_screen.ts";
import { ReplayScreen } from "./screens/replay_screen.ts";

/** Gives the last result, as it stood when the player left. */
export async function race(
  window: WindowOptions,
  options: RaceOptions,
): Promise<{ result: ProgrammeResult; hasLostReplay: boolean }> {
  using match = new LiveMatch();
  const keeper = new Keeper(options.programme.isCup, options.autopilot);
  const screen = await showInWindow(
    window,
    (display, controls) => RaceScreen.open(options, { match, keeper, display, controls }),
  );
  return { result: await screen.close(), hasLostReplay: keeper.hasLostReplay };
}

export async function watch(
  window: WindowOptions,
  replay: Replay,
  quitAtEnd: boolean,
): Promise<void> {
  const { course, models } = replay;
  await showInWindow(window, async (display, controls) => {
    await display.load(course, models);
    return new ReplayScreen(replay, display, controls, quitAtEnd);
  });
}
