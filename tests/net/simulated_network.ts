// A network with a virtual clock. The same seed gives the same losses and delays.
//
//   const network = new SimulatedNetwork(seed, { loss: 0.2, delayMs: 75 });
//   const node = network.add();                 // a `Socket`, with an `address`
//   node.onTick = (now) => mesh.update(now);
//   network.run(5000);

import { type Address, type Datagram, IP_AND_UDP_BYTES, type Socket } from "../../src/net/mod.ts";

/** Of one direction. A datagram takes `delayMs`, and up to `jitterMs` more. */
export interface Conditions {
  loss?: number;
  duplicates?: number;
  delayMs?: number;
  jitterMs?: number;
}

const TICK_MS = 1000 / 60;
/** A frozen process's socket holds only so much. */
const MOST_WAITING_DATAGRAMS = 2048;

/** Numbers from 0 up to 1. */
export function seededRandom(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b9);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

export class SimulatedNode implements Socket {
  /** The node's program. `run` calls it 60 times a second unless the node is frozen or crashed. */
  onTick?: (now: number) => void;
  isCrashed = false;
  frozenUntil = 0;
  /** What it sends any faster than this waits in one endless queue, as on bad Wi-Fi. */
  bytesPerSecond = Infinity;
  #busyUntil = 0;
  inFlight: (Datagram & { at: number })[] = [];

  constructor(readonly network: SimulatedNetwork, readonly address: Address) {}

  send(to: Address, bytes: Uint8Array) {
    if (this.isCrashed) return;
    const sendingMs = 1000 * (bytes.length + IP_AND_UDP_BYTES) / this.bytesPerSecond;
    this.#busyUntil = Math.max(this.#busyUntil, this.network.now) + sendingMs;
    this.network.carry(this.address, to, bytes, this.#busyUntil);
  }

  receive(): Datagram[] {
    const { now } = this.network;
    const arrived = this.inFlight.filter(({ at }) => at <= now).sort((a, b) => a.at - b.at);
    if (arrived.length) this.inFlight = this.inFlight.filter(({ at }) => at > now);
    return arrived.slice(0, MOST_WAITING_DATAGRAMS);
  }

  /** For good. `network.add(node.address)` is the same machine's next process. */
  crash() {
    this.isCrashed = true;
    this.inFlight = [];
  }

  /** Its program stops for a while, and what arrives meanwhile waits for it. */
  freeze(ms: number) {
    this.frozenUntil = this.network.now + ms;
  }
}

type Place = { address: Address };

export class SimulatedNetwork {
  now = 0;
  /** For the test's own choices too. */
  readonly random: () => number;
  /** Sees every datagram as it is sent. */
  tap?: (from: Address, to: Address, bytes: Uint8Array) => void;
  readonly #nodes = new Map<Address, SimulatedNode>();
  readonly #links = new Map<string, { conditions?: Conditions; isCut: boolean; bytes: number }>();

  /** `conditions` hold wherever `condition` has not said otherwise, and may be replaced. */
  constructor(seed = 1, public conditions: Conditions = {}) {
    this.random = seededRandom(seed);
  }

  add(address: Address = `10.0.0.${this.#nodes.size + 1}:47810`) {
    this.#nodes.get(address)?.crash();
    const node = new SimulatedNode(this, address);
    this.#nodes.set(address, node);
    return node;
  }

  /** Sets both directions between two nodes. */
  condition(a: Place, b: Place, conditions: Conditions) {
    this.#link(a.address, b.address).conditions = conditions;
    this.#link(b.address, a.address).conditions = conditions;
  }

  cutOneWay(from: Place, to: Place) {
    this.#link(from.address, to.address).isCut = true;
  }

  cut(a: Place, b: Place) {
    this.cutOneWay(a, b);
    this.cutOneWay(b, a);
  }

  heal(a: Place, b: Place) {
    this.#link(a.address, b.address).isCut = false;
    this.#link(b.address, a.address).isCut = false;
  }

  healAll() {
    for (const link of this.#links.values()) link.isCut = false;
  }

  /** With IP and UDP headers, whether or not they arrived. */
  bytesSent(from: Place, to: Place) {
    return this.#link(from.address, to.address).bytes;
  }

  /** Moves the clock on by one frame, and runs every node's program. */
  tick() {
    this.now += TICK_MS;
    for (const node of this.#nodes.values()) {
      if (!node.isCrashed && this.now >= node.frozenUntil) node.onTick?.(this.now);
    }
  }

  run(ms: number) {
    for (const end = this.now + ms; this.now < end;) this.tick();
  }

  /** Gives the milliseconds that it took, or throws. */
  runUntil(what: string, isDone: () => unknown, mostMs = 30_000) {
    const start = this.now;
    while (!isDone()) {
      if (this.now - start > mostMs) throw new Error(`Waited ${mostMs} virtual ms for ${what}`);
      this.tick();
    }
    return this.now - start;
  }

  carry(from: Address, to: Address, bytes: Uint8Array, leavesAt: number) {
    this.tap?.(from, to, bytes);
    const link = this.#link(from, to);
    link.bytes += bytes.length + IP_AND_UDP_BYTES;
    const node = this.#nodes.get(to);
    if (!node || node.isCrashed || link.isCut) return;
    const { loss = 0, duplicates = 0, delayMs = 0.5, jitterMs = 0 } = link.conditions ??
      this.conditions;
    if (this.random() < loss) return;
    for (let copies = this.random() < duplicates ? 2 : 1; copies > 0; copies--) {
      node.inFlight.push({ from, bytes, at: leavesAt + delayMs + jitterMs * this.random() });
    }
  }

  #link(from: Address, to: Address) {
    const key = `${from}>${to}`;
    let link = this.#links.get(key);
    if (!link) this.#links.set(key, link = { isCut: false, bytes: 0 });
    return link;
  }
}
