// A machine's whole time with a game. A newcomer applies, is admitted, and is in once every member
// says it hears it. Until then a successor to the host might not know of it, so it keeps its events
// back, and applies again if the admission comes to nothing.

import { senderOf } from "./channels/seal.ts";
import { Applicant } from "./joining/applicant.ts";
import { type Credentials, credentialsOf } from "./joining/credentials.ts";
import { Door } from "./joining/door.ts";
import { expulsion, type Failure } from "./joining/explanations.ts";
import { KEY_BYTES, randomHex } from "./keys.ts";
import { NONCE_BYTES, SENDER_ADDRESS } from "./mesh/charter.ts";
import { Membership } from "./mesh/membership.ts";
import { PATIENCE, type Patience, WakingClock } from "./mesh/timing.ts";
import { type Address, type Datagram, MOST_DATAGRAM_BYTES, type Socket } from "./socket.ts";
import type {
  Delivery,
  LinkReport,
  Mesh,
  MeshEvent,
  MeshOptions,
  PeerId,
  Roster,
} from "./types.ts";

const NO_ROSTER: Roster = { epoch: 0, host: 0, members: [] };

/** Starts a game, with this machine as its host and only member. */
export function hostMesh(socket: Socket, options: MeshOptions): Mesh {
  return new Peer(socket, credentialsOf(options));
}

/** Joins the game that first answers at any of `addresses`. Any member's will do. */
export function joinMesh(socket: Socket, addresses: Address[], options: MeshOptions): Mesh {
  return new Peer(socket, credentialsOf(options), addresses);
}

class Peer implements Mesh {
  isPatient = false;
  readonly #socket: Socket;
  readonly #credentials: Credentials;
  readonly #clock = new WakingClock();
  /** Until we are in. */
  #applicant?: Applicant;
  #membership?: Membership;
  /** Once we are in. */
  #door?: Door;
  #advert = "";
  #hasEnded = false;

  constructor(socket: Socket, credentials: Credentials, addresses?: Address[]) {
    this.#socket = socket;
    this.#credentials = credentials;
    if (addresses) {
      this.#applicant = new Applicant(socket, credentials, addresses);
      return;
    }
    const { keys } = credentials;
    const nonce = randomHex(NONCE_BYTES);
    const self = { id: 1, identity: keys.identity, nonce, address: SENDER_ADDRESS };
    const charter = { epoch: 1, nextId: 2, members: [self], bans: [] };
    this.#settle(new Membership(socket, keys, { token: randomHex(KEY_BYTES), self, charter }, 0));
  }

  get #settled(): Membership | undefined {
    return this.#door && this.#membership;
  }

  get #patience(): Patience {
    return this.isPatient ? PATIENCE.long : PATIENCE.short;
  }

  get self(): PeerId {
    return this.#settled?.self.id ?? 0;
  }

  get roster(): Roster {
    return this.#settled?.roster ?? NO_ROSTER;
  }

  get addresses(): Address[] {
    return this.#membership?.switchboard.links.map(({ address }) => address) ??
      this.#applicant!.addresses;
  }

  send(to: PeerId, delivery: Delivery, bytes: Uint8Array): void {
    if (!this.#hasEnded) this.#settled?.switchboard.linkTo(to)?.channel.send(delivery, bytes);
  }

  update(reading: number): MeshEvent[] {
    if (this.#hasEnded) return [];
    const now = this.#timeAt(reading);
    for (const datagram of this.#socket.receive()) this.#receive(datagram, now);
    const failure = this.#applicant
      ? this.#reviewApplication(this.#applicant, now)
      : this.#review(now);
    if (failure) this.leave(reading);
    else this.flush(reading);
    const events = this.#settled?.events.splice(0) ?? [];
    if (failure) events.push({ kind: "ended", ...failure });
    return events;
  }

  flush(reading: number): void {
    if (!this.#hasEnded) (this.#membership ?? this.#applicant!).flush(this.#timeAt(reading));
  }

  link(to: PeerId): LinkReport {
    const link = this.#settled?.switchboard.linkTo(to);
    return {
      roundTripMs: link?.channel.roundTripMs ?? 0,
      isRelayed: link?.isRelayed ?? false,
      queuedBytes: link?.channel.queuedBytes ?? 0,
      bytesSent: link?.bytesSent ?? 0,
    };
  }

  remove(peer: PeerId): void {
    if (!this.#hasEnded) this.#settled?.remove(peer, this.#clock.now);
  }

  advertise(text: string): void {
    this.#advert = text;
  }

  leave(reading: number): void {
    if (!this.#hasEnded) this.#membership?.leave(this.#timeAt(reading));
    this.#hasEnded = true;
  }

  #timeAt(reading: number): number {
    return this.#clock.advance(reading, this.#patience);
  }

  #receive(datagram: Datagram, now: number): void {
    const { bytes, from } = datagram;
    if (bytes.length > MOST_DATAGRAM_BYTES) return;
    if (senderOf(bytes) !== undefined) {
      return this.#membership?.switchboard.receive(bytes, now, from);
    }
    if (this.#membership) return this.#door?.answer(datagram, this.#advert, now);
    const admission = this.#applicant!.receive(datagram, now);
    if (!admission) return;
    this.#membership = new Membership(this.#socket, this.#credentials.keys, admission, now);
  }

  #review(now: number): Failure | undefined {
    const ending = this.#membership!.review(now, this.#patience, this.#clock.hasJustWoken);
    return ending && expulsion(ending);
  }

  #reviewApplication(applicant: Applicant, now: number): Failure | undefined {
    const membership = this.#membership;
    if (membership) {
      const { links } = membership.switchboard;
      const isDisowned = links.some(({ parting }) => parting && parting !== "leaving");
      if (isDisowned || this.#review(now) || membership.isHost) {
        membership.leave(now);
        applicant.retry(links.map(({ address }) => address));
        this.#membership = undefined;
      } else if (links.every(({ status }) => status && !status.lost.includes(membership.self.id))) {
        this.#settle(membership);
        return undefined;
      }
    }
    applicant.checkTime(now);
    return applicant.failure;
  }

  #settle(membership: Membership): void {
    this.#membership = membership;
    this.#door = new Door(this.#socket, this.#credentials, membership);
    this.#applicant = undefined;
  }
}
