// Lists the games on the LAN. It asks, and hosts answer: they never announce themselves.

import { readPacket, writePacket } from "./joining/packets.ts";
import { randomHex } from "./keys.ts";
import { NONCE_BYTES } from "./mesh/charter.ts";
import { type Address, ipOf, isLoopback, type Socket } from "./socket.ts";
import { MOST_MEMBERS } from "./types.ts";

const PROBE_EVERY_MS = 300;
const FORGET_AFTER_MS = 2500;
/** A game that stops answering at one address, as when its host changes, is then taken at another. */
const MOVE_AFTER_MS = 1000;
const MOST_GAMES = 64;

/** Its text holds no control characters, but is otherwise whatever a stranger chose. */
export interface FoundGame {
  /** The same for as long as the game lasts, whoever hosts it. */
  id: string;
  address: Address;
  version: string;
  hasCode: boolean;
  /** How many machines are in it. */
  members: number;
  advert: string;
}

export class Finder {
  readonly #socket: Socket;
  readonly #targets: Address[];
  readonly #nonce = randomHex(NONCE_BYTES);
  readonly #found = new Map<string, { game: FoundGame; heardAt: number }>();
  #probedAt = -Infinity;

  /** It needs a socket to itself. */
  constructor(socket: Socket, targets: Address[]) {
    this.#socket = socket;
    this.#targets = targets;
  }

  /** The games that have answered lately, in the order that they were found. */
  update(now: number): FoundGame[] {
    for (const { from, bytes } of this.#socket.receive()) {
      const packet = readPacket(bytes);
      if (packet?.kind !== "notice" || packet.nonce !== this.#nonce) continue;
      const { game, members, advert } = packet;
      if (members >= 1 && members <= MOST_MEMBERS) {
        this.#note({ ...game, address: from, members, advert }, now);
      }
    }
    for (const [id, { heardAt }] of this.#found) {
      if (now - heardAt > FORGET_AFTER_MS) this.#found.delete(id);
    }
    if (now - this.#probedAt >= PROBE_EVERY_MS) {
      this.#probedAt = now;
      const probe = writePacket({ kind: "probe", nonce: this.#nonce });
      for (const target of this.#targets) this.#socket.send(target, probe);
    }
    return [...this.#found.values()].map(({ game }) => game);
  }

  /** A host answers on each interface that we share. Keep to one, and rather not loopback. */
  #note(game: FoundGame, now: number): void {
    const known = this.#found.get(game.id);
    const isWanted = known
      ? known.game.address === game.address || now - known.heardAt > MOVE_AFTER_MS ||
        (isLoopback(ipOf(known.game.address)) && !isLoopback(ipOf(game.address)))
      : this.#found.size < MOST_GAMES;
    if (isWanted) this.#found.set(game.id, { game, heardAt: now });
  }
}
