import type { Delivery, PeerId, Roster } from "../types.ts";

/** A machine that has heard nothing for longer than this waits. */
export const MOST_PREDICTED_TICKS = 60;
export const MOST_LANES = 16;

/** The same state and commands must give the same next state on every machine. */
export interface Game {
  save(): Uint8Array;
  load(state: Uint8Array): void;
  /** `commands` is by lane. A confirmed tick rests on no guess, and all before it are confirmed. */
  step(commands: Uint8Array[], isConfirmed: boolean): void;
  /** 32 bits. */
  hash(): number;
  /** The hash of a state from elsewhere, if it is a sound one for that tick. It changes nothing. */
  vet(state: Uint8Array, tick: number): number | undefined;
}

/** Whoever is at this machine. */
export interface Player {
  /** This machine's own lane, for the tick about to be stepped. */
  command(): Uint8Array;
  /** After each new tick, but not after one that is stepped again. */
  ticked(): void;
  /** After a wrong guess, or a repair, has changed the present. */
  corrected(): void;
  diverged(divergence: Divergence): void;
}

/** What this machine had where the others had something else. It has now taken theirs. */
export interface Divergence {
  tick: number;
  ours: Uint8Array;
  theirs: Uint8Array;
}

/** One machine's commands. */
export interface LaneSetup {
  /** That machine's identity. */
  owner: string;
  /** What the host writes for each tick that the owner is away. Every command is this long. */
  standIn: Uint8Array;
}

export interface SessionSetup {
  ticksPerSecond: number;
  mostTicks: number;
  lanes: LaneSetup[];
  /** Whether the match may have begun without this machine, which must then catch up first. */
  isLate: boolean;
}

/** As much of a mesh as a session uses. */
export interface Wire {
  readonly self: PeerId;
  readonly roster: Roster;
  send(to: PeerId, delivery: Delivery, bytes: Uint8Array): void;
  roundTripMs(to: PeerId): number;
}
