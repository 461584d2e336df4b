// What the command line says when it cannot do what was asked.

import { deepEqual, equal, match, throws } from "node:assert/strict";
import { join } from "node:path";
import { oneOf, playerName, seconds, size, wholeNumber } from "../../src/cli/values.ts";
import { Folder, POND, POND_PNG, POND_TEXT, pondWith, Program, Xvfb } from "../support/mod.ts";
import { fails, NO_GPU, NO_SDL, outcomeOf, spindrift, succeeds } from "./spindrift.ts";

const ESCAPE = "\x1b[2J\x9b2J\u202e";

const WRONG_USAGE: [string, RegExp][] = [
  ["simulat", /unknown command.*simulate/],
  ["simulate --colour red", /--colour.*\n.*spindrift simulate --help/],
  ["simulate --laps 100 --json", /--laps.* 1 to 99/],
  ["simulate --bots 0", /--bots.* 1 to 24/],
  ["simulate --course atlantis", /atlantis.*coral-bay/],
  ["--vehicle tank", /--vehicle.*skipjack/],
  ["play --bots 24", /--bots.* 0 to 23/],
  ["play --players 9", /--players.*1 to 8/],
  ["play --players 1 --name a --name b", /more names.*--players/],
  ["play --name Sam --name sam", /same name/],
  ["play --players 8 --bots 17", /24 racers/],
  ["simulate --without mine,banana", /--without.*homing-rocket/],
  ["play --mode trial --bots 1", /no bots.*--bots/],
  ["simulate --mode trial --items on", /no crates of power-ups/],
  ["play --mode race --ghost a", /ghost.*--rival/],
  ["simulate --mode trial --rival a", /alone.*--ghost/],
  ["simulate --mode cup --rival a", /rival.*cup/],
  ["play --bots 0 --rival a", /--bots 1 or more/],
  ["simulate --mode elimination --bots 2", /3 racers/],
  ["simulate --record=", /--record a file's name/],
  ["photo race.png --record a", /saves no replay/],
  ["photo", /file\.png/],
  ["photo race.jpg", /PNG/],
  ["photo race.png --size 8193x600", /--size.*320x180 to 8192x8192/],
];

for (const [line, says] of WRONG_USAGE) {
  Deno.test(`wrong usage: ${line}`, () => fails(spindrift(line.split(" ")), 2, says));
}

Deno.test("values are read strictly", () => {
  const cases: [(text: string) => unknown, [string, unknown], string[]][] = [
    [wholeNumber(1, 99), ["099", 99], ["", "0", "100", "-1", "1.5", "1e1", "0x10", "three"]],
    [seconds(60), [".5", 0.5], ["", ".", "-1", "61", "NaN", "Infinity", "1,5"]],
    [oneOf(["low"]), ["LoW", "low"], ["", "lo", "constructor"]],
    [size, ["320X180", { width: 320, height: 180 }], ["640", "319x180", "320x179", "640x360x2"]],
    [playerName, [" Zoe\u0308 ", "Zoë"], ["", " ", "x".repeat(25), "a\nb", "J\ufffdrg", "\x1b[2J"]],
  ];
  for (const [read, [text, value], refused] of cases) {
    deepEqual(read(text), value);
    for (const text of refused) throws(() => read(text), /Give|Choose/, text);
  }
});

Deno.test("play names what the machine lacks", async () => {
  await using desktop = await Xvfb.start();
  const play = (env: Record<string, string>) => spindrift(["play", "--course", POND], env);
  await fails(spindrift([]), 1, /no display.*\n.*DISPLAY/);
  await fails(play({ ...desktop.env, ...NO_SDL }), 1, /SDL2.*\n.*libsdl2-2\.0-0/);
  await fails(play({ ...desktop.env, ...NO_GPU }), 1, /No GPU.*\n.*mesa-vulkan-drivers/);
});

Deno.test("photo names a missing GPU, and a file that it cannot write", async () => {
  using folder = new Folder();
  const file = join(folder.path, "race.png");
  const args = ["photo", file, "--course", POND, "--size", "320x180", "--at", "0"];
  await fails(spindrift(args, NO_GPU), 1, /No GPU/);
  Deno.mkdirSync(file);
  await fails(spindrift(args), 1, /Cannot write .*race\.png: is a directory/);
  equal([...Deno.readDirSync(folder.path)].length, 1, "a temporary file was left");
});

Deno.test("a replay that could not be saved is refused before the race", async () => {
  using folder = new Folder();
  const play = (file: string) => spindrift(["play", "--course", POND, "--record", file]);
  await fails(play(join(folder.path, "none/race")), 1, /Cannot write .*no such folder/);
  await fails(play(join(folder.path, "none/")), 1, /Cannot write .*no such folder/);
  await fails(play(folder.path), 1, /Cannot write .*is a folder/);
});

Deno.test("a broken course is a failure that names its file, line and field", async () => {
  using course = Folder.course(POND_TEXT.replace('"swell": 0.4', '"swell": 9'));
  const outcome = spindrift(["simulate", "--course", course.path, "--json"]);
  await fails(outcome, 1, /course\.json, line 6: sea\.swell must be a number from 0 to 3/);
});

Deno.test("text from files, folders and arguments cannot command the terminal", async () => {
  using broken = Folder.course(pondWith({ [`${ESCAPE}\n\n`]: 1 }));
  await fails(spindrift(["simulate", "--course", broken.path]), 1, /\\u001b\[2J\\u009b2J\\u202e/);
  await fails(spindrift(["simulate", "--laps", ESCAPE]), 2, /\\u001b/);

  using named = Folder.course(POND_TEXT, POND_PNG, ESCAPE);
  const args = ["simulate", "--course", named.path, "--laps", "1"];
  match(await succeeds(args), /^[ -~\n]+$/);
  const json = await succeeds([...args, "--json"]);
  match(json, /^[ -~]+\n$/);
  equal(JSON.parse(json).course, ESCAPE);
});

/** Runs a line of bash in which `spindrift` is the game. */
function inShell(line: string) {
  const script = `spindrift() { "$0" run -A main.ts "$@"; }; ${line}`;
  return outcomeOf(new Program("bash", ["-c", script, Deno.execPath()]));
}

Deno.test("a closed pipe is no error, and a full disk is", async () => {
  for (const command of ["--help", "courses --json"]) {
    const outcome = await inShell(`exec > >(true); wait $!; spindrift ${command}`);
    deepEqual(outcome, { status: 0, stdout: "", stderr: "" });
  }
  await fails(inShell("spindrift courses > /dev/full"), 1, /no space left/);
});

Deno.test("a bug is two lines, and a stack trace on request", async () => {
  using folder = new Folder().write("bug.ts", `Deno.readDirSync = () => null.entries;`);
  const args = ["--preload", join(folder.path, "bug.ts"), "main.ts", "courses"];
  await fails(outcomeOf(Program.deno(args)), 1, /TypeError.*\n.*SPINDRIFT_TRACE/);
  match(
    (await outcomeOf(Program.deno(args, { SPINDRIFT_TRACE: "1" }))).stderr,
    /at .*catalogue\.ts/,
  );
});

Deno.test("an error in the middle of a frame is two lines too", async () => {
  const bug = `import { Hud } from "${import.meta.resolve("../../src/ui/mod.ts")}";
    Hud.prototype.draw = () => null.entries;`;
  using folder = new Folder().write("bug.ts", bug);
  await using desktop = await Xvfb.start();
  const args = ["--preload", join(folder.path, "bug.ts"), "main.ts", "--course", POND];
  await fails(outcomeOf(Program.deno(args, desktop.env)), 1, /TypeError.*entries/);
});
