// What passes between a `LanGame` on the main thread and its `Peer` in the match's Worker.

import type { MatchSetup } from "../../game/mod.ts";
import type { Choices } from "../choices.ts";
import type { Shared } from "../messages.ts";
import type { LobbyPlayer, LobbyView, NetFigures } from "./view.ts";

export interface NetworkOptions {
  /** The host's UDP port. Without it a host takes the first usual one that is free, and a guest tries all. */
  port?: number;
  /** An address of this machine, to whose interface all traffic is kept. */
  bind?: string;
  /** The join code. */
  code?: string;
}

/** A course as it travels: unchecked until `readCourse` has read it. */
export interface CourseFiles {
  name: string;
  files: Record<string, Uint8Array>;
}

/** How a host's lobby opens. */
export interface Opening {
  choices: Choices;
  course: CourseFiles;
  /** This many bots race however many players come, until the host changes `choices.racers`. */
  bots?: number;
  /** For the first match. Each later one adds to it. Without it, each is random. */
  seed?: number;
  /** Starts by itself once this many machines are in and ready. */
  quorum?: number;
}

export interface OpenRequest extends NetworkOptions {
  kind: "open";
  secret: string;
  players: LobbyPlayer[];
  /** Whether its players stay ready. */
  autopilot: boolean;
  /** A lobby to open, or an address to join. */
  target: Opening | string;
}

export type PeerRequest =
  | { kind: "players"; players: LobbyPlayer[] }
  | { kind: "choose"; choices: Choices; course?: CourseFiles }
  | { kind: "remove"; machine: number }
  | { kind: "begin"; heat: number }
  | { kind: "dismiss"; heat: number }
  | { kind: "away"; isAway: boolean }
  | { kind: "start" }
  | { kind: "go-on" }
  | { kind: "leave" };

export type LanRequest = OpenRequest | PeerRequest;

export interface HeatNotice extends Shared {
  setup: MatchSetup;
  /** Its course's. */
  digest: string;
  index: number;
  count: number;
  isCup: boolean;
}

export interface DivergenceReport {
  setup: MatchSetup;
  tick: number;
  ours: number[];
  theirs: number[];
}

export type LanNews =
  | { kind: "opened"; addresses: string[] }
  /** `digest` is that of the course that is needed next. `heat` is absent until its course has been given. */
  | { kind: "view"; view: LobbyView; digest: string; heat?: HeatNotice }
  /** A course that views are about to name. It is given again if it has gone unnamed since. */
  | { kind: "course"; digest: string; course: CourseFiles }
  | { kind: "figures"; heat: number; net: NetFigures }
  | { kind: "diverged"; report: DivergenceReport }
  /** The last. There is no message if this machine left by choice. */
  | { kind: "ended"; message?: string }
  | { kind: "failed"; error: Error };
