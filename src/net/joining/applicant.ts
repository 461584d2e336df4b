// The newcomer's side of joining: says hello at every address that it has, then applies to one member
// that answered, and to another if that gets nowhere.

import { Reader } from "../bytes.ts";
import { decrypt, KEY_BYTES, randomHex, sign } from "../keys.ts";
import { NONCE_BYTES, readCharter } from "../mesh/charter.ts";
import type { Admission } from "../mesh/membership.ts";
import type { Address, Datagram, Socket } from "../socket.ts";
import type { Credentials } from "./credentials.ts";
import { type Failure, mismatch, refusal, silence, unfinished } from "./explanations.ts";
import { entryKeys, type Packet, readPacket, type Refusal, writePacket } from "./packets.ts";

const HELLO_EVERY_MS = 150;
const REQUEST_EVERY_MS = 95;
const PATIENCE_MS = {
  withOneMember: 1500,
  /** Long enough for a crashed process to be missed. */
  withTwin: 2500,
  forAnyAnswer: 5000,
  inAll: 15_000,
};
const MOST_ADDRESSES = 32;

interface Application {
  to: Address;
  since: number;
  request: Uint8Array;
  welcomeKey: Uint8Array;
}

export class Applicant {
  addresses: Address[];
  failure?: Failure;
  readonly #socket: Socket;
  readonly #credentials: Credentials;
  #nonce = randomHex(NONCE_BYTES);
  #gameId?: string;
  #application?: Application;
  /** A member that got us nowhere, to be passed over if there is a choice. */
  #shunned?: { address: Address; until: number };
  #twinSince?: number;
  #nextSendAt = 0;

  /** Its clock starts at 0. */
  constructor(socket: Socket, credentials: Credentials, addresses: Address[]) {
    this.#socket = socket;
    this.#credentials = credentials;
    this.addresses = addresses.slice(0, MOST_ADDRESSES);
  }

  /** Starts afresh, after an admission that came to nothing. */
  retry(moreAddresses: Address[]): void {
    this.addresses = [...new Set([...moreAddresses, ...this.addresses])].slice(0, MOST_ADDRESSES);
    this.#nonce = randomHex(NONCE_BYTES);
    this.#application = this.#twinSince = undefined;
  }

  checkTime(now: number): void {
    if (now >= PATIENCE_MS.inAll) this.failure ??= unfinished(this.addresses);
    if (now >= PATIENCE_MS.forAnyAnswer && !this.#gameId) this.failure ??= silence(this.addresses);
  }

  flush(now: number): void {
    if (this.#application && now - this.#application.since >= PATIENCE_MS.withOneMember) {
      this.#shunned = { address: this.#application.to, until: now + 2 * HELLO_EVERY_MS };
      this.#application = undefined;
    }
    if (now < this.#nextSendAt) return;
    this.#nextSendAt = now + (this.#application ? REQUEST_EVERY_MS : HELLO_EVERY_MS);
    if (this.#application) {
      return this.#socket.send(this.#application.to, this.#application.request);
    }
    const hello = writePacket({ kind: "hello", nonce: this.#nonce });
    for (const address of this.addresses) this.#socket.send(address, hello);
  }

  receive({ from, bytes }: Datagram, now: number): Admission | undefined {
    const packet = readPacket(bytes);
    if (packet?.nonce !== this.#nonce || this.failure) return undefined;
    if (packet.kind === "challenge" && !this.#application) this.#apply(packet, from, now);
    if (packet.kind === "refusal") this.#beRefused(packet.reason, from, now);
    if (packet.kind === "welcome") return this.#open(packet, from);
  }

  #apply({ game, identity, cookie, nonce }: Packet<"challenge">, to: Address, now: number): void {
    // A machine may host several games, and we must not enter two.
    if ((this.#gameId ??= game.id) !== game.id) return;
    if (to === this.#shunned?.address && now < this.#shunned.until) return;
    const { keys, version, code } = this.#credentials;
    if (game.version !== version) this.failure = mismatch(to, game.version, version);
    else if (game.hasCode && !code) this.failure = refusal(to, "no code");

    const packet = { kind: "request", nonce, identity: keys.identity, cookie } as const;
    const entry = entryKeys(keys.sharedWith(identity), packet, version, game.hasCode ? code : "");
    const request = sign(entry.request, writePacket(packet));
    this.#application = { to, since: now, request, welcomeKey: entry.welcome };
    this.#nextSendAt = now;
  }

  #beRefused(reason: Refusal, from: Address, now: number): void {
    if (reason === "spent") return this.retry([]);
    if (reason === "twin" && now - (this.#twinSince ??= now) < PATIENCE_MS.withTwin) return;
    this.failure = refusal(from, reason);
  }

  #open({ box }: Packet<"welcome">, from: Address): Admission | undefined {
    const news = this.#application && decrypt(this.#application.welcomeKey, box);
    if (!news) return undefined;
    const reader = new Reader(news);
    const token = reader.hex(KEY_BYTES);
    const charter = readCharter(reader.bytes(), from);
    const self = charter?.members.find(({ identity, nonce }) =>
      identity === this.#credentials.keys.identity && nonce === this.#nonce
    );
    return charter && self && { token, self, charter };
  }
}
