// A heist in the real game: with a pad, with keys, and between two machines.

import { deepEqual, equal, ok } from "node:assert/strict";
import { join } from "node:path";
import { findCourse } from "../../src/course/mod.ts";
import { Replay } from "../../src/match/mod.ts";
import { assertOneResult, HEADLESS, spindrift } from "../lan/programs.ts";
import { Folder, Xvfb } from "../support/mod.ts";
import { Lan } from "../support/namespaces.ts";
import { Game, SIZE } from "./game.ts";
import "../support/all_modes.ts";

/** Fish Quay's first jetty, with a coin and the chest straight ahead, and a guard to the east. */
function shortLevel() {
  const read = (name) => Deno.readFileSync(join(findCourse("fish-quay"), name));
  const file = JSON.parse(new TextDecoder().decode(read("course.json")));
  file.scenery = file.scenery.filter(({ at: [x] }) => x < -36);
  file.heist = {
    start: { at: [-46, 5.5] },
    chest: { at: [-46, -4], heading: 180 },
    coins: [[-46, 1]],
    guards: [{ path: [{ at: [-42.5, 6], heading: 0 }], sight: 3 }],
  };
  return Folder.course(JSON.stringify(file), read("height.png"), "jetty");
}

Deno.test("a pad plays a heist to the chest, its replay verifies, and a retry has its ghost", async () => {
  using course = shortLevel();
  using data = new Folder();
  await using desktop = await Xvfb.start(SIZE);
  const options = ["--mode", "heist", "--course", course.path];
  await using game = new Game(desktop, options, {
    pad: true,
    hasLaps: false,
    env: { XDG_DATA_HOME: data.path },
  });
  const start = await game.shows("the start", ({ phase }) => phase === "racing");
  equal(start.model, "thief");
  await game.program.send("leftY -1");
  const end = await game.shows("the results", ({ records }) => records);
  deepEqual([end.status, end.things.includes("chest-open"), end.things.includes("coin")], [
    "finished",
    true,
    false,
  ]);
  await game.program.send("leftY 0");
  // It is deaf to a pad for a moment, in case that was still running.
  while (game.frames.at(-1).status === "finished") {
    await game.program.send("tap a");
    await game.showsMore(4);
  }
  ok(game.frames.every(({ page }) => page !== "records"), "one press tries again");
  const again = await game.shows("another attempt", ({ status }) => status === "racing");
  ok(again.things.includes("ghost") && again.things.includes("coin"));

  const replay = await game.program.waitFor("its replay", () => {
    try {
      return Replay.open(join(data.path, "spindrift/replays/last.spindrift"));
    } catch {
      return undefined;
    }
  });
  const [{ status, time }] = replay.verify().racers;
  deepEqual([status, time], ["finished", end.records.entries[0].seconds]);
  game.program.stop();
  await game.exitsCleanly();
});

Deno.test("keys walk a thief into a lantern's light, and a retry starts afresh", async () => {
  using course = shortLevel();
  await using desktop = await Xvfb.start(SIZE);
  await using game = new Game(desktop, ["--mode", "heist", "--course", course.path], {
    hasLaps: false,
  });
  const start = await game.shows("the start", ({ phase }) => phase === "racing");
  await desktop.xdotool("keydown", "Shift_L", "keydown", "Right");
  await game.shows("the catch", ({ status, x }) => status === "caught" && x > start.x);
  await desktop.xdotool("keyup", "Right", "keyup", "Shift_L");
  await game.shows("the results", ({ page }) => page);
  await desktop.xdotool("key", "Return");
  const again = await game.shows("another attempt", ({ status }) => status === "racing");
  deepEqual([again.x, again.z], [start.x, start.z]);
  await desktop.xdotool("keydown", "Up");
  await game.shows("a walk north", ({ x, z }) => z < start.z - 2 && x === start.x);
  game.program.stop();
  await game.exitsCleanly();
});

Deno.test("two machines play a heist together, and end with one hash", async () => {
  using course = shortLevel();
  await using lan = await Lan.start(2);
  await lan.lose(0.1);
  const hosting = ["host", "--mode", "heist", "--course", course.path, "--peers", "2"];
  await using host = spindrift(lan.hosts[0], [...hosting, "--json", ...HEADLESS]);
  await using guest = spindrift(lan.hosts[1], ["join", "--json", ...HEADLESS]);
  const { mode, racers } = await assertOneResult([host, guest]);
  deepEqual([mode, ...racers.map(({ status }) => status)], ["heist", "finished", "finished"]);
});
