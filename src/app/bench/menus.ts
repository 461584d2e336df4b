// How long each menu takes to open, over the title's backdrop.

import type { Course } from "../../course/mod.ts";
import { USUAL_CHOICES } from "../../match/mod.ts";
import type { App } from "../app.ts";
import { seatAll } from "../entrants.ts";
import { CourseMenu } from "../menus/courses/course_menu.ts";
import { CreditsMenu } from "../menus/credits_menu.ts";
import { HighscoresMenu } from "../menus/highscores_menu.ts";
import { garageFor } from "../menus/join/garage.ts";
import { JoinMenu } from "../menus/join/join_menu.ts";
import { TitleMenu } from "../menus/mod.ts";
import { ModeMenu } from "../menus/mode_menu.ts";
import { settingsMenu } from "../menus/on_demand.ts";
import { OptionsMenu } from "../menus/options_menu.ts";
import { PauseMenu } from "../menus/pause_menu.ts";
import { PowerUpsMenu } from "../menus/power_ups_menu.ts";
import { ReplaysMenu } from "../menus/replays_menu.ts";
import type { Screen } from "../screen.ts";
import type { Stopwatch } from "./stopwatch.ts";
import type { TestBed } from "./test_bed.ts";

const nothing = () => {};
const step = () => ({ choices: structuredClone(USUAL_CHOICES), next: nothing });

/** The LAN's are left out, since they open sockets. */
export const MENUS: Record<string, (app: App) => Screen | Promise<Screen>> = {
  title: (app) => new TitleMenu(app, {}),
  mode: (app) => new ModeMenu(app, step()),
  players: (app) => new JoinMenu(app, garageFor(USUAL_CHOICES.mode), nothing),
  course: (app) => new CourseMenu(app, step()),
  options: (app) => new OptionsMenu(app, step()),
  "power-ups": (app) => new PowerUpsMenu(app, step().choices),
  pause: (app) => new PauseMenu(app, { resume: nothing, leave: nothing, leaveLabel: "Leave" }),
  highscores: (app) => new HighscoresMenu(app),
  replays: (app) => new ReplaysMenu(app),
  settings: settingsMenu,
  credits: (app) => new CreditsMenu(app),
};

/** Up to its first frame. The first time is usually the worst, since its code has never run. */
export async function timeMenu(
  watch: Stopwatch,
  bed: TestBed,
  name: string,
  course: Course,
): Promise<void> {
  const { app } = bed;
  await app.display.load(course);
  seatAll(app.controls.seats, ["Player 1"]);
  await bed.show({ world: app.backdrop, listen: nothing, draw: nothing });
  while (watch.wantsMore) {
    await bed.frame();
    await watch.timeWaiting(async () => bed.show(await MENUS[name](app)));
    await bed.close(app.screens.top);
  }
}
