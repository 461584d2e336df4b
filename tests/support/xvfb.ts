// A private X11 desktop, with a keyboard to type on and a screen to look at.

import { existsSync } from "node:fs";
import type { Picture } from "./picture.ts";
import { type Environment, Program, runTool } from "./program.ts";

/** Byte offsets in the big-endian header of an XWD image, which a colour table and pixels follow. */
const Xwd = { headerBytes: 0, width: 16, height: 20, colours: 76 };
const XWD_COLOUR_BYTES = 12;

export class Xvfb {
  /** What a program needs to open its window here. */
  readonly env: Environment;
  readonly #folder: string;
  readonly #resources: AsyncDisposableStack;

  /** Fullscreen, minimising and the close button need the window manager. */
  static async start({ width = 640, height = 480, windowManager = false } = {}) {
    await using resources = new AsyncDisposableStack();
    const folder = resources.adopt(
      await Deno.makeTempDir({ prefix: "spindrift-xvfb-" }),
      (folder) => Deno.remove(folder, { recursive: true }),
    );
    // The mouse cursor would be drawn into screenshots.
    const screen = ["-screen", "0", `${width}x${height}x24`, "-fbdir", folder, "-nocursor"];
    const server = resources.use(
      new Program("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", ...screen]),
    );
    // Killed outright, it would leave its socket behind.
    resources.defer(async () => void await server.stop());
    const display = await server.waitFor("Xvfb to start", () => server.lines[0]);
    const env = { DISPLAY: `:${display}`, XDG_RUNTIME_DIR: folder };

    if (windowManager) {
      const home = { XDG_CONFIG_HOME: folder, XDG_CACHE_HOME: folder };
      const ready = `${folder}/managed`;
      const openbox = resources.use(
        new Program("openbox", ["--startup", `touch "${ready}"`], { ...env, ...home }),
      );
      await openbox.waitFor("openbox to start", () => existsSync(ready));
    }
    return new Xvfb(env, folder, resources.move());
  }

  private constructor(env: Environment, folder: string, resources: AsyncDisposableStack) {
    this.env = env;
    this.#folder = folder;
    this.#resources = resources;
  }

  /** For instance `xdotool("keydown", "Up")` or `xdotool("key", "alt+Return")`. */
  xdotool(...args: string[]) {
    return runTool("xdotool", args, this.env);
  }

  /** The id of the program's window, once that is on the screen. */
  windowOf(program: Program) {
    const search = ["search", "--onlyvisible", "--pid", String(program.pid)];
    return program.waitFor("its window", () => this.xdotool(...search).catch(() => ""));
  }

  async screenshot(): Promise<Picture> {
    const file = await Deno.readFile(`${this.#folder}/Xvfb_screen0`);
    const field = (offset: number) => new DataView(file.buffer).getUint32(offset);
    const [width, height] = [field(Xwd.width), field(Xwd.height)];
    const start = field(Xwd.headerBytes) + field(Xwd.colours) * XWD_COLOUR_BYTES;
    const data = file.slice(start, start + width * height * 4);
    for (let i = 0; i < data.length; i += 4) {
      const blue = data[i];
      data[i] = data[i + 2];
      data[i + 2] = blue;
      data[i + 3] = 255;
    }
    return { width, height, data };
  }

  [Symbol.asyncDispose]() {
    return this.#resources.disposeAsync();
  }
}
