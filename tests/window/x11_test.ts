// The real window on X11.

import { deepEqual, equal } from "node:assert/strict";
import { MINIMUM_SIZE } from "../../src/window/mod.ts";
import { runTool, Xvfb } from "../support/mod.ts";
import { HEIGHT, Painter, WIDTH } from "./painter.ts";

const SCREEN = { width: 800, height: 600 };

/** A test that starts with the painter's window on the screen. */
function windowTest(name, { windowManager = false, ...options }, body) {
  Deno.test(`X11: ${name}`, async () => {
    await using desktop = await Xvfb.start({ ...SCREEN, windowManager });
    await using painter = new Painter(desktop, options);
    await painter.shows(WIDTH, HEIGHT);
    await body({ desktop, painter, id: await desktop.windowOf(painter.program) });
  });
}

windowTest("frames follow a resize, down to a minimum", { windowManager: true }, async (test) => {
  const { desktop, painter, id } = test;
  equal(await desktop.xdotool("getwindowname", id), "Painter");
  await desktop.xdotool("windowmove", id, "0", "0", "windowsize", id, "701", "403");
  await painter.shows(701, 403);
  await desktop.xdotool("windowsize", id, "10", "10");
  await painter.shows(MINIMUM_SIZE.width, MINIMUM_SIZE.height);
});

windowTest("a storm of resizes ends at the last size", {}, async ({ desktop, painter, id }) => {
  const resizes = Array.from({ length: 60 }, (_, i) => {
    return ["windowsize", id, `${330 + i * 37 % 400}`, `${200 + i * 53 % 300}`, "sleep", "0.003"];
  });
  await desktop.xdotool(
    "windowmove",
    id,
    "0",
    "0",
    ...resizes.flat(),
    "windowsize",
    id,
    "500",
    "300",
  );
  await painter.shows(500, 300);
  painter.program.stop();
  await painter.exitsCleanly();
});

windowTest("fullscreen goes on and off", { windowManager: true }, async ({ desktop, painter }) => {
  await desktop.xdotool("key", "F11");
  await painter.shows(SCREEN.width, SCREEN.height);
  await desktop.xdotool("key", "alt+Return");
  await painter.shows(WIDTH, HEIGHT);
});

Deno.test("X11: a window opened fullscreen goes back to the size asked for", async () => {
  await using desktop = await Xvfb.start({ ...SCREEN, windowManager: true });
  await using painter = new Painter(desktop, { fullscreen: true });
  await painter.shows(SCREEN.width, SCREEN.height);
  await desktop.xdotool("key", "F11");
  await painter.shows(WIDTH, HEIGHT);
});

windowTest("minimised, it has no frames and no focus", { windowManager: true }, async (test) => {
  const { desktop, painter, id } = test;
  await desktop.xdotool("windowminimize", id);
  await painter.reports("frame", null);
  await painter.reports("event", { kind: "focus", focused: false });
  await desktop.xdotool("windowactivate", id);
  await painter.shows(WIDTH, HEIGHT);
  await painter.reports("event", { kind: "focus", focused: true });
});

const OUTDATING = { preload: "./tests/window/outdating_driver.ts" };

windowTest(
  "an outdated or lost surface skips a frame and recovers",
  OUTDATING,
  async ({ painter }) => {
    Deno.kill(painter.program.pid, "SIGUSR2");
    await painter.program.waitFor("frames to resume", () => painter.all("frame").length === 3);
    deepEqual(painter.all("frame"), [[WIDTH, HEIGHT], null, [WIDTH, HEIGHT]]);
  },
);

windowTest("the close button quits", { windowManager: true }, async ({ desktop, painter, id }) => {
  await runTool("wmctrl", ["-i", "-c", id], desktop.env);
  await painter.exitsCleanly();
});

windowTest("Ctrl-C in the terminal quits", {}, async ({ painter }) => {
  painter.program.stop("SIGINT");
  await painter.exitsCleanly();
});

windowTest("keys arrive by position, without repeats", {}, async ({ desktop, painter }) => {
  // Keycode 25 is W on a US keyboard and Z on a French one. It is held until X repeats it.
  await runTool("setxkbmap", ["fr"], desktop.env);
  await desktop.xdotool("keydown", "25", "sleep", "0.8", "keyup", "25", "key", "Up");
  await painter.reports("event", { kind: "key", key: "ArrowUp", down: false });
  deepEqual(
    painter.all("event").filter(({ kind }) => kind === "key").map(({ key, down }) => [key, down]),
    [["KeyW", true], ["KeyW", false], ["ArrowUp", true], ["ArrowUp", false]],
  );
});
