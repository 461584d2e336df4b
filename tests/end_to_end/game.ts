// The real game on a test desktop, and the frames that it has shown.

import { deepEqual, equal } from "node:assert/strict";
import { Program, type Weston, type Xvfb } from "../support/mod.ts";
import type { LanHost } from "../support/namespaces.ts";
import type { Frame } from "./onlooker.ts";

export const SIZE = { width: 480, height: 270 };

/** For a test that has no use for the four seconds before a start. */
export const PROMPTLY = { aids: ["short_countdown"] as Aid[] };

/** Preloads in this folder. */
type Aid = "hurry" | "ringer" | "short_countdown" | "stopped_clock";

export class Game {
  readonly program: Program;
  readonly #frames: Frame[] = [];
  /** How many frames `shows` has been through. */
  #seen = 0;

  constructor(
    desktop: Xvfb | Weston,
    args: string[],
    {
      command = "play",
      pad = false,
      hasLaps = true,
      env = {},
      aids = [] as Aid[],
      host = Program as Pick<LanHost, "deno">,
    } = {},
  ) {
    const usual = ["--size", `${SIZE.width}x${SIZE.height}`, "--quality", "low"];
    if (command === "play" && hasLaps) usual.push("--laps", "1");
    const preloads = ["onlooker", "slow_display", ...aids].map((name) =>
      `--preload=./tests/end_to_end/${name}.ts`
    );
    this.program = host.deno(
      [
        ...pad ? ["--preload=./tests/support/virtual_pad.ts"] : [],
        ...preloads,
        "main.ts",
        command,
        ...usual,
        ...args,
      ],
      { ...desktop.env, ...env },
    );
  }

  get frames(): Frame[] {
    const lines = this.#errorLines.filter((line) => line.startsWith("{"));
    for (const line of lines.slice(this.#frames.length)) this.#frames.push(JSON.parse(line));
    return this.#frames;
  }

  /** What it has told the player on standard error. */
  get warnings(): string[] {
    return this.#errorLines.filter((line) => !/^(\{|pad \d)/.test(line));
  }

  /** Waits for the first such frame after the one that was last waited for. */
  async shows(what: string, isIt: (frame: Frame) => boolean): Promise<Frame> {
    const find = () => this.frames.findIndex((frame, at) => at >= this.#seen && isIt(frame)) + 1;
    this.#seen = await this.program.waitFor(what, find).catch((error) => {
      const { screen, texts } = this.frames.at(-1) ?? {};
      throw new Error(`${error.message}. The last frame was ${screen}: ${texts}`);
    }) as number;
    return this.frames[this.#seen - 1];
  }

  /** Waits until that many more frames have been shown, and gives the last. */
  async showsMore(count: number): Promise<Frame> {
    this.#seen = this.frames.length + count - 1;
    return await this.shows(`${count} more frames`, () => true);
  }

  /** Does `act` again and again until it has led to such a frame, however briefly that was shown. */
  async repeats(what: string, act: () => Promise<unknown>, isIt: (frame: Frame) => boolean) {
    const from = this.frames.length;
    await this.program.waitFor(what, async () => (await act(), this.frames.slice(from).some(isIt)));
    this.#seen = from;
    return await this.shows(what, isIt);
  }

  /** Gives its standard output. */
  async exitsCleanly(): Promise<string> {
    const status = await this.program.finished();
    deepEqual(this.warnings, []);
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
