// The measurements of a match or a replay in the window.

import { type Course, openCourse } from "../../course/mod.ts";
import { BOAT_NAMES } from "../../game/mod.ts";
import { FORMATS, Match, packReplay, programmeFor, Replay } from "../../match/mod.ts";
import { type Action, TICKS_PER_SECOND } from "../../scene/mod.ts";
import { seatAll } from "../entrants.ts";
import { RaceScreen } from "../screens/race_screen.ts";
import { ReplayScreen } from "../screens/replay_screen.ts";
import type { Shown } from "./plan.ts";
import { choicesFor, SEED, setupOfBots } from "./simulated.ts";
import type { Stopwatch } from "./stopwatch.ts";
import type { TestBed } from "./test_bed.ts";

/** Played before frames are timed, so that there are wakes and the cameras have settled. */
const RUN_UP_SECONDS = 1;
const REPLAY_SECONDS = 45;
/** As many go back as go forward, and all stay within the replay. */
const SEEKS_EACH_WAY = 6;

/** From `fromSeconds` into the match, and at the longest until it is over. */
export async function timeFrames(
  watch: Stopwatch,
  bed: TestBed,
  which: Shown,
  course: Course,
  fromSeconds: number,
): Promise<void> {
  const { view } = (await showMatch(bed, which, course)).world;
  bed.app.match.skipTo((fromSeconds - RUN_UP_SECONDS) * TICKS_PER_SECOND);
  do await bed.frame(); while (view.screen.scene.seconds < fromSeconds && !view.isOver);
  do await watch.timeWaiting(() => bed.frame()); while (watch.wantsMore && !view.isOver);
}

/** From the course's name to the match's first frame, with nothing left on the GPU beforehand. */
export async function timeLoading(watch: Stopwatch, bed: TestBed, which: Shown): Promise<void> {
  while (watch.wantsMore) {
    await bed.close();
    await bed.app.display.unload();
    await watch.timeWaiting(async () => showMatch(bed, which, await openCourse(which.course)));
  }
}

/** From the press to the frame that shows where it led. */
export async function timeSeeking(
  watch: Stopwatch,
  bed: TestBed,
  { mode }: Shown,
  course: Course,
): Promise<void> {
  const { app, app: { controls } } = bed;
  const setup = setupOfBots(mode, course, FORMATS[mode].racers.usual);
  const match = new Match(setup, course.track, undefined, { record: true });
  match.advanceTo(REPLAY_SECONDS);
  const replay = Replay.fromBytes(packReplay(match.recording(), course), "the bench's replay");
  const screen = await bed.show(await ReplayScreen.open(app, replay));
  for (let count = 0; watch.wantsMore; count++) {
    const action: Action = count % (2 * SEEKS_EACH_WAY) < SEEKS_EACH_WAY ? "next" : "previous";
    const presses = [{ action, device: controls.lastUsed, isRepeat: false }];
    await watch.timeWaiting(() => {
      screen.listen({ ...controls.handle([]), presses });
      return bed.frame();
    });
  }
}

async function showMatch(bed: TestBed, { mode, views }: Shown, course: Course) {
  const names = Array.from({ length: views }, (_, seat) => `Player ${seat + 1}`);
  const players = names.map((name) => ({
    name,
    vehicle: BOAT_NAMES[0],
    driver: "player" as const,
  }));
  const programme = programmeFor(choicesFor(mode), course, players, SEED);
  seatAll(bed.app.controls.seats, names);
  return await bed.show(await RaceScreen.open(bed.app, { programme, autopilot: true }));
}
