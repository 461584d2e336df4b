// From the title to a race.

import assert from "node:assert/strict";
import { garageFor } from "../../../src/app/menus/join/garage.ts";
import { JoinMenu } from "../../../src/app/menus/join/join_menu.ts";
import { rename } from "../../../src/app/menus/join/roll.ts";
import { ModeMenu } from "../../../src/app/menus/mode_menu.ts";
import { RecordBook, recordKey } from "../../../src/app/storage/mod.ts";
import { loadCourse } from "../../../src/course/mod.ts";
import { ITEM_NAMES, RULES_VERSION } from "../../../src/game/mod.ts";
import { button, plug, tap, unplug } from "../../input/sofa.ts";
import { Folder } from "../../support/courses.ts";
import { Lounge } from "./lounge.ts";

const people = ([setup]) => setup.seats.filter(({ driver }) => driver === "player");
const names = (race) => people(race).map(({ name }) => name);

/** Each of those pads presses confirm five times a second. Gives the seconds until the race. */
async function mash(lounge, pads, mostSeconds = 15) {
  const from = lounge.seconds;
  await lounge.frame();
  while (lounge.screen !== "RaceScreen" && lounge.seconds - from < mostSeconds) {
    await lounge.frame(...pads.flatMap((pad) => tap(button("a", pad))));
    await lounge.wait(0.15);
  }
  return lounge.seconds - from;
}

async function atBoats(pads, joining = pads) {
  const lounge = await Lounge.open(pads);
  await lounge.keys("Enter", "Enter");
  for (let pad = 1; pad <= joining; pad++) await lounge.pad(pad, "a");
  return lounge;
}

Deno.test("four people who only mash confirm are racing within seconds", async () => {
  await using lounge = await Lounge.open(4);
  assert.ok(await mash(lounge, [1, 2, 3, 4]) < 4);
  assert.deepEqual(names(lounge.races[0]), ["Player 1", "Player 2", "Player 3", "Player 4"]);
  assert.equal(lounge.races[0][0].seats.length, 8);
  assert.equal(lounge.cues.at(-1), "start");
});

Deno.test("one player's mashing waits for a pad that might join, and then for its player", async () => {
  await using lounge = await Lounge.open(2);
  await mash(lounge, [1], 3);
  assert.ok(lounge.says("Anyone else?"));
  await lounge.pad(2, "a");
  await mash(lounge, [1], 8);
  assert.equal(lounge.screen, "JoinMenu");
  await lounge.pad(2, "right", "a");
  await mash(lounge, [1]);
  assert.deepEqual(people(lounge.races[0]).map(({ vehicle }) => vehicle), ["skipjack", "wasp"]);
});

Deno.test("a friend who is too late for the join screen brings it back", async () => {
  await using lounge = await atBoats(2, 1);
  await lounge.pad(1, "a");
  await lounge.wait(3.2);
  await lounge.pad(1, "a");
  assert.equal(lounge.screen, "OptionsMenu");
  await lounge.pad(2, "a");
  assert.deepEqual([lounge.screen, lounge.players.length], ["JoinMenu", 2]);
});

Deno.test("a mouse alone sets up a match, and its right button goes back", async () => {
  await using lounge = await Lounge.open();
  await lounge.click("Play");
  await lounge.click("Cup");
  await lounge.click("Press to join", 0, "right");
  for (const words of ["Elimination", "Press to join"]) await lounge.click(words);
  await lounge.click("Skipjack", -115);
  for (
    const words of ["Player 1", "New name", "B", "o", "OK", "Assists", "Steering assist", "Done"]
  ) {
    await lounge.click(words);
  }
  await lounge.click("Ready");
  await lounge.wait(1);
  for (const words of ["Smugglers' Reach", "Laps", "Choose power-ups", "Mine", "Back", "Start"]) {
    await lounge.click(words);
  }
  const [{ mode, course, laps, items, seats }] = lounge.races[0];
  assert.deepEqual([mode, course, laps], ["elimination", "smugglers-reach", 4]);
  assert.deepEqual(items, ITEM_NAMES.filter((name) => name !== "mine"));
  const assists = { autoAccelerate: false, steering: true, handicap: 0, manualGears: false };
  assert.deepEqual(seats[0], { name: "Bo", vehicle: "walrus", driver: "player", assists });
});

