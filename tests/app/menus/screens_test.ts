// The menus that are not on the way to a race.

import assert from "node:assert/strict";
import config from "../../../deno.json" with { type: "json" };
import { PauseMenu } from "../../../src/app/menus/pause_menu.ts";
import { RecordBook, ReplayShelf } from "../../../src/app/storage/mod.ts";
import { RULES_VERSION } from "../../../src/game/mod.ts";
import { key, plug, unplug } from "../../input/sofa.ts";
import { Lounge } from "./lounge.ts";

async function pause(lounge) {
  const done = [], deeds = { leaveLabel: "Leave" };
  for (const name of ["resume", "restart", "saveReplay", "leave"]) {
    deeds[name] = () => done.push(`${name} under ${lounge.screen}`);
  }
  await lounge.show(new PauseMenu(lounge.app, deeds));
  return done;
}

Deno.test("the pause menu closes before it does what was asked, by shortcut or by row", async () => {
  await using lounge = await Lounge.open(1);
  const ways = [
    ["resume", () => lounge.keys("Escape")],
    ["resume", () => lounge.pad(1, "start")],
    ["resume", () => lounge.pad(1, "a")],
    ["restart", () => lounge.keys("KeyR")],
    ["restart", () => lounge.pad(1, "down", "a")],
    ["leave", () => lounge.keys("KeyQ")],
    ["leave", () => lounge.click("Leave")],
  ];
  for (const [deed, way] of ways) {
    const done = await pause(lounge);
    await way();
    assert.deepEqual(done, [`${deed} under TitleMenu`]);
  }
  const done = await pause(lounge);
  await lounge.pad(1, "down", "down", "a", "a");
  assert.deepEqual(done, ["saveReplay under PauseMenu"]);
});

Deno.test("a throttle that is held into a pause does not move the focus", async () => {
  await using lounge = await Lounge.open();
  await lounge.frame(key("ArrowUp"));
  const done = await pause(lounge);
  await lounge.wait(0.5);
  await lounge.keys("Enter");
  assert.deepEqual(done, ["resume under TitleMenu"]);
});

Deno.test("a friend who drives on into a pause does not resume, restart or leave", async () => {
  await using lounge = await Lounge.open(2);
  lounge.app.controls.seats.fill(2);
  const done = await pause(lounge);
  await lounge.pad(2, "x", "a", "b", "back");
  assert.deepEqual(done, []);
  await lounge.wait(1);
  await lounge.pad(2, "x");
  assert.deepEqual(done, ["restart under TitleMenu"]);
  const again = await pause(lounge);
  await lounge.keys("Escape");
  assert.deepEqual(again, ["resume under TitleMenu"]);
});

Deno.test("the pause menu names whoever has lost their pad, until it is back", async () => {
  await using lounge = await Lounge.open(2);
  lounge.app.controls.seats.fill(2);
  ["Ada", "Bo"].forEach((name, index) => lounge.players[index].profile = name);
  await lounge.frame(unplug(2));
  await pause(lounge);
  assert.deepEqual(["Ada", "Bo", "a bot takes over"].map((words) => lounge.says(words)), [
    false,
    true,
    true,
  ]);
  await lounge.frame(plug(3, { type: "ps5", serial: "1" }));
  assert.deepEqual(["Unplugged", "Throttle"].map((words) => lounge.says(words)), [false, true]);
});

Deno.test("a menu stops asking for frames once it has settled", async () => {
  await using lounge = await Lounge.open();
  const wantsFrame = async () => {
    lounge.app.isStale = false;
    await lounge.frame();
    return lounge.app.isStale;
  };
  await lounge.keys("Enter");
  assert.equal(await wantsFrame(), true);
  await lounge.wait(1);
  assert.equal(await wantsFrame(), false);
});

Deno.test("a damaged replay gives a message, and is deleted only after asking", async () => {
  await using lounge = await Lounge.open(1);
  const shelf = new ReplayShelf();
  await shelf.keep(new Uint8Array(64), "Photo finish");
  await lounge.click("Replays");
  await lounge.pad(1, "a");
  assert.ok(lounge.says("That did not work"));
  await lounge.pad(1, "a", "y", "a");
  assert.equal(shelf.list().length, 1);
  await lounge.pad(1, "y", "right", "a");
  assert.deepEqual(shelf.list(), []);
  assert.ok(lounge.says("No replays yet"));
});

Deno.test("highscores are browsed by course and event, with earlier rules kept apart", async () => {
  await using lounge = await Lounge.open(1);
  const add = (course, mode, name, rules = RULES_VERSION) =>
    new RecordBook().add({ course, playHash: "f00d", mode, laps: 3 }, [
      { name, vehicle: "wasp", seconds: 95.25, date: "2027-01-04", rules },
    ]);
  await add("coral-bay", "race", "Ada");
  await add("coral-bay", "race", "Old", RULES_VERSION - 1);
  await add("pond", "constructor", "Bo");
  await lounge.click("Highscores");
  const shown = () => ["Ada", "Old", "earlier version", "Bo"].filter((words) => lounge.says(words));
  assert.deepEqual(shown(), ["Ada"]);
  assert.ok(lounge.says("1:35.250"));
  await lounge.pad(1, "down", "right");
  assert.deepEqual(shown(), ["Old", "earlier version"]);
  await lounge.pad(1, "up", "right");
  assert.deepEqual(shown(), ["Bo"]);
});

Deno.test("the credits name every library", async () => {
  await using lounge = await Lounge.open(1);
  await lounge.click("Credits");
  const seen = new Set();
  for (let row = 0; row < 40; row++) {
    for (const { text } of lounge.lines) seen.add(text);
    await lounge.pad(1, "down");
  }
  const libraries = Object.keys(config.imports).filter((name) => !name.startsWith("@types/"));
  assert.deepEqual(libraries.filter((name) => !seen.has(name)), []);
});

Deno.test("Esc at the title asks before it quits", async () => {
  await using lounge = await Lounge.open();
  await lounge.keys("Escape", "Escape", "Escape", "Enter");
  assert.ok(lounge.says("Play"));
  await lounge.keys("Escape", "ArrowRight", "Enter");
  assert.equal(lounge.screen, undefined);
});

Deno.test("the pause menu lists the controls of a boat, a car or a thief, as is fitting", async () => {
  await using lounge = await Lounge.open();
  const listed = async (motion, rest = {}, lacks = {}) => {
    const scene = { racers: [{ motion }], ...rest };
    await lounge.show(new PauseMenu(lounge.app, { scene, ...lacks, leaveLabel: "Leave" }));
    return ["drift", "Handbrake", "gear", "Sneak"].filter((words) => lounge.says(words));
  };
  assert.deepEqual(await listed({}), ["drift"]);
  assert.deepEqual(await listed({ wheels: {} }), ["drift", "gear"]);
  assert.deepEqual(await listed({ wheels: {} }, { smash: {} }), ["Handbrake", "gear"]);
  assert.deepEqual(await listed({}, { heist: {} }), ["Sneak"]);
  assert.ok(lounge.says("power-up"));
  const lacks = { lacksPowerUps: true, lacksManualGears: true };
  assert.deepEqual(await listed({ wheels: {} }, {}, lacks), ["drift"]);
  assert.ok(!lounge.says("power-up") && !lounge.says("backwards"));
});
