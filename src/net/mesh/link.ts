// What this peer knows of one other member.

import { Channel } from "../channels/channel.ts";
import { Seal } from "../channels/seal.ts";
import { deriveKey, type KeyPair } from "../keys.ts";
import type { Address } from "../socket.ts";
import type { PeerId } from "../types.ts";
import type { Entry } from "./charter.ts";
import type { Parting, Status } from "./frames.ts";
import { SILENCE_MS } from "./timing.ts";

/** Neither a stranger, who lacks the token, nor a third member can work these keys out. */
export function sealBetween(keys: KeyPair, token: string, self: Entry, other: Entry): Seal {
  const shared = keys.sharedWith(other.identity);
  const keyFor = (from: Entry, to: Entry) =>
    deriveKey(shared, "link", token, from.id, from.nonce, to.id, to.nonce);
  return new Seal(self.id, keyFor(self, other), keyFor(other, self));
}

export class Link {
  readonly id: PeerId;
  readonly channel: Channel;
  address: Address;
  /** Its latest, once it has been heard. */
  status?: Status;
  parting?: Parting;
  /** Since when it has held a different roster from ours. */
  dissentingSince?: number;
  isRelayed = false;
  bytesSent = 0;
  /** Counts datagrams, so that guesses at a route take turns. */
  turns = 0;
  readonly lastSentAt = {
    datagram: -Infinity,
    direct: -Infinity,
    status: -Infinity,
    charter: -Infinity,
  };
  readonly #madeAt: number;
  #heardAt = -Infinity;
  #heardDirectlyAt = -Infinity;
  #heardAtAddressAt = -Infinity;
  /** The highest sequence numbers so far, since a replayed datagram must prove nothing. */
  readonly #latest = { any: 0, direct: 0, status: 0 };

  constructor({ id, address }: Entry, seal: Seal, now: number) {
    this.id = id;
    this.address = address;
    this.channel = new Channel(seal);
    this.#madeAt = now;
  }

  /** `from` is absent if the datagram was relayed. */
  hear(sequence: number, now: number, from?: Address): void {
    if (sequence > this.#latest.any) [this.#latest.any, this.#heardAt] = [sequence, now];
    if (from === undefined || sequence <= this.#latest.direct) return;
    [this.#latest.direct, this.#heardDirectlyAt] = [sequence, now];
    // A machine with several addresses may reach us from one that the host never saw.
    if (now - this.#heardAtAddressAt >= SILENCE_MS.doubted) this.address = from;
    if (from === this.address) this.#heardAtAddressAt = now;
  }

  report(status: Status, sequence: number): void {
    if (sequence > this.#latest.status) [this.#latest.status, this.status] = [sequence, status];
  }

  isHeardDirectly(now: number): boolean {
    return now - this.#heardDirectlyAt < SILENCE_MS.doubted;
  }

  isDoubted(now: number): boolean {
    return !this.status || now - this.#heardAt >= SILENCE_MS.doubted;
  }

  isLost(now: number): boolean {
    return this.parting === "leaving" || now - this.#heardAt >= SILENCE_MS.lost;
  }

  /** One that has yet to be heard is given longer: it may still be waiting for its welcome. */
  hasBeenSilentFor(ms: number, now: number): boolean {
    if (this.#latest.any > 0) return now - this.#heardAt >= ms;
    return now - this.#madeAt >= SILENCE_MS.abandoned;
  }

  /** Whether it says that it hears that peer directly. */
  hears(id: PeerId): boolean {
    return this.status !== undefined && !this.status.unheard.includes(id);
  }
}
