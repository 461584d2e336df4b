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

windowTest("labels follow the layout, if they can be drawn", {}, async ({ desktop, painter }) => {
  const layouts = { fr: ["Z", "Q"], ru: ["Ц", "Ф"], gr: ["ς", "Α"], th: ["W", "A"] };
  for (const [layout, expected] of Object.entries(layouts)) {
    await runTool("setxkbmap", [layout], desktop.env);
    await painter.program.waitFor(`${layout} labels`, () => {
      const { throttle, left } = painter.all("keys").at(-1);
      return `${[throttle[1], left[1]]}` === `${expected}`;
    });
  }
});

windowTest("text is typed in the user's layout, only when asked", {}, async (test) => {
  const { desktop, painter } = test;
  const typed = () => painter.all("typed").join("");
  await runTool("setxkbmap", ["ru"], desktop.env);
  await desktop.xdotool("key", "26", "F1");
  await painter.reports("event", { kind: "key", key: "F1", down: false });
  await desktop.xdotool("key", "shift+25", "38", "space", "BackSpace", "Return");
  await painter.program.waitFor("Enter", () => painter.all("action").includes("confirm"));
  equal(typed(), "Цф \b");
  deepEqual(painter.all("action"), ["nextTab", "confirm", "playOrStop"]);
  await desktop.xdotool("keydown", "BackSpace");
  await painter.program.waitFor("Backspace to repeat", () => typed().endsWith("\b\b\b\b"));
});

windowTest("accented letters are typed directly and with dead keys", {}, async (test) => {
  const { desktop, painter } = test;
  await runTool("setxkbmap", ["de"], desktop.env);
  await desktop.xdotool("key", "F1");
  await painter.reports("event", { kind: "key", key: "F1", down: false });
  await desktop.xdotool("key", "47", "20", "21", "26", "Return");
  await painter.program.waitFor("Enter", () => painter.all("action").includes("confirm"));
  equal(painter.all("typed").join(""), "ößé");
});

windowTest("the mouse moves, clicks and scrolls", {}, async ({ desktop, painter, id }) => {
  await desktop.xdotool("mousemove", "--window", id, "30", "40");
  await painter.reports("pointer", [30, 40]);
  await desktop.xdotool("click", "1", "mousemove", "--window", id, "50", "60");
  await painter.reports("pointer", [50, 60]);
  await desktop.xdotool("click", "3", "click", "4");
  await painter.reports("wheel", 1);
  deepEqual([painter.all("click"), painter.all("right-click")], [[[30, 40]], [[50, 60]]]);
});

windowTest("a click that gives the focus counts once", { windowManager: true }, async (test) => {
  const { desktop, painter, id } = test;
  await desktop.xdotool("windowmove", id, "0", "0");
  await using other = new Painter(desktop);
  await desktop.windowOf(other.program);
  await painter.reports("event", { kind: "focus", focused: false });
  await desktop.xdotool("mousemove", "--window", id, "10", "10", "click", "1", "click", "5");
  await painter.reports("wheel", -1);
  equal(painter.all("click").length, 1);
});

windowTest("a size chosen in fullscreen is come back to", { windowManager: true }, async (test) => {
  const { desktop, painter } = test;
  await desktop.xdotool("key", "F11");
  await painter.shows(SCREEN.width, SCREEN.height);
  await desktop.xdotool("key", "F2", "F11");
  await painter.shows(500, 320);
});

windowTest("the game can resize it", { windowManager: true }, async ({ desktop, painter }) => {
  await desktop.xdotool("key", "F6", "F2");
  await painter.shows(500, 320);
  deepEqual(painter.all("displays"), [1]);
});