Deno.test("each player's presses change only their own card", async () => {
  await using lounge = await atBoats(8);
  await lounge.pad(3, "y", "down", "a", "down", "down", "left", "down", "a");
  await lounge.pad(8, "left", "a");
  await lounge.pad(3, "b", "right");
  const traits = lounge.players.map(({ profile }) => {
    const { vehicle, assists, comfortCamera } = lounge.app.settings.profile(profile);
    return `${vehicle} ${+assists.autoAccelerate}${+assists
      .steering}${assists.handicap}${+comfortCamera}`;
  });
  assert.deepEqual(
    traits,
    Array(8).fill("skipjack 0000").with(2, "wasp 1031").with(7, "walrus 0000"),
  );
  await lounge.keys("Enter");
  assert.deepEqual([lounge.players.length, lounge.cues.at(-1)], [8, "refuse"]);
});

Deno.test("no two players share a name, and one that is free can be deleted", async () => {
  await using lounge = await atBoats(1);
  const { values } = lounge.app.settings;
  await lounge.keys("Enter", "ArrowRight", "ArrowUp", "Enter", "ArrowUp", "Enter");
  await lounge.type("pLAYER 1 ");
  await lounge.keys("Enter");
  assert.ok(lounge.says("Player 1 has that name"));
  await lounge.type(`${"\b".repeat(9)}Νίκος`);
  await lounge.keys("Enter");
  assert.equal(lounge.app.controls.isTyping, false);
  assert.deepEqual(
    values.profiles.map(({ name, vehicle }) => `${name} ${vehicle}`).at(-1),
    "Νίκος wasp",
  );

  await lounge.pad(1, "up", "a", "down", "down", "a", "y");
  assert.deepEqual(lounge.players.map(({ profile }) => profile), ["Player 1", "Νίκος"]);
  await lounge.pad(1, "up", "y", "a");
  assert.equal(values.profiles.length, 3);
  await lounge.pad(1, "y", "right", "a");
  assert.deepEqual(values.profiles.map(({ name }) => name), ["Player 1", "Νίκος"]);
});

Deno.test("whoever leaves and comes back is not given a name that is in use", async () => {
  await using lounge = await atBoats(3);
  await lounge.pad(1, "b", "a");
  assert.deepEqual(lounge.players.map(({ profile }) => profile), [
    "Player 2",
    "Player 3",
    "Player 1",
  ]);
});

Deno.test("two share a keyboard, either can type a name, and they choose how to split", async () => {
  await using lounge = await atBoats(0);
  await lounge.keys("Enter");
  const [second] = lounge.app.controls.seats.secondKeyboard.bindings.controls.confirm;
  await lounge.keys(second);
  const controlOf = (player, action) => lounge.players[player].device.bindings.controls[action][0];
  for (const player of [0, 1]) {
    await lounge.keys(
      ...["up", "confirm", "up", "confirm"].map((action) => controlOf(player, action)),
    );
    await lounge.type(["Ada", "Bo"][player]);
    await lounge.keys("Enter");
  }
  await lounge.keys(controlOf(0, "confirm"), controlOf(1, "confirm"));
  await lounge.wait(1);
  await lounge.click("Choose");
  await lounge.click("Split screen");
  await lounge.click("Start");
  assert.deepEqual(names(lounge.races[0]), ["Ada", "Bo"]);
  assert.equal(lounge.app.settings.values.display.twoPlayers, "stacked");
});

Deno.test("an unplugged pad keeps its card, but holds nobody up", async () => {
  await using lounge = await atBoats(3);
  await lounge.pad(2, "right");
  await lounge.frame(unplug(2), unplug(3));
  assert.ok(lounge.says("Unplugged"));
  await lounge.frame(plug(4, { type: "ps5", serial: "1" }));
  await mash(lounge, [1, 4]);
  assert.deepEqual(people(lounge.races[0]).map(({ vehicle }) => vehicle), ["skipjack", "wasp"]);
});

Deno.test("the last set-up is one press away in the next run, if its players are there", async () => {
  await using lounge = await Lounge.open(3);
  assert.ok(!lounge.says("Race again"));
  await lounge.pad(1, "a", "right", "a");
  for (const pad of [1, 2, 3]) await lounge.pad(pad, "a", ...Array(pad).fill("right"));
  await mash(lounge, [1, 2, 3]);

  await lounge.launch(1);
  assert.ok(!lounge.says("Race again"));
  await lounge.launch(3);
  await lounge.pad(2, "y");
  const [first, again] = lounge.races;
  assert.equal(again.length, 4);
  assert.deepEqual(people(again), people(first));
  assert.deepEqual(people(again).map(({ vehicle }) => vehicle), ["wasp", "barracuda", "walrus"]);
  assert.ok(lounge.players.every(({ device }) => device.kind === "pad"));
});

