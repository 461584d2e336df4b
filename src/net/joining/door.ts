// Answers machines that are not members. Every member has a door, so a newcomer need not be able to
// reach the host, or know who that is. Until an address has proved itself by returning a cookie,
// nothing is kept about it and it is sent less than it sent.

import { Allowance, remember } from "../allowance.ts";
import { deriveKey, encrypt, isSigned, KEY_BYTES, randomHex, tagOf } from "../keys.ts";
import { writeCharter } from "../mesh/charter.ts";
import type { Membership } from "../mesh/membership.ts";
import { type Address, type Datagram, ipOf, type Socket } from "../socket.ts";
import type { Credentials } from "./credentials.ts";
import {
  entryKeys,
  GAME_ID_BYTES,
  type GameLabel,
  type Packet,
  readPacket,
  writePacket,
} from "./packets.ts";

/** Of all strangers together, for each kind of question. */
const QUESTIONS = { perSecond: 300, burst: 100 };
/** Of each proven machine. A wrong code costs a second's worth. */
const REQUESTS = { perSecond: 40, burst: 160 };
const MOST_REMEMBERED_MACHINES = 256;
/** A cookie is good for the rest of its period, and the next. */
const COOKIE_PERIOD_MS = 5000;

export class Door {
  readonly #socket: Socket;
  readonly #credentials: Credentials;
  readonly #membership: Membership;
  readonly #game: GameLabel;
  readonly #cookieSecret = randomHex(KEY_BYTES);
  readonly #questions = {
    probe: allowance(QUESTIONS),
    hello: allowance(QUESTIONS),
    request: allowance(QUESTIONS),
  };
  readonly #requests = new Map<string, Allowance>();

  constructor(socket: Socket, credentials: Credentials, membership: Membership) {
    this.#socket = socket;
    this.#credentials = credentials;
    this.#membership = membership;
    const id = deriveKey(membership.token, "game").slice(0, GAME_ID_BYTES).toHex();
    this.#game = { version: credentials.version, id, hasCode: credentials.code !== "" };
  }

  answer(datagram: Datagram, advert: string, now: number): void {
    const answer = this.#answerTo(datagram, advert, now);
    if (answer) this.#socket.send(datagram.from, writePacket(answer));
  }

  #answerTo(datagram: Datagram, advert: string, now: number): Packet | undefined {
    const packet = readPacket(datagram.bytes);
    if (packet?.kind !== "probe" && packet?.kind !== "hello" && packet?.kind !== "request") return;
    if (!this.#questions[packet.kind].permits(now)) return;
    if (packet.kind === "request") return this.#consider(packet, datagram, now);
    const { nonce } = packet;
    const game = this.#game;
    if (packet.kind === "hello") {
      const { identity } = this.#credentials.keys;
      const cookie = this.#cookie(datagram.from, nonce, now);
      return { kind: "challenge", nonce, game, identity, cookie };
    }
    const { isHost, roster } = this.#membership;
    if (isHost) return { kind: "notice", nonce, game, members: roster.members.length, advert };
  }

  #consider(
    request: Packet<"request">,
    { from, bytes }: Datagram,
    now: number,
  ): Packet | undefined {
    const { nonce, identity, cookie } = request;
    const times = [now, now - COOKIE_PERIOD_MS];
    if (!times.some((time) => cookie === this.#cookie(from, nonce, time))) return;
    const requests = this.#requests.get(ipOf(from)) ??
      remember(this.#requests, ipOf(from), allowance(REQUESTS), MOST_REMEMBERED_MACHINES);
    if (!requests.permits(now)) return;

    const { keys, version, code } = this.#credentials;
    const entry = entryKeys(keys.sharedWith(identity), request, version, code);
    if (!isSigned(entry.request, bytes)) {
      requests.spend(REQUESTS.perSecond);
      return { kind: "refusal", nonce, reason: "code" };
    }
    const membership = this.#membership;
    const entrant = { identity, nonce, address: from };
    const reason = membership.admit(entrant, now);
    if (reason) return { kind: "refusal", nonce, reason };
    // If the host had to be asked, a later copy of the request is welcomed.
    if (!membership.includes(entrant)) return;
    const news = [...Uint8Array.fromHex(membership.token), ...writeCharter(membership.charter)];
    return { kind: "welcome", nonce, box: encrypt(entry.welcome, Uint8Array.from(news)) };
  }

  #cookie(address: Address, nonce: string, time: number): string {
    const period = Math.floor(time / COOKIE_PERIOD_MS);
    return tagOf(this.#cookieSecret, `${address} ${nonce} ${period}`).toHex();
  }
}

function allowance({ perSecond, burst }: typeof QUESTIONS): Allowance {
  return new Allowance(perSecond, burst);
}
