// Runs painter_main.ts on a test desktop, and waits for what it reports and shows.

import { deepEqual, equal } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { isDeepStrictEqual } from "node:util";
import { countPixels, Program, type Weston, type Xvfb } from "../support/mod.ts";

const COLOUR = [255, 128, 16];
export const WIDTH = 400;
export const HEIGHT = 240;

export class Painter {
  readonly program: Program;
  readonly #desktop: Xvfb | Weston;

  /** `pads` is as VIRTUAL_PADS in virtual_pad.ts. With no `players`, they press to join. */
  constructor(desktop: Xvfb | Weston, { preload = "", pads = "", env = {}, ...choices } = {}) {
    const window = { title: "Painter", width: WIDTH, height: HEIGHT, fullscreen: false };
    const options = { ...window, colour: COLOUR, players: 1, ...choices };
    const args = ["tests/window/painter_main.ts", JSON.stringify(options)];
    this.program = pads
      ? Program.denoWithPad(args, { ...desktop.env, ...env, VIRTUAL_PADS: pads })
      : Program.deno(preload ? ["--preload", preload, ...args] : args, desktop.env);
    this.#desktop = desktop;
  }

  /** Every value printed under a topic so far. */
  all(topic: string) {
    const reports = this.program.lines.map((line) => JSON.parse(line));
    return reports.filter(([name]) => name === topic).map(([, value]) => value);
  }

  /** Waits until the latest value under a topic is this one. */
  async reports(topic: string, expected: unknown) {
    const what = `${topic} ${JSON.stringify(expected)}`;
    await this.program.waitFor(what, () => isDeepStrictEqual(this.all(topic).at(-1), expected));
  }

  /** Waits until frames have this size and that many of their pixels are on the screen. */
  async shows(width: number, height: number) {
    await this.reports("frame", [width, height]);
    await this.program.waitFor(
      `${width}x${height} painted pixels`,
      async () => countPixels(await this.#desktop.screenshot(), COLOUR) === width * height,
    );
  }

  /** Where on the screen the bottom right of the painting is. */
  async lastPixel() {
    const { width, data } = await this.#desktop.screenshot();
    const index = Buffer.from(data).lastIndexOf(Buffer.from(COLOUR)) / 4;
    return [index % width, Math.floor(index / width)];
  }

  async exitsCleanly() {
    await this.reports("action", "quit");
    equal(await this.program.finished(), 0, this.program.stderr);
    deepEqual(this.all("error"), []);
  }

  [Symbol.asyncDispose]() {
    return this.program[Symbol.asyncDispose]();
  }
}