Deno.test("a course that has gone gives a message, and the menus go on", async () => {
  await using lounge = await Lounge.open(1);
  const { last } = lounge.app.settings.values;
  last.names = ["Ada"];
  last.choices.course = `${lounge.folder}/gone`;
  await lounge.pad(1, "y");
  assert.ok(lounge.says("There is no course"));
  await mash(lounge, [1]);
  assert.equal(lounge.races[0][0].course, "coral-bay");
});

Deno.test("after a race everyone keeps their place, but one who has gone holds nobody up", async () => {
  await using lounge = await Lounge.open(3);
  await mash(lounge, [1, 2, 3]);
  lounge.app.screens.pop();
  await mash(lounge, [3, 2]);
  assert.deepEqual(names(lounge.races[1]), ["Player 2", "Player 3"]);
  lounge.app.screens.pop();
  await mash(lounge, [1, 2, 3]);
  assert.deepEqual(names(lounge.races[2]), ["Player 2", "Player 3", "Player 1"]);
});

Deno.test("a lone player who picks up another pad keeps their name", async () => {
  await using lounge = await Lounge.open(2);
  await mash(lounge, [1]);
  lounge.app.screens.pop();
  rename(lounge.app, lounge.app.controls.seats.players[0], "Ann");
  await mash(lounge, [2]);
  assert.deepEqual(lounge.races.map(names), [["Player 1"], ["Ann"]]);
});

Deno.test("weather, time and direction reach the race, and are remembered", async () => {
  await using lounge = await atBoats(1);
  await lounge.pad(1, "a");
  await lounge.wait(1);
  await lounge.pad(1, "a", "up", "right", "up", "right", "up", "right", "right", "right");
  assert.ok(lounge.says("Rain, dawn, reverse"));
  await lounge.click("Start");
  await lounge.launch(1);
  await lounge.pad(1, "y");
  assert.deepEqual(
    lounge.races.map(([{ weather, time, direction }]) => `${weather} ${time} ${direction}`),
    ["rain dawn reverse", "rain dawn reverse"],
  );
});

Deno.test("racing again leaves each name on its own pad, whoever has come or moved since", async () => {
  await using lounge = await atBoats(3, 0);
  for (const pad of [3, 2]) await lounge.pad(pad, "a");
  await mash(lounge, [3, 2]);
  const holders = () =>
    lounge.players.map(({ profile, device }) => `${profile} ${device.hardware.serial}`).sort();
  const before = holders();
  lounge.app.screens.pop();
  await lounge.frame();
  await lounge.keys("Enter", "Enter");
  await lounge.pad(1, "a");
  await lounge.pad(3, "b", "a");
  await lounge.keys("Escape", "Escape", "Tab");
  assert.deepEqual([lounge.races.length, holders()], [2, before]);
});

Deno.test("one player can race again from a keyboard that two have just shared", async () => {
  await using lounge = await Lounge.open();
  lounge.app.settings.values.last.names = ["Ada"];
  lounge.app.controls.seats.fill(2);
  await lounge.keys("Tab");
  assert.deepEqual(names(lounge.races[0]), ["Ada"]);
  assert.equal(lounge.players[0].device.name, "Keyboard");
});

Deno.test("a friend can join a lone player who was given every device", async () => {
  await using lounge = await Lounge.open(2);
  lounge.app.controls.seats.fill(1);
  lounge.players[0].profile = "Ada";
  await lounge.pad(2, "down");
  await lounge.show(new JoinMenu(lounge.app, garageFor("race"), () => {}));
  await lounge.pad(1, "a");
  assert.deepEqual(lounge.players.map(({ device }) => device.hardware.type), ["ps5", "xbox"]);
});

Deno.test("a player with a pad can type their name on a keyboard that is nobody's", async () => {
  await using lounge = await atBoats(1);
  await lounge.pad(1, "up", "a", "up", "a");
  await lounge.type("Zoë");
  await lounge.keys("Enter");
  assert.deepEqual(lounge.players.map(({ profile }) => profile), ["Zoë"]);
});

Deno.test("a deleted name loses its bindings, also for a pad that is not plugged in", async () => {
  await using lounge = await atBoats(1);
  const { controls, settings } = lounge.app;
  await lounge.frame(plug(9, { name: "Spare" }));
  for (const name of ["Ada", "Bo"]) {
    controls.edit(controls.devices.at(-1), settings.profile(name).name).tune("deadZone", 0.3);
  }
  await lounge.frame(unplug(9));
  await lounge.pad(1, "up", "a", "down", "y", "right", "a");
  assert.deepEqual(Object.keys(settings.bindings.profiles), ["Bo"]);
});

