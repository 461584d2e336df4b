// What is loaded when, and what the player is told when something is missing.

import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { runTool, Weston, Xvfb } from "../support/mod.ts";

const OPEN = `GameWindow.open({ title: "Test", width: 400, height: 240, fullscreen: false })`;
const MAPPED_FILES = `Deno.readTextFileSync("/proc/self/maps")`;

/** Evaluates an expression in a new process. An error comes back as its name and message. */
async function evaluate(expression, env = {}, deno = Deno.execPath()) {
  const source = `
    import { describePlatform, GameWindow } from "./src/window/mod.ts";
    let value;
    try { value = (${expression}); } catch (error) { value = error; }
    console.log(JSON.stringify(value, (_, part) => part instanceof Error ? String(part) : part));`;
  return JSON.parse(await runTool(deno, ["eval", source], env));
}

Deno.test("importing the window loads no SDL", async () => {
  doesNotMatch(await evaluate(MAPPED_FILES), /libSDL/);
});

for (const [driver, Desktop] of [["x11", Xvfb], ["wayland", Weston]]) {
  Deno.test(`${driver} is described, and its window loads no OpenGL`, async () => {
    await using desktop = await Desktop.start();
    const [report, files] = await evaluate(
      `[describePlatform(), ${OPEN} && ${MAPPED_FILES}]`,
      desktop.env,
    );
    equal(report.videoDriver, driver);
    match(report.sdlVersion, /^2\.\d+\.\d+$/);
    match(files, /libSDL/);
    doesNotMatch(files, /libE?GL/);
  });
}

Deno.test("with no SDL, the error names the package", async () => {
  for (const call of [OPEN, "describePlatform()"]) {
    match(
      await evaluate(call, { SPINDRIFT_SDL: "/nowhere/libSDL2.so" }),
      /^PlatformError: .*\/nowhere\/libSDL2\.so.*\nInstall libsdl2-2\.0-0 .*$/,
    );
  }
});

Deno.test("an SDL beside the executable is preferred to the system's", async () => {
  const [installed] = (await evaluate(`describePlatform() && ${MAPPED_FILES}`))
    .match(/\/\S*libSDL2\S*/);
  const folder = await Deno.makeTempDir();
  try {
    await Deno.copyFile(Deno.execPath(), `${folder}/deno`);
    await Deno.copyFile(installed, `${folder}/libSDL2-2.0.so.0`);
    const files = await evaluate(`describePlatform() && ${MAPPED_FILES}`, {}, `${folder}/deno`);
    equal(files.match(/\/\S*libSDL2\S*/)[0], `${await Deno.realPath(folder)}/libSDL2-2.0.so.0`);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
});

Deno.test("an SDL too old to tell a pad's serial or path still loads", async () => {
  const [installed] = (await evaluate(`describePlatform() && ${MAPPED_FILES}`))
    .match(/\/\S*libSDL2\S*/);
  const library = readFileSync(installed, "latin1");
  const older = library.replace(/SDL(?=_Joystick(GetSerial|Path)\0)/g, "OLD");
  ok(older !== library);
  const path = await Deno.makeTempFile();
  try {
    writeFileSync(path, older, "latin1");
    deepEqual(
      await evaluate("describePlatform().pads", { SPINDRIFT_SDL: path }),
      await evaluate("describePlatform().pads"),
    );
  } finally {
    await Deno.remove(path);
  }
});

Deno.test("with no display, or one that shows nothing, the error says so", async () => {
  await using desktop = await Xvfb.start();
  const cases = [
    {},
    { WAYLAND_DISPLAY: "gone", XDG_RUNTIME_DIR: desktop.env.XDG_RUNTIME_DIR },
    { ...desktop.env, SDL_VIDEODRIVER: "dummy" },
    { ...desktop.env, SDL_VIDEODRIVER: "offscreen" },
  ];
  for (const env of cases) {
    const error = await evaluate(OPEN, env);
    match(error, /^PlatformError: There is no display.*\n.*WAYLAND_DISPLAY.*$/);
    equal(await evaluate("describePlatform().videoDriver", env), error);
  }
});
