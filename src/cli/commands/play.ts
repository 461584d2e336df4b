import { race } from "../../app/mod.ts";
import { ExitStatus } from "../errors.ts";
import type { PlayerOptions } from "../options.ts";
import { printResult } from "../output.ts";
import { planProgramme } from "../plan.ts";
import { writeError } from "../terminal.ts";

export async function play(options: PlayerOptions): Promise<void> {
  const { autopilot = false, json = false } = options;
  const plan = planProgramme(options, [{
    name: options.name,
    vehicle: options.vehicle,
    driver: "player",
  }]);
  const { result, hasLostReplay } = await race(options, {
    ...plan,
    autopilot,
    quitAtEnd: json,
    warn: writeError,
  });
  printResult(options, result);
  if (hasLostReplay) Deno.exitCode = ExitStatus.failed;
}
