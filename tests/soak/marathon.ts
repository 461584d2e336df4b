// Plays round after round in one process, and prints a line of JSON after each: see soak_test.ts.
// Its argument is the minutes to go on for. With 0, it plays two brief rounds.

import { showInWindow } from "../../src/app/frame_loop.ts";
import { TitleMenu } from "../../src/app/menus/mod.ts";
import { SettingsStore } from "../../src/app/storage/mod.ts";
import { listCourses, openCourse } from "../../src/course/mod.ts";
import { WEATHERS } from "../../src/game/mod.ts";
import { isSuited, PLAYABLE_MODES, USUAL_CHOICES } from "../../src/match/mod.ts";
import { restartLean } from "../../src/memory/mod.ts";
import { MINIMUM_SIZE } from "../../src/window/mod.ts";
import { Census } from "./census.ts";
import { Visitor } from "./visitor.ts";

const HEAT_SECONDS = 12;
const FRAME_CAP = 10;
/** Every round ends with this, so that each is measured with the same things loaded. */
const LAST_MATCH = { mode: "trial", course: USUAL_CHOICES.course, isDirect: true };

restartLean();
const minutes = Number(Deno.args[0]);
const census = new Census();

/**
 * Every mode, on other courses and in other weather each time. The tiers and views stay the same,
 * since a software renderer keeps the most memory that it has ever needed.
 */
async function fullRound(visitor, round) {
  for (const [index, mode] of PLAYABLE_MODES.entries()) {
    const courses = listCourses().filter(({ modes }) => isSuited(mode, modes));
    const turn = round + index;
    await visitor.play({
      mode,
      course: mode === "race" ? `random:${round}` : courses[turn % courses.length].name,
      weather: WEATHERS[turn % WEATHERS.length],
      players: index % 3 === 1 ? 4 : 1,
      quality: mode === "trial" ? "high" : "low",
    }, mode === "trial" ? HEAT_SECONDS / 4 : HEAT_SECONDS);
  }
  await visitor.watchReplay(HEAT_SECONDS / 2);
  await visitor.browse();
  await visitor.play(LAST_MATCH, HEAT_SECONDS / 4);
}

async function briefRound(visitor, round) {
  if (round > 1) await visitor.play({ mode: "heist", course: "fish-quay", isDirect: true }, 0);
  await visitor.play(LAST_MATCH, 0);
}

async function soak(visitor) {
  const minutesGone = () => performance.now() / 60_000;
  for (let round = 1; round <= 2 || minutesGone() < minutes; round++) {
    await (minutes > 0 ? fullRound : briefRound)(visitor, round);
    const gpu = await census.take();
    console.log(JSON.stringify({ round, minutes: minutesGone(), ...Deno.memoryUsage(), gpu }));
  }
  visitor.quit();
}

const settings = new SettingsStore();
settings.values.display.renderScale = 1;
if (minutes > 0) settings.values.display.frameCap = FRAME_CAP;
await showInWindow(
  { options: { size: MINIMUM_SIZE }, settings, warn: console.error },
  async (app) => {
    await app.display.load(await openCourse(USUAL_CHOICES.course));
    const title = new TitleMenu(app, { bind: "127.0.0.1" });
    soak(new Visitor(app, title));
    return title;
  },
);
