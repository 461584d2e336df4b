// Carries sealed datagrams between this peer and the other members, directly or through relays, and
// keeps each link alive. Who the members are is for membership.ts to say.

import { remember } from "../allowance.ts";
import { type Frame, type Opened, type Seal, senderOf } from "../channels/seal.ts";
import { type Address, IP_AND_UDP_BYTES, type Socket } from "../socket.ts";
import type { MeshEvent, PeerId } from "../types.ts";
import {
  forwardFrame,
  type Parting,
  partingFrame,
  readForward,
  readParting,
  readStatus,
  type Status,
  statusFrame,
} from "./frames.ts";
import type { Link } from "./link.ts";
import { routeTo } from "./routes.ts";
import { CALM_MS, HEAVY_LOSS, HURRIED_MS, NEWS_MS, REPEAT_MS } from "./timing.ts";

/** A parting cannot be acknowledged, so it is said several times. */
const PARTING_COPIES = 4;
const MOST_DEPARTED = 64;

/** Enough of a former member to tell it so, should it wake. */
interface Departed {
  seal: Seal;
  address: Address;
  parting: Parting;
  latest: number;
  toldAt: number;
}

export interface Listener {
  event(event: MeshEvent): void;
  /** Every frame of a new datagram, for those that the switchboard does not deal with. */
  frame(link: Link, frame: Frame, now: number): void;
}

export class Switchboard {
  links: Link[] = [];
  readonly #socket: Socket;
  readonly #self: PeerId;
  readonly #listener: Listener;
  readonly #departed = new Map<PeerId, Departed>();
  #status?: Frame;
  #statusChangedAt = 0;

  constructor(socket: Socket, self: PeerId, listener: Listener) {
    this.#socket = socket;
    this.#self = self;
    this.#listener = listener;
  }

  linkTo(id: PeerId): Link | undefined {
    return this.links.find((link) => link.id === id);
  }

  hasDeparted(id: PeerId): boolean {
    return this.#departed.has(id);
  }

  disconnect(link: Link, parting: Parting): void {
    this.links = this.links.filter((other) => other !== link);
    const { address, channel: { seal } } = link;
    const departed = { seal, address, parting, latest: 0, toldAt: -Infinity };
    remember(this.#departed, link.id, departed, MOST_DEPARTED);
  }

  /** `from` is absent if the datagram came through a relay. */
  receive(datagram: Uint8Array, now: number, from?: Address): void {
    const sender = senderOf(datagram) ?? 0;
    const link = this.linkTo(sender);
    if (!link) return this.#answerDeparted(this.#departed.get(sender), datagram, now);
    const opened = link.channel.seal.open(datagram);
    if (!opened || link.parting) return;
    const { sequence, frames } = opened;
    link.parting = partingIn(opened);
    if (link.parting) return;

    link.hear(sequence, now, from);
    const isNew = link.channel.accept(opened, now, (delivery, bytes) => {
      this.#listener.event({ kind: "message", from: sender, delivery, bytes });
    });
    if (!isNew) return;
    for (const frame of frames) {
      const status = frame.kind === "status" && readStatus(frame.body);
      if (status) link.report(status, sequence);
      else if (frame.kind === "forward" && from) this.#forward(frame, now);
      else this.#listener.frame(link, frame, now);
    }
  }

  flush(status: Status, now: number): void {
    const frame = statusFrame(status);
    if (!isSame(frame.body, this.#status?.body)) this.#statusChangedAt = now;
    this.#status = frame;
    const isNews = now - this.#statusChangedAt < NEWS_MS;

    for (const link of this.links) {
      const { lastSentAt } = link;
      const isMissed = link.status?.unheard.includes(this.#self) && !link.isRelayed;
      const isShaky = isMissed || link.isDoubted(now) || link.channel.loss > HEAVY_LOSS;
      const longest = isNews || isShaky ? HURRIED_MS : CALM_MS;
      const isIdle = now - lastSentAt.datagram >= longest.datagram;
      const rider = isIdle || now - lastSentAt.status >= longest.status ? frame : undefined;
      const datagrams = link.channel.drain(now, rider, isIdle);
      if (datagrams.length === 0) continue;
      lastSentAt.datagram = now;
      if (rider) lastSentAt.status = now;
      for (const datagram of datagrams) this.#route(link, datagram, now);
    }
  }

  part(link: Link, parting: Parting, now: number): void {
    for (let copy = 0; copy < PARTING_COPIES; copy++) {
      this.#route(link, link.channel.wrap([partingFrame(parting)], now), now);
    }
  }

  #route(link: Link, datagram: Uint8Array, now: number): void {
    const [first, ...rest] = routeTo(link, this.#self, this.links, now, link.turns++);
    const isSure = !link.isDoubted(now);
    link.isRelayed = isSure && first !== link;
    if (first !== link) {
      const frame = forwardFrame({ hops: rest.map(({ id }) => id), datagram });
      this.#send(first, first.channel.wrap([frame], now), link);
    }
    // A broken link is still tried now and then, or nobody would learn that it had healed.
    if (!link.isRelayed || now - link.lastSentAt.direct >= CALM_MS.datagram) {
      link.lastSentAt.direct = now;
      this.#send(link, datagram);
    }
  }

  #forward({ body }: Frame, now: number): void {
    const forward = readForward(body);
    if (!forward) return;
    const { hops: [next, ...hops], datagram } = forward;
    if (next === undefined) return this.receive(datagram, now);
    const link = this.linkTo(next);
    if (link) this.#send(link, link.channel.wrap([forwardFrame({ hops, datagram })], now));
  }

  #send(link: Link, datagram: Uint8Array, chargedTo = link): void {
    chargedTo.bytesSent += datagram.length + IP_AND_UDP_BYTES;
    this.#socket.send(link.address, datagram);
  }

  #answerDeparted(departed: Departed | undefined, datagram: Uint8Array, now: number): void {
    if (!departed || now - departed.toldAt < REPEAT_MS) return;
    const opened = departed.seal.open(datagram);
    if (!opened || opened.sequence <= departed.latest || partingIn(opened)) return;
    [departed.latest, departed.toldAt] = [opened.sequence, now];
    this.#socket.send(departed.address, departed.seal.close([partingFrame(departed.parting)]));
  }
}

function partingIn({ frames: [first] }: Opened): Parting | undefined {
  return first?.kind === "parting" ? readParting(first.body) : undefined;
}

function isSame(a: Uint8Array, b?: Uint8Array): boolean {
  return a.length === b?.length && a.every((byte, i) => byte === b[i]);
}
