// Runs the real command line to its end.

import { doesNotMatch, equal, match, ok } from "node:assert/strict";
import { Program } from "../support/mod.ts";

type Environment = Record<string, string>;

export const NO_SDL = { SPINDRIFT_SDL: "/nowhere/libSDL2.so" };
export const NO_GPU = { VK_ICD_FILENAMES: "/nowhere.json", VK_DRIVER_FILES: "/nowhere.json" };

export async function outcomeOf(program: Program) {
  await using running = program;
  const status = await running.finished();
  return { status, stdout: running.stdout, stderr: running.stderr };
}

export function spindrift(args: string[], env?: Environment) {
  return outcomeOf(Program.deno(["main.ts", ...args], env));
}

/** Gives standard output. */
export async function succeeds(args: string[], env?: Environment) {
  const { status, stdout, stderr } = await spindrift(args, env);
  equal(stderr, "");
  equal(status, 0);
  return stdout;
}

export async function json(args: string[], env?: Environment) {
  return JSON.parse(await succeeds([...args, "--json"], env));
}

/** An error is a line or two on standard error, and nothing else. */
export async function fails(outcome: ReturnType<typeof outcomeOf>, status: number, says: RegExp) {
  const { stdout, stderr, status: actual } = await outcome;
  match(stderr, says);
  match(stderr, /^error: /);
  doesNotMatch(stderr, /^\s+at |file:\/\/|(?!\n)\p{Cc}/mu);
  ok(stderr.trimEnd().split("\n").length <= 2, stderr);
  equal(stdout, "");
  equal(actual, status, stderr);
}
