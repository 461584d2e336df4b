// The real window on Wayland.

import { Weston } from "../support/mod.ts";
import { HEIGHT, Painter, WIDTH } from "./painter.ts";

Deno.test("Wayland: frames reach the screen, and SIGTERM quits", async () => {
  await using desktop = await Weston.start({ width: 800, height: 600 });
  await using painter = new Painter(desktop);
  await painter.shows(WIDTH, HEIGHT);
  painter.program.stop("SIGTERM");
  await painter.exitsCleanly();
});

Deno.test("Wayland: keys take it out of fullscreen and back", async () => {
  await using desktop = await Weston.start({ width: 800, height: 600 });
  await using painter = new Painter(desktop, { fullscreen: true });
  await painter.shows(800, 600);
  await desktop.xdotool("key", "F11");
  await painter.shows(WIDTH, HEIGHT);
  await desktop.xdotool("key", "F11");
  await painter.shows(800, 600);
});

Deno.test("Wayland: frames follow a drag of the window's corner", async () => {
  await using desktop = await Weston.start({ width: 800, height: 600 });
  await using painter = new Painter(desktop);
  await painter.shows(WIDTH, HEIGHT);
  // Weston's pointer starts at the top left and follows X's by relative moves.
  await desktop.xdotool("mousemove", "0", "0");
  // It resizes on Super and the right button, from the nearest corner.
  const corner = await painter.lastPixel();
  await desktop.xdotool("mousemove", ...corner.map(String), "keydown", "super", "mousedown", "3");
  await desktop.xdotool("mousemove_relative", "--", "-50", "-30");
  await painter.reports("frame", [WIDTH - 50, HEIGHT - 30]);
  await desktop.xdotool("mouseup", "3", "keyup", "super", "mousemove", "799", "599");
  await painter.shows(WIDTH - 50, HEIGHT - 30);
});

Deno.test("Wayland: a high-DPI screen gets every one of its pixels", async () => {
  await using desktop = await Weston.start({ width: 800, height: 600, scale: 2 });
  await using painter = new Painter(desktop);
  await painter.shows(WIDTH * 2, HEIGHT * 2);
  await desktop.xdotool("mousemove", "0", "0");
  const [right, bottom] = await painter.lastPixel();
  await desktop.xdotool("mousemove", `${right - 19}`, `${bottom - 9}`);
  await painter.reports("pointer", [WIDTH * 2 - 20, HEIGHT * 2 - 10]);
});
