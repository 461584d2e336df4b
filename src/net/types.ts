import type { Address } from "./socket.ts";

/** Given by the host, and never reused in a game. The first host is 1. */
export type PeerId = number;

/**
 * `reliable-ordered` and `reliable` arrive exactly once. `ordered` and `unreliable` arrive at most
 * once, and an `ordered` message is dropped if a later one has overtaken it.
 */
export type Delivery = "reliable-ordered" | "reliable" | "ordered" | "unreliable";

export interface Member {
  id: PeerId;
  /** The same when a machine returns. It is public, and only the holder of its secret can use it. */
  identity: string;
}

/** Every survivor comes to the same latest one, though it may skip some on the way. */
export interface Roster {
  epoch: number;
  host: PeerId;
  /** In the order that they joined. */
  members: Member[];
}

export type Ending = "removed" | "dropped" | "refused" | "timed-out";

export type MeshEvent =
  /** The first one means "you are in". */
  | { kind: "roster"; roster: Roster }
  /** `from` is in the latest roster given, and cannot be forged, relayed or not. */
  | { kind: "message"; from: PeerId; delivery: Delivery; bytes: Uint8Array }
  /** The last event. */
  | { kind: "ended"; reason: Ending; message: string };

export interface LinkReport {
  roundTripMs: number;
  isRelayed: boolean;
  /** Of reliable messages, what has yet to be acknowledged. */
  queuedBytes: number;
  /** With IP and UDP headers. */
  bytesSent: number;
}

export interface MeshOptions {
  /** Random text that a machine keeps to itself. It returns to a game by giving the same again. */
  secret: string;
  /** Only machines that give the same may play together. */
  version: string;
  /** The join code, if the game has one. */
  code?: string;
}

/** One machine's place in a game. It has no timers and no clock: `now` is in milliseconds. */
export interface Mesh {
  /** 0 while joining, when the roster is empty. */
  readonly self: PeerId;
  readonly roster: Roster;
  /** Where the others were last known to be, for joining again after being dropped. */
  readonly addresses: Address[];
  /** Set it while nothing waits on the others, and a silent member is given longer to speak. */
  isPatient: boolean;
  /** Does nothing unless `to` is another member. The caller does not touch `bytes` again. */
  send(to: PeerId, delivery: Delivery, bytes: Uint8Array): void;
  /** Takes what has arrived, and sends what is due. Call it at least 60 times a second. */
  update(now: number): MeshEvent[];
  /** Sends what was queued since. */
  flush(now: number): void;
  link(to: PeerId): LinkReport;
  /** For the host only. That machine cannot come back to this game. */
  remove(peer: PeerId): void;
  /** What a `Finder` is told while this peer hosts. */
  advertise(text: string): void;
  leave(now: number): void;
}

export const MOST_MEMBERS = 8;
export const MOST_RELIABLE_BYTES = 40_000_000;
/** For `ordered` and `unreliable` messages, which are never split. */
export const MOST_UNRELIABLE_BYTES = 1100;
/** In UTF-8. Longer text is cut. */
export const MOST_ADVERT_BYTES = 300;
export const MOST_VERSION_BYTES = 64;
