// A child process whose output is collected as it runs. Hold one with `await using`, and it is
// ended however the test ends.

import { fileURLToPath } from "node:url";
import { waitFor } from "./wait.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A test must never open a window on the desktop of whoever runs it. */
const DESKTOP_VARIABLE = /^(DISPLAY|WAYLAND_|SDL_|XDG_RUNTIME_DIR|DBUS_SESSION_BUS_ADDRESS)/;

export type Environment = Record<string, string>;

export class Program {
  stdout = "";
  stderr = "";
  /** The exit status, once all output is in. A signal's is 128 plus its number. */
  readonly exited: Promise<number>;
  readonly #child: Deno.ChildProcess;
  readonly #stdin: WritableStreamDefaultWriter<Uint8Array>;
  /** Stands in for the player's folders, so that no test touches real records or settings. */
  readonly #dataHome = Deno.makeTempDirSync({ prefix: "spindrift-data-" });
  #running = true;

  /** `deno run -A ...args`, in the project's root. */
  static deno(args: string[], env: Environment = {}) {
    return new Program(Deno.execPath(), ["run", "-A", ...args], env);
  }

  /** The same with a pad in the program, to be moved with `send`: see virtual_pad.ts. */
  static denoWithPad(args: string[], env: Environment = {}) {
    return Program.deno(["--preload", "./tests/support/virtual_pad.ts", ...args], env);
  }

  constructor(command: string, args: string[], env: Environment = {}) {
    const inherited = Object.entries(Deno.env.toObject())
      .filter(([name]) => !DESKTOP_VARIABLE.test(name));
    this.#child = new Deno.Command(command, {
      args,
      cwd: ROOT,
      clearEnv: true,
      env: {
        ...Object.fromEntries(inherited),
        NO_COLOR: "1",
        XDG_DATA_HOME: this.#dataHome,
        XDG_CONFIG_HOME: this.#dataHome,
        SDL_AUDIODRIVER: "dummy",
        ...env,
      },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    this.#stdin = this.#child.stdin.getWriter();
    this.exited = Promise.all([
      this.#child.status,
      this.#collect("stdout"),
      this.#collect("stderr"),
    ])
      .then(([status]) => {
        this.#running = false;
        Deno.removeSync(this.#dataHome, { recursive: true });
        return status.code;
      });
  }

  get pid() {
    return this.#child.pid;
  }

  /** The whole lines of standard output so far. */
  get lines() {
    return this.stdout.split("\n").slice(0, -1);
  }

  /** Writes lines to standard input. */
  async send(...lines: string[]) {
    await this.#stdin.write(new TextEncoder().encode(lines.join("\n") + "\n"));
  }

  /** Like the plain `waitFor`, but fails at once, with the program's errors, if it exits. */
  waitFor<T>(what: string, check: () => T | Promise<T>) {
    return waitFor(what, async () => {
      const wasRunning = this.#running;
      const value = await check();
      if (value || wasRunning) return value;
      throw new Error(`Exited with ${await this.exited} before ${what}:\n${this.stderr}`);
    });
  }

  /** Like `exited`, but gives up on a program that hangs. */
  async finished() {
    await waitFor("the program to exit", () => !this.#running);
    return this.exited;
  }

  /** Signals the program if it is still running, and resolves to its exit status. */
  stop(signal: Deno.Signal = "SIGTERM") {
    try {
      this.#child.kill(signal);
    } catch (error) {
      // Deno's way of saying that it has already exited.
      if (!(error instanceof TypeError)) throw error;
    }
    return this.exited;
  }

  async [Symbol.asyncDispose]() {
    await this.stop("SIGKILL");
    await this.#stdin.abort();
  }

  async #collect(stream: "stdout" | "stderr") {
    for await (const text of this.#child[stream].pipeThrough(new TextDecoderStream())) {
      this[stream] += text;
    }
  }
}

/** Runs a command to its end and resolves to its output. Rejects if it fails. */
export async function runTool(command: string, args: string[], env?: Environment) {
  await using tool = new Program(command, args, env);
  const status = await tool.finished();
  if (status) throw new Error(`${command} ${args.join(" ")} exited ${status}:\n${tool.stderr}`);
  return tool.stdout.trim();
}
