import { Failure } from "../../scene/mod.ts";
import { UsageError } from "../errors.ts";
import type { JoinOptions } from "../lan.ts";
import { attend } from "../meeting.ts";
import { refuseUnwritable } from "../plan.ts";
import { listenForGames, NO_GAMES } from "./games.ts";

/** Long enough for a host that was started at the same moment, even on a busy machine. */
const SEARCH_MS = 20_000;

export async function join(address: string | undefined, options: JoinOptions): Promise<void> {
  const { record } = options;
  if (record === "") throw new UsageError("Give --record a file's name.");
  if (record) refuseUnwritable(record);
  await attend(options, () => address ?? theOnlyGame(options));
}

async function theOnlyGame(options: JoinOptions): Promise<string> {
  const found = await listenForGames(options, SEARCH_MS);
  const compatible = found.filter(({ isCompatible }) => isCompatible);
  // Trying one of another version gives an error that names both.
  const games = compatible.length > 0 ? compatible : found;
  if (games.length === 1) return games[0].address;
  if (games.length === 0) throw new Failure(NO_GAMES);
  const list = games.map(({ address, host = "another version" }) => `${address} (${host})`);
  throw new Failure(
    `There are ${games.length} games: ${list.join(", ")}.\nGive the address of one.`,
  );
}
