import { race, seatFor } from "../../app/mod.ts";
import { ExitStatus } from "../errors.ts";
import { launchWith } from "../launch.ts";
import type { PlayerOptions } from "../options.ts";
import { printResult } from "../output.ts";
import { planProgramme } from "../plan.ts";
import { playerSeats } from "../players.ts";

export async function play(options: PlayerOptions): Promise<void> {
  const { autopilot, json: quitAtEnd } = options;
  const launch = launchWith(options);
  const players = playerSeats(options, launch.settings.values.profiles.map(seatFor));
  const { result, hasLostReplay } = await race(
    launch,
    { ...await planProgramme(options, players), autopilot, quitAtEnd },
    players.map(({ name }) => name),
  );
  printResult(options, result);
  if (hasLostReplay) Deno.exitCode = ExitStatus.failed;
}
