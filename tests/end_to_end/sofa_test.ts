// Several players at one window, with nobody touching the keyboard.

import { deepEqual, equal, ok } from "node:assert/strict";
import { Folder, Xvfb } from "../support/mod.ts";
import { SIDESTEP } from "./courses.ts";
import { Game, PROMPTLY, SIZE } from "./game.ts";

const PADS = [1, 2, 3, 4];

/** The metres that each player's boat has moved between two frames. */
function moves(from, to) {
  return to.players.map(({ x, z }, index) =>
    Math.hypot(x - from.players[index].x, z - from.players[index].z)
  );
}

Deno.test("four pads join, choose, race, come unplugged, finish and race again", async () => {
  using course = Folder.course(SIDESTEP);
  const choices = { course: course.path, racers: 4, laps: 1, items: [] };
  using home = new Folder().write(
    "spindrift/settings.json",
    JSON.stringify({ last: { choices } }),
  );
  await using desktop = await Xvfb.start(SIZE);
  // Two are alike in every way.
  const env = { VIRTUAL_PADS: "xbox,playstation S1,nintendo,xbox", XDG_CONFIG_HOME: home.path };
  await using game = new Game(desktop, ["--bind", "127.0.0.1"], {
    command: "menus",
    pad: true,
    env,
    ...PROMPTLY,
  });
  const { program } = game;
  const reaches = (wanted: string) => game.shows(wanted, ({ screen }) => screen === wanted);
  const tap = async (pad: number, button: string) => {
    await program.send(`${pad} tap ${button}`);
    await game.showsMore(3);
  };

  await reaches("TitleMenu");
  await tap(3, "a");
  await reaches("ModeMenu");
  await tap(3, "a");
  await reaches("JoinMenu");
  // They take their seats in the order that they press, not in the order of their plugs.
  const padOf = [3, 1, 4, 2];
  for (const pad of padOf) await tap(pad, "a");
  for (const turn of [1, 2, 3]) {
    await program.send(...padOf.slice(turn).map((pad) => `${pad} tap right`));
    await game.showsMore(3);
  }
  await program.send(...PADS.map((pad) => `${pad} tap a`));
  await reaches("CourseMenu");
  await tap(1, "a");
  await reaches("OptionsMenu");
  await tap(1, "a");

  const grid = await game.shows("the start", ({ screen, raceSeconds }) => {
    return screen === "RaceScreen" && raceSeconds > 0.5;
  });
  deepEqual(grid.players.map(({ model }) => model), ["skipjack", "wasp", "barracuda", "walrus"]);
  deepEqual(grid.views.map(({ family }) => family), ["nintendo", "xbox", "xbox", "playstation"]);
  deepEqual(grid.views.map(({ seat, x, y }) => [seat, x > 0, y > 0]), [
    [0, false, false],
    [1, true, false],
    [2, false, true],
    [3, true, true],
  ]);

  await program.send("4 unplug");
  const paused = await game.shows("a pause", ({ texts }) => texts.includes("Unplugged"));
  equal(paused.texts[paused.texts.indexOf("Unplugged") - 1], "Player 3");
  await program.send("4 plug");
  await game.shows("the pad back", ({ paused, texts }) => paused && !texts.includes("Unplugged"));
  await tap(4, "start");
  await reaches("RaceScreen");

  /** Opens the throttles one by one, and leaves them open. */
  const setOff = async (order: number[]) => {
    const from = await game.shows("idle engines after the start", ({ raceSeconds, players }) => {
      return raceSeconds > 0 && players.every(({ throttle }) => throttle < 0.01);
    });
    for (const [turn, seat] of order.entries()) {
      await program.send(`${padOf[seat]} rightTrigger 1`);
      const { players } = await game.shows(`boat ${seat} under way`, (now) => {
        return now.players[seat].throttle > 0.5 && moves(from, now)[seat] > 1;
      });
      for (const other of order.slice(turn + 1)) ok(players[other].throttle < 0.01);
    }
  };
  // Straight ahead misses every gate.
  await setOff([0, 1, 2, 3]);
  await game.shows("the results", ({ page, texts }) => {
    return page === "results" && PADS.every((number) => texts.includes(`Player ${number}`));
  });
  await program.send(...PADS.map((pad) => `${pad} rightTrigger 0`));
  const isCounting = ({ phase }) => phase === "countdown";
  const again = await game.repeats("a rematch", () => tap(2, "a"), isCounting);
  deepEqual(again.players.map(({ model }) => model), grid.players.map(({ model }) => model));
  await setOff([3, 2, 1, 0]);

  program.stop();
  await game.exitsCleanly();
});

Deno.test("with --players 2, each half of the keyboard drives its own boat", async () => {
  using course = Folder.course(SIDESTEP);
  await using desktop = await Xvfb.start(SIZE);
  const options = ["--course", course.path, "--players", "2", "--bots", "0"];
  await using game = new Game(desktop, options, PROMPTLY);
  const grid = await game.shows("the start", ({ raceSeconds }) => raceSeconds > 0.5);
  await desktop.xdotool("keydown", "Down");
  const later = await game.shows("the second boat moving", (now) => moves(grid, now)[1] > 2);
  ok(moves(grid, later)[0] < 1);
  await desktop.xdotool("keyup", "Down", "keydown", "s");
  await game.shows("the first boat moving", (now) => moves(grid, now)[0] > 2);
  game.program.stop();
  await game.exitsCleanly();
});

Deno.test("a menu that is out of focus draws nothing until it is uncovered or touched", async () => {
  await using desktop = await Xvfb.start(SIZE);
  await using game = new Game(desktop, ["--bind", "127.0.0.1"], { command: "menus" });
  await game.showsMore(2);
  const id = await desktop.windowOf(game.program) as string;
  await desktop.xdotool("windowfocus", "--sync", id);
  await desktop.xdotool("search", "--maxdepth", "0", "--name", "", "windowfocus");
  await game.program.waitFor("a second without a frame", async () => {
    const count = game.frames.length;
    await desktop.xdotool("sleep", "1");
    return game.frames.length === count;
  });
  await desktop.xdotool("windowsize", id, "400", "250");
  await game.shows("a frame of the new size", ({ width }) => width === 400);
  await desktop.xdotool("windowfocus", "--sync", id);
  await game.showsMore(5);
  game.program.stop();
  await game.exitsCleanly();
});
