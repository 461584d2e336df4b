import { setTimeout as sleep } from "node:timers/promises";
import { findGames, type FoundGame, type NetworkOptions } from "../../match/mod.ts";
import type { LanOptions } from "../lan.ts";
import { print } from "../output.ts";
import { writeOutput } from "../terminal.ts";

/** Several rounds of asking, in case some are lost. */
const LISTEN_MS = 1200;
const POLL_MS = 50;

export const NO_GAMES =
  "No game was found on the LAN.\nCheck that the host's firewall lets UDP in " +
  "on its port (47810 to 47819 unless it chose one), or join by its address.";

export async function games(options: LanOptions): Promise<void> {
  const found = await listenForGames(options);
  if (found.length === 0 && !options.json) return writeOutput(NO_GAMES);
  const rows = found.map((game) =>
    [
      game.address,
      game.host,
      game.mode,
      game.course,
      game.stage,
      game.machines,
      game.players,
      game.hasCode ? "needed" : "none",
      game.version,
    ].map((cell) => String(cell ?? "?"))
  );
  print(options, found, [
    ["Address", "Host", "Mode", "Course", "Stage", "Machines", "Players", "Code", "Version"],
    ...rows,
  ]);
}

/** While there are none, it goes on listening for up to `patienceMs`. */
export async function listenForGames(
  options: NetworkOptions,
  patienceMs = 0,
): Promise<FoundGame[]> {
  await using search = await findGames(options);
  for (let waitedMs = 0;; waitedMs += POLL_MS) {
    const found = search.games();
    if (waitedMs >= (found.length > 0 ? LISTEN_MS : Math.max(LISTEN_MS, patienceMs))) return found;
    await sleep(POLL_MS);
  }
}