Deno.test("a course shows the record of the chosen mode, also a cup's in a folder of one's own", async () => {
  using folder = Folder.course();
  await using lounge = await Lounge.open(1);
  const { choices } = lounge.app.settings.values.last;
  Object.assign(choices, { mode: "cup", course: folder.path });
  for (const [mode, name] of [["race", "Ada"], ["cup", "Bo"]]) {
    await new RecordBook().add(recordKey(loadCourse(folder.path), { laps: choices.laps, mode }), [
      { name, vehicle: "wasp", seconds: 95.25, date: "2027-01-04", rules: RULES_VERSION },
    ]);
  }
  await lounge.pad(1, "a", "a", "a", "a");
  await lounge.until(() => lounge.says("TO BEAT"));
  assert.deepEqual(["Ada", "Bo"].filter((name) => lounge.says(name)), ["Bo"]);
});

Deno.test("in Smash each pad chooses a car and a team, and bots even the sides", async () => {
  await using lounge = await Lounge.open(3);
  await lounge.keys("Enter", "ArrowLeft", "ArrowLeft", "Enter");
  for (const pad of [1, 2, 3]) await lounge.pad(pad, "a");
  await lounge.pad(1, "right", "down", "left");
  await lounge.pad(2, "down", "right", "right");
  assert.ok(["Ferret", "Rings", "Either team"].every((words) => lounge.says(words)));
  await mash(lounge, [1, 2, 3]);
  const [setup] = lounge.races[0];
  assert.deepEqual([setup.mode, setup.course, setup.seats.length], ["smash", "plum-market", 8]);
  assert.deepEqual(people([setup]).map(({ vehicle, team }) => `${vehicle} ${team}`), [
    "ferret 1",
    "hare 1",
    "hare 0",
  ]);
  assert.equal(setup.seats.filter(({ team }) => team === 0).length, 4);
});

Deno.test("whoever chose a boat and then a course on land is asked for a car", async () => {
  await using lounge = await atBoats(1);
  await lounge.pad(1, "right", "a");
  await lounge.until(() => lounge.screen === "CourseMenu");
  // Past the six at sea.
  await lounge.pad(1, ...Array(6).fill("right"), "a");
  await lounge.until(() => lounge.screen === "JoinMenu");
  assert.ok(lounge.says("CHOOSE YOUR CAR"));
  await lounge.pad(1, "left");
  await mash(lounge, [1]);
  assert.deepEqual(people(lounge.races[0]).map(({ vehicle }) => vehicle), ["bison"]);
  assert.equal(lounge.app.settings.profile("Player 1").vehicle, "wasp");
});

Deno.test("backing out of the choice of a car never leads to a race without players", async () => {
  await using lounge = await atBoats(0);
  await lounge.keys("Enter", "Enter");
  await lounge.until(() => lounge.screen === "CourseMenu");
  await lounge.keys(...Array(6).fill("ArrowRight"), "Enter", "Escape", "Escape");
  assert.deepEqual([lounge.screen, lounge.players.length], ["CourseMenu", 0]);
  await lounge.keys("ArrowLeft", "Enter");
  assert.ok(lounge.says("CHOOSE YOUR BOAT"));
});

Deno.test("a heist has the same patrols each time, and offers only what helps a thief", async () => {
  await using lounge = await Lounge.open(1);
  await lounge.pad(1, "a", "left", "a", "a", "y");
  assert.deepEqual(["Comfort", "Handicap", "gears"].filter((it) => lounge.says(it)), ["Comfort"]);
  await mash(lounge, [1]);
  lounge.app.screens.pop();
  await lounge.frame();
  await lounge.click("Play again");
  const [[first], [second]] = lounge.races;
  assert.deepEqual([first.mode, first.seed], ["heist", second.seed]);
});

Deno.test("what was played last is refused if its course no longer suits the mode", async () => {
  await using lounge = await Lounge.open(1);
  const { last } = lounge.app.settings.values;
  last.names = ["Ada"];
  last.choices.mode = "heist";
  await lounge.pad(1, "y");
  assert.ok(lounge.says("for a heist"));
  assert.deepEqual(lounge.races, []);
});

Deno.test("a lobby keeps a course that is on no disk here, for any mode that it suits", async () => {
  await using lounge = await Lounge.open();
  const choices = { ...lounge.app.settings.values.last.choices, course: "sent-by-a-friend" };
  const course = { kind: "sea", modes: ["race", "trial"] };
  await lounge.show(new ModeMenu(lounge.app, { choices, course, next() {} }));
  await lounge.click("Cup");
  assert.deepEqual([choices.mode, choices.course], ["cup", "sent-by-a-friend"]);
  await lounge.click("Smash");
  assert.equal(choices.course, "plum-market");
});
