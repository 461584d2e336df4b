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

Deno.test("Wayland: a high-DPI screen gets every one of its pixels", async () => {
  await using desktop = await Weston.start({ width: 800, height: 600, scale: 2 });
  await using painter = new Painter(desktop);
  await painter.shows(WIDTH * 2, HEIGHT * 2);
});
