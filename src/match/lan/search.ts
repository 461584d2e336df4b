import { Finder, NetworkError, UdpSocket } from "../../net/mod.ts";
import { Failure } from "../../scene/mod.ts";
import { readAdvert } from "./advert.ts";
import type { NetworkOptions } from "./line.ts";
import { LONGEST, plainText } from "./names.ts";
import { LAN_VERSION } from "./version.ts";
import type { FoundGame } from "./view.ts";

/** Looks for games on every interface, or on the one that it is bound to. */
export class GameSearch {
  readonly #socket: UdpSocket;
  readonly #finder: Finder;

  constructor({ port, bind }: NetworkOptions) {
    try {
      this.#socket = UdpSocket.open({ port: 0, bind });
    } catch (error) {
      throw error instanceof NetworkError ? new Failure(error.message) : error;
    }
    this.#finder = new Finder(this.#socket, this.#socket.probeAddresses(port));
  }

  /** Those that have answered lately. It asks only while this is called, as in each frame. */
  games(): FoundGame[] {
    return this.#finder.update(performance.now()).map((game) => {
      const { id, address, hasCode, members: machines, advert } = game;
      const version = plainText(game.version, LONGEST.title);
      const isCompatible = version === LAN_VERSION;
      return { id, address, version, isCompatible, hasCode, machines, ...readAdvert(advert) };
    });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#socket.close();
  }
}
