// The ways into a LAN game. Each loads its code when it is called, so a local match pays for none.

import type { LiveMatch } from "../live_match.ts";
import type { HeadlessOptions } from "./headless.ts";
import type { Hosting, LanGame, LanOptions } from "./lan_game.ts";
import type { NetworkOptions } from "./line.ts";
import type { GameSearch } from "./search.ts";
import type { LanResult } from "./view.ts";

export type { GameSearch, Hosting, LanGame, LanOptions, NetworkOptions };
export type * from "./view.ts";

export const LONGEST_CODE = 64;

/** What `host` and `join` ask of a window, or of `runHeadless`. */
export interface Meeting {
  /** For `enterGame`. The players are ready from the start. */
  target: Hosting | string;
  options: LanOptions;
  /** Go straight on from heat to heat and leave after the last, without waiting at the results. */
  quitAtEnd: boolean;
  /** Where the player asked for a heat's replay to be saved. Ask once for each heat. */
  replayFileFor(heat: { cup?: unknown }): string | undefined;
}

/**
 * Opens a lobby, or joins one at a found game's address or at one typed as `HOST` or `HOST:PORT`.
 * Rejects with a `Failure` that says why, which may take several seconds: `signal` gives up sooner.
 */
export async function enterGame(
  match: LiveMatch,
  target: Hosting | string,
  options: LanOptions,
  signal?: AbortSignal,
): Promise<LanGame> {
  return (await import("./lan_game.ts")).LanGame.enter(match, target, options, signal);
}

/** Hold it with `await using`. Rejects with a `Failure` if `bind` is not this machine's. */
export async function findGames(options: NetworkOptions = {}): Promise<GameSearch> {
  return new (await import("./search.ts")).GameSearch(options);
}

/** Plays with no window. Gives the last match's result as it stood, unless there was no match. */
export async function runHeadless(
  meeting: Meeting,
  options: HeadlessOptions,
): Promise<LanResult | undefined> {
  return (await import("./headless.ts")).playHeadless(meeting, options);
}
