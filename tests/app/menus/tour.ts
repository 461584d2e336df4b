// A walk through every menu, with as much on each as it can hold. It stops at each with its name.

import { PauseMenu } from "../../../src/app/menus/pause_menu.ts";
import { RecordBook, ReplayShelf } from "../../../src/app/storage/mod.ts";
import { findCourse, loadCourse } from "../../../src/course/mod.ts";
import { RULES_VERSION } from "../../../src/game/mod.ts";
import { unplug } from "../../input/sofa.ts";

export const LONG_NAMES = [
  "W".repeat(24),
  "Щ".repeat(24),
  "Ångström Νικόλαος",
  "Al",
  "Zoë",
  "Иван",
];

/** The lounge has a pad for each player. */
export async function* tour(lounge, players, names = LONG_NAMES) {
  const pads = Array.from({ length: players }, (_, index) => index + 1);
  const { values } = lounge.app.settings;
  for (const name of names) lounge.app.settings.profile(name);
  values.last.names = pads.map((pad) => names[pad - 1] ?? `Player ${pad}`);
  if (players % 2 === 0) Object.assign(values.last.choices, { weather: "storm", time: "night" });
  if (players === 8) values.last.choices.direction = "reverse";

  yield "title";
  await lounge.pad(1, "down");
  yield "race again";
  await lounge.pad(1, "up", "a");
  yield "mode";
  await lounge.pad(1, "a");
  yield "nobody";
  for (const pad of pads) await lounge.pad(pad, "a", ...Array(pad - 1).fill("right"));
  yield "boats";

  const pages = [
    { open: ["up", "a", "up", "a", "a", "leftBumper"], close: ["b", "b", "b"] },
    { open: ["y", "down", "a", "down"], close: ["b"] },
    { open: ["a"], close: ["b"] },
    { open: ["up", "a"], close: ["b"] },
    { open: ["up", "a", "up", "up", "y"], close: ["b", "b"] },
  ];
  lounge.app.settings.profile("M".repeat(24));
  for (let shift = 0; shift < pages.length; shift += players) {
    const pageOf = (pad) => pages[(pad - 1 + shift) % pages.length];
    for (const pad of pads) await lounge.pad(pad, ...pageOf(pad).open);
    yield `cards ${shift}`;
    for (const pad of pads) await lounge.pad(pad, ...pageOf(pad).close);
  }

  await fillRecords(names);
  for (const pad of pads) await lounge.pad(pad, "a");
  await lounge.until(() => lounge.screen === "CourseMenu" && lounge.says("Gold"));
  yield "course";
  await lounge.pad(1, "a");
  yield "options";
  await lounge.pad(1, ...Array(5).fill("down"), "a");
  yield "power-ups";

  const title = lounge.app.screens.bottom;
  lounge.app.screens.returnTo(title);
  await lounge.frame();
  await lounge.click("Play");
  await lounge.pad(1, "a");
  yield "dozing";
  lounge.app.screens.returnTo(title);
  await lounge.frame();
  for (const name of names) await new ReplayShelf().keep(new Uint8Array(9), name.repeat(2));
  for (const label of ["Highscores", "Replays", "Credits", "Quit"]) {
    await lounge.click(label);
    yield label.toLowerCase();
    if (label === "Replays") {
      await lounge.pad(1, "a");
      yield "damaged";
      await lounge.pad(1, "b");
    }
    await lounge.pad(1, "b");
  }

  const deeds = { resume() {}, restart() {}, saveReplay() {}, leave() {}, leaveLabel: "Leave" };
  await lounge.show(new PauseMenu(lounge.app, deeds));
  yield "pause";
  await lounge.frame(...pads.map(unplug));
  yield "unplugged";
}

async function fillRecords(names) {
  const { name: course, playHash } = loadCourse(findCourse("coral-bay"));
  for (let place = 0; place < 10; place++) {
    await new RecordBook().add({ course, playHash, mode: "race", laps: 3 }, [{
      name: names[place % names.length],
      vehicle: "barracuda",
      seconds: 151.234 + 70 * place,
      date: "2027-01-04",
      rules: RULES_VERSION,
    }]);
  }
}
