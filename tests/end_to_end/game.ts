// The real game on a test desktop, and the frames that it has shown.

import { deepEqual, equal } from "node:assert/strict";
import { Program, type Weston, type Xvfb } from "../support/mod.ts";
import type { Frame } from "./onlooker.ts";

export const SIZE = { width: 480, height: 270 };

export class Game {
  readonly program: Program;
  /** How many frames `shows` has been through. */
  #seen = 0;

  constructor(desktop: Xvfb | Weston, args: string[], { pad = false } = {}) {
    const usual = ["--size", `${SIZE.width}x${SIZE.height}`, "--quality", "low", "--laps", "1"];
    this.program = (pad ? Program.denoWithPad : Program.deno)(
      ["--preload", "./tests/end_to_end/onlooker.ts", "main.ts", "play", ...usual, ...args],
      desktop.env,
    );
  }

  get frames(): Frame[] {
    return this.#errorLines.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
  }

  /** Waits for the first such frame after the one that was last waited for. */
  async shows(what: string, isIt: (frame: Frame) => boolean): Promise<Frame> {
    const find = () => this.frames.findIndex((frame, at) => at >= this.#seen && isIt(frame)) + 1;
    this.#seen = await this.program.waitFor(what, find) as number;
    return this.frames[this.#seen - 1];
  }

  /** Waits until that many more frames have been shown, and gives the last. */
  async showsMore(count: number): Promise<Frame> {
    this.#seen = this.frames.length + count - 1;
    return await this.shows(`${count} more frames`, () => true);
  }

  /** Gives its standard output. */
  async exitsCleanly(): Promise<string> {
    const status = await this.program.finished();
    deepEqual(this.#errorLines.filter((line) => !line.startsWith("{")), []);
    equal(status, 0);
    return this.program.stdout;
  }

  [Symbol.asyncDispose]() {
    return this.program[Symbol.asyncDispose]();
  }

  get #errorLines() {
    return this.program.stderr.split("\n").slice(0, -1);
  }
}
