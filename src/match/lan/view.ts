// What the screens of a LAN game are drawn from. All of it is plain data, and every piece of text
// in it has been checked to be printable.

import type { Assists, CourseKind, MatchResult } from "../../game/mod.ts";
import type { Choices } from "../choices.ts";
import type { Heat, ProgrammeResult } from "../programme.ts";
import type { Contestant } from "../seating.ts";

export const STAGES = ["lobby", "loading", "racing", "results"] as const;

/** A game goes round these in order. A cup goes from `results` to `loading` until its last heat. */
export type Stage = typeof STAGES[number];

export interface LobbyPlayer extends Pick<Contestant, "name" | "vehicle" | "car" | "team"> {
  assists: Assists;
  /** It is cleared when a match starts, unless the autopilot drives. */
  isReady: boolean;
}

export interface Machine {
  /** For `LanGame.remove`. A machine that returns has a new one. */
  id: number;
  isHost: boolean;
  isLocal: boolean;
  /** The round trip from here. 0 for this machine. */
  pingMs: number;
  /** Whether it is reached through another machine. */
  isRelayed: boolean;
  /**
   * In that machine's own order, and empty for a moment after it joins. Equal names have been made
   * distinct. A player has no seat if the match is full, or is being raced without them.
   */
  players: (LobbyPlayer & { hasSeat: boolean })[];
  /** How much it has of the course that is needed next, 0..1. */
  courseShare: number;
  /** Whether it has loaded the present heat. */
  isLoaded: boolean;
}

/**
 * Who drives a machine's seats. With `away` that machine has handed them to the bot, or is still
 * loading. With `gone` it has left, and the bot drives until it returns. `awaited` means that the
 * match has stopped for its commands, which lasts less than a second.
 */
export type Presence = "driving" | "away" | "gone" | "awaited";

export interface LobbyView {
  stage: Stage;
  /** Hosting passes on when the host leaves, so this may change at any time. */
  isHost: boolean;
  /** In the order that they joined. */
  machines: Machine[];
  /** The host's. Its `course` is only a name: see `LanGame.course`. */
  choices: Choices;
  courseTitle: string;
  courseKind: CourseKind;
  /** Why the host cannot start yet, as a sentence. */
  obstacle?: string;
  /** The match starts by itself once this many machines are in and ready. 0 if it does not. */
  quorum: number;
  /** The host's results of the heats raced so far, for `cupTable`. Empty in the lobby. */
  results: MatchResult[];
  /** One for each machine that has seats in the match. Empty in the lobby. */
  crews: { names: string[]; seats: number[]; presence: Presence }[];
  /** This machine came late, and its scene stands still until it has reached the present. */
  isCatchingUp: boolean;
  /** This machine was dropped and is finding its way back. The rest is as it last was. */
  isRejoining: boolean;
}

export interface LanHeat extends Heat {
  /** Different for each heat of a game. */
  id: number;
  /** This machine's, in the order of its players. Empty if it only watches. */
  seats: number[];
  /** Where the heat is one of a cup's. `race` counts from 1. */
  cup?: { race: number; races: number };
}

/** From a heat's first tick to its last. */
export interface NetFigures {
  /** With IP and UDP headers. */
  bytesSent: number;
  rollbacks: number;
  stalledSeconds: number;
}

export const NO_FIGURES: NetFigures = { bytesSent: 0, rollbacks: 0, stalledSeconds: 0 };

export type LanResult = ProgrammeResult & { net: NetFigures };

export interface GameSummary {
  /** The name of the host's first player. */
  host: string;
  mode: Choices["mode"];
  /** Its title. */
  course: string;
  stage: Stage;
  players: number;
}

/** The summary is absent if the game is of a version that words it differently. */
export interface FoundGame extends Partial<GameSummary> {
  /** The same for as long as the game lasts, whoever hosts it. */
  id: string;
  /** For `enterGame`. */
  address: string;
  version: string;
  /** Whether that is this machine's version, without which it cannot be joined. */
  isCompatible: boolean;
  hasCode: boolean;
  machines: number;
}
