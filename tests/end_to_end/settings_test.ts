// Controls that are set up in the real game's menus, and then raced with.

import { deepEqual, ok } from "node:assert/strict";
import { join } from "node:path";
import { Folder, Xvfb } from "../support/mod.ts";
import { SIDESTEP } from "./courses.ts";
import { Game, PROMPTLY, SIZE } from "./game.ts";

const reaches = (game: Game, wanted: string) =>
  game.shows(wanted, ({ screen }) => screen === wanted);
const says = (game: Game, words: string) =>
  game.shows(words, ({ texts }) => texts.some((text: string) => text.startsWith(words)));

Deno.test("a key that is rebound in the menu drives the boat, now and in the next run", async () => {
  using course = Folder.course(SIDESTEP);
  using home = new Folder();
  await using desktop = await Xvfb.start(SIZE);
  const play = () =>
    new Game(desktop, ["--course", course.path, "--bots", "0"], {
      env: { XDG_CONFIG_HOME: home.path },
      ...PROMPTLY,
    });
  const drivesAndLeaves = async (game: Game) => {
    const grid = await reaches(game, "RaceScreen");
    await desktop.xdotool("keydown", "j");
    await game.shows("the boat under way", ({ z }) => z < grid.z - 10);
    await desktop.xdotool("keyup", "j", "key", "ctrl+c");
    await game.exitsCleanly();
  };
  const goesTo = async (game: Game, screen: string, ...keys: string[]) => {
    await desktop.xdotool("key", ...keys);
    await reaches(game, screen);
  };

  await using first = play();
  await reaches(first, "RaceScreen");
  await goesTo(first, "PauseMenu", "Escape");
  await goesTo(first, "SettingsMenu", "Up", "Up", "Return");
  await goesTo(first, "BindingsMenu", "q", "q", "Down", "Down", "Return");
  await desktop.xdotool("key", "Down", "Down", "Return");
  await says(first, "Press a key");
  await desktop.xdotool("key", "j");
  await says(first, "J");
  for (const screen of ["SettingsMenu", "PauseMenu"]) await goesTo(first, screen, "Escape");
  await desktop.xdotool("key", "Escape");
  await drivesAndLeaves(first);

  const saved = JSON.parse(Deno.readTextFileSync(join(home.path, "spindrift", "bindings.json")));
  deepEqual(saved.keyboard, { whole: { throttle: ["KeyJ"] } });
  await using second = play();
  await drivesAndLeaves(second);
});

Deno.test("a wheel that SDL does not know goes through the guide, joins and steers", async () => {
  using course = Folder.course(SIDESTEP);
  const choices = { course: course.path, racers: 1, laps: 1, items: [] };
  const settings = { last: { choices } };
  using home = new Folder().write("spindrift/settings.json", JSON.stringify(settings));
  await using desktop = await Xvfb.start(SIZE);
  await using game = new Game(desktop, ["--bind", "127.0.0.1"], {
    command: "menus",
    pad: true,
    env: { VIRTUAL_PADS: "wheel", XDG_CONFIG_HOME: home.path },
    ...PROMPTLY,
  });
  const { program } = game;
  const taps = (...buttons: number[]) => buttons.map((button) => `tap button${button}`);

  await reaches(game, "TitleMenu");
  await program.send(...taps(7));
  for (
    const [asked, ...answer] of [
      ["Steer left as", "axis1 -0.3", "axis1 -0.5", "axis1 0"],
      ["Steer right as", "axis1 0.5", "axis1 0"],
      ["Press the button that", ...taps(1, 2)],
      ["Press the throttle", "axis2 0", "axis2 -1", "axis2 1"],
      ["Press the brake", "axis3 0", "axis3 -1", "axis3 1"],
      ["Press the button", ...taps(3, 4, 5, 6, 7, 8, 9, 10)],
      ["Ready to race", ...taps(1)],
    ]
  ) {
    await says(game, asked);
    await program.send(...answer);
  }
  for (const screen of ["TitleMenu", "ModeMenu", "JoinMenu", "CourseMenu", "OptionsMenu"]) {
    await reaches(game, screen);
    await program.send(...screen === "JoinMenu" ? taps(1, 1) : taps(1));
  }

  const grid = await reaches(game, "RaceScreen");
  await program.send("axis2 -1", "axis1 0.2");
  const under = await game.shows(
    "the boat under way",
    ({ x, z }) => Math.hypot(x - grid.x, z - grid.z) > 15,
  );
  ok(under.x > grid.x + 2, `it went from ${grid.x} to ${under.x}, and not to the east`);
  deepEqual([under.family, game.warnings.filter((line) => !line.startsWith("pad "))], [
    "joystick",
    [],
  ]);
});
