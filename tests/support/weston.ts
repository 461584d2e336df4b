// A private Wayland desktop. Weston draws into an Xvfb and takes its keys from there: its headless
// backend has no input devices, and older SDLs crash on a compositor without any.

import { existsSync } from "node:fs";
import { type Environment, Program } from "./program.ts";
import { Xvfb } from "./xvfb.ts";

const SOCKET = "wayland-test";
const CONFIGURATION = "[shell]\npanel-position=none\nstartup-animation=none\n";

export class Weston {
  /** What a program needs to open its window here. It names no X display. */
  readonly env: Environment;
  readonly #screen: Xvfb;
  readonly #resources: AsyncDisposableStack;

  /** The size is in the desktop's units, each of which is `scale` pixels. */
  static async start({ width = 640, height = 480, scale = 1 } = {}) {
    await using resources = new AsyncDisposableStack();
    const screen = resources.use(
      await Xvfb.start({ width: width * scale, height: height * scale }),
    );
    const folder = screen.env.XDG_RUNTIME_DIR;
    await Deno.writeTextFile(`${folder}/weston.ini`, CONFIGURATION);
    const server = resources.use(
      new Program("weston", [
        "--backend=x11-backend.so",
        "--use-pixman",
        `--config=${folder}/weston.ini`,
        `--socket=${SOCKET}`,
        `--width=${width}`,
        `--height=${height}`,
        `--scale=${scale}`,
      ], screen.env),
    );
    await server.waitFor("Weston to start", () => existsSync(`${folder}/${SOCKET}`));
    return new Weston(screen, resources.move());
  }

  private constructor(screen: Xvfb, resources: AsyncDisposableStack) {
    this.env = { WAYLAND_DISPLAY: SOCKET, XDG_RUNTIME_DIR: screen.env.XDG_RUNTIME_DIR };
    this.#screen = screen;
    this.#resources = resources;
  }

  /** For keys and the mouse only: Wayland's windows are out of xdotool's sight. */
  xdotool(...args: string[]) {
    return this.#screen.xdotool(...args);
  }

  screenshot() {
    return this.#screen.screenshot();
  }

  [Symbol.asyncDispose]() {
    return this.#resources.disposeAsync();
  }
}
