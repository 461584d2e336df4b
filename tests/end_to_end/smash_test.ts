// Smash in the real game: with four pads, and between machines.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { join } from "node:path";
import { COURSE_VERSION, Heightfield } from "../../src/course/mod.ts";
import { encodeCourse, writeCourse } from "../../src/course/write.ts";
import { assertOneResult, HEADLESS, spindrift } from "../lan/programs.ts";
import { Folder, Xvfb } from "../support/mod.ts";
import { Lan } from "../support/namespaces.ts";
import { Game, PROMPTLY, SIZE } from "./game.ts";

/** One stand, straight ahead of the attackers. The defenders start far off, facing away. */
function village() {
  const queue = (x, heading) => [70, 77, 84, 91].map((z) => ({ at: [x, z], heading }));
  const smash = {
    stands: [{ at: [0, -10], heading: 180 }],
    spawns: { attack: queue(0, 0), defend: queue(110, 180) },
    roads: [[[0, 100], [0, 0], [12, -10], [0, -20], [-12, -10], [0, 0]], [[0, 100], [110, 100], [
      110,
      60,
    ]]],
  };
  const terrain = { size: 256, lowest: 0, highest: 2 };
  const file = { version: COURSE_VERSION, title: "Village", kind: "land", terrain, smash };
  const folder = new Folder("village");
  writeCourse(
    folder.path,
    encodeCourse({ file, terrain: new Heightfield(new Float32Array(17 * 17).fill(1), 17, 256) }),
  );
  return folder;
}

Deno.test("four pads play Smash in two teams, and the smashers' points are recorded", async () => {
  using course = village();
  using data = new Folder();
  await using desktop = await Xvfb.start(SIZE);
  const teams = ["diamonds", "rings", "rings", "diamonds"].flatMap((team) => ["--team", team]);
  const cars = ["--vehicle", "hare", "--vehicle", "bison"];
  await using game = new Game(
    desktop,
    ["--course", course.path, "--bots", "0", "--json", ...teams, ...cars],
    {
      pad: true,
      hasLaps: false,
      env: { XDG_DATA_HOME: data.path, VIRTUAL_PADS: "xbox,xbox,playstation,nintendo" },
      ...PROMPTLY,
    },
  );
  const start = await game.shows("the start", ({ phase }) => phase === "racing");
  deepEqual(start.players.map(({ x }) => Math.round(x)), [0, 110, 110, 0]);
  deepEqual(start.views.map(({ family }) => family), ["xbox", "xbox", "playstation", "nintendo"]);
  // The first of each team drives. Theirs are different cars, so there is no tie.
  for (const order of ["1 rightTrigger 1", "2 rightTrigger 1"]) await game.program.send(order);
  await game.shows(
    "the swap",
    ({ players }) => Math.abs(players[0].x - 110) < 1 && players[2].x < 1,
  );

  const { teams: scores, racers } = JSON.parse(await game.exitsCleanly());
  deepEqual(scores.map(({ name }) => name), ["Diamonds", "Rings"]);
  ok(scores.every(({ score }) => score > 0) && scores[0].score !== scores[1].score);
  const scorers = racers.filter(({ score }) => score > 0).map(({ name }) => name).sort();
  deepEqual(scorers, ["Player 1", "Player 2"]);
  const [{ mode, entries }] =
    JSON.parse(Deno.readTextFileSync(join(data.path, "spindrift/records.json"))).tables;
  deepEqual([mode, entries.map(({ name }) => name).sort()], ["smash", scorers]);
  ok(entries[0].points >= entries[1].points);
});

Deno.test("Smash on a LAN ends with one hash after its host is killed", async () => {
  using course = village();
  await using lan = await Lan.start(3);
  const hosting = [
    "host",
    "--course",
    course.path,
    "--peers",
    "3",
    "--name",
    "Host",
    "--bots",
    "1",
  ];
  await using host = spindrift(lan.hosts[0], [...hosting, "--json", ...HEADLESS]);
  await using first = spindrift(lan.hosts[1], ["join", "--json", ...HEADLESS]);
  await using second = spindrift(lan.hosts[2], ["join", "--json", ...HEADLESS]);
  await host.waitFor("the start", () => host.stderr.includes("Racing"));
  await host.stop("SIGKILL");
  const { mode, teams, racers } = await assertOneResult([first, second]);
  deepEqual([mode, racers.length], ["smash", 4]);
  equal(teams.filter(({ score }) => score > 0).length, 2);
  match(first.stderr, /Host left. A bot takes over/);
});
