// Races between real processes, one on each host of a private LAN.

import { equal } from "node:assert/strict";
import { POND, type Program } from "../support/mod.ts";
import type { Lan, LanHost } from "../support/namespaces.ts";

export const HEADLESS = ["--headless"];

export function spindrift(host: LanHost, args: string[], env = {}) {
  return host.deno(["main.ts", ...args], env);
}

/**
 * The first machine hosts a lap of the pond, and the rest find it. To give one a window, pass
 * `{ args: ["--autopilot", "--players", "2"], env }` with the environment of an `Xvfb`.
 */
export function raceOn(lan: Lan, machines: { args: string[]; env?: Record<string, string> }[]) {
  const hosting = ["host", "--course", POND, "--laps", "1", "--seed", "1", "--skill", "expert"];
  const commands = [[...hosting, "--peers", String(machines.length)], ["join"]];
  const programs = machines.map(({ args, env }, index) =>
    spindrift(lan.hosts[index], [...commands[Math.min(index, 1)], "--json", ...args], env)
  );
  return {
    programs,
    async [Symbol.asyncDispose]() {
      await Promise.all(programs.map((program) => program[Symbol.asyncDispose]()));
    },
  };
}

/** Gives the first one's result. */
export async function assertOneResult(programs: Program[]) {
  const told = () => programs.map(({ stderr }) => stderr).join("\n");
  const results = await Promise.all(programs.map(async (program) => {
    equal(await program.finished().catch(String), 0, told());
    return JSON.parse(program.stdout);
  }));
  for (const { hash } of results) equal(hash, results[0].hash, told());
  return results[0];
}
