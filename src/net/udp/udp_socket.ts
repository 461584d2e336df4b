// The real network, over IPv4. Datagrams are gathered whenever the event loop turns.

import { isIPv4 } from "node:net";
import {
  type Address,
  addressOf,
  type Datagram,
  ipOf,
  isLoopback,
  MOST_DATAGRAM_BYTES,
  portOf,
  type Socket,
} from "../socket.ts";
import { addressesAt, DEFAULT_PORTS, NetworkError, Subnet } from "./addresses.ts";

const EVERY_INTERFACE = "0.0.0.0";
const LOOPBACK = "127.0.0.1";
/** In each direction. More are lost, as they would be from the system's own buffers. */
const MOST_WAITING_DATAGRAMS = 2048;

export interface SocketOptions {
  /** By default the first free one of DEFAULT_PORTS, where a `Finder` looks. 0 is any at all. */
  port?: number;
  /** One of this machine's addresses. Nothing then passes to or from beyond its subnet. */
  bind?: string;
}

export class UdpSocket implements Socket {
  readonly port: number;
  /** The first also sends. */
  readonly #listeners: Deno.DatagramConn[];
  readonly #bind?: string;
  readonly #subnet?: Subnet;
  readonly #sending = new Set<Promise<unknown>>();
  readonly #listening: Promise<unknown>;
  #arrived: Datagram[] = [];
  #isClosed = false;

  /** Throws a NetworkError. */
  static open({ port, bind }: SocketOptions = {}): UdpSocket {
    const isBound = bind !== undefined && bind !== EVERY_INTERFACE;
    return isBound ? new UdpSocket(port, bind, subnetOf(bind)) : new UdpSocket(port);
  }

  private constructor(port?: number, bind?: string, subnet?: Subnet) {
    this.#bind = bind;
    this.#subnet = subnet;
    const listener = listen(bind ?? EVERY_INTERFACE, port);
    this.port = (listener.addr as Deno.NetAddr).port;
    this.#listeners = [listener];
    // Except on Windows, a socket bound to one address does not hear broadcasts.
    const hostname = subnet && !isLoopback(subnet.ip) && subnet.broadcast;
    if (hostname && port !== 0 && Deno.build.os !== "windows") {
      const options = { hostname, port: this.port, reuseAddress: true };
      this.#listeners.push(Deno.listenDatagram({ transport: "udp", ...options }));
    }
    this.#listening = Promise.all(this.#listeners.map((listener) => this.#gather(listener)));
  }

  /** What the others could type to reach this socket. Loopback only if there is nothing better. */
  get addresses(): Address[] {
    const ips = this.#bind
      ? [this.#bind]
      : Subnet.all().map(({ ip }) => ip).filter((ip) => !isLoopback(ip));
    return addressesAt(ips.length ? ips : [LOOPBACK], this.port);
  }

  /** Where a `Finder` should ask: on every interface that this socket uses. */
  probeAddresses(port?: number): Address[] {
    const subnets = this.#subnet ? [this.#subnet] : Subnet.all();
    const ips = subnets.map(({ ip, broadcast = ip }) => isLoopback(ip) ? LOOPBACK : broadcast);
    return addressesAt(this.#bind && isLoopback(this.#bind) ? [this.#bind, ...ips] : ips, port);
  }

  send(to: Address, bytes: Uint8Array): void {
    const hostname = ipOf(to);
    if (this.#isClosed || this.#sending.size >= MOST_WAITING_DATAGRAMS) return;
    if (!this.#reaches(hostname)) return;
    const forget = () => this.#sending.delete(sent);
    // No route, a firewall's refusal and a pulled cable are all just loss.
    const sent: Promise<unknown> = this.#listeners[0]
      .send(bytes, { transport: "udp", hostname, port: portOf(to) })
      .then(forget, forget);
    this.#sending.add(sent);
  }

  receive(): Datagram[] {
    return this.#arrived.splice(0);
  }

  /** Lets what has been sent leave first, since that may be a goodbye. */
  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    await Promise.all(this.#sending);
    for (const listener of this.#listeners) listener.close();
    await this.#listening;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** A point-to-point link's subnet is only ourselves, and says nothing of what it reaches. */
  #reaches(ip: string): boolean {
    return !this.#subnet?.broadcast || this.#subnet.includes(ip);
  }

  async #gather(listener: Deno.DatagramConn): Promise<void> {
    // The extra byte shows a datagram that is too long, which would otherwise be cut to fit.
    const buffer = new Uint8Array(MOST_DATAGRAM_BYTES + 1);
    while (!this.#isClosed) {
      // Windows reports an earlier send's failure here, and a datagram that is too long.
      const [bytes, sender] = await listener.receive(buffer).catch(() => []);
      if (!bytes || bytes.length > MOST_DATAGRAM_BYTES) continue;
      const { hostname, port } = sender as Deno.NetAddr;
      if (this.#arrived.length >= MOST_WAITING_DATAGRAMS || !this.#reaches(hostname)) continue;
      this.#arrived.push({ from: addressOf(hostname, port), bytes: bytes.slice() });
    }
  }
}

function subnetOf(bind: string): Subnet {
  const subnets = Subnet.all();
  const subnet = isIPv4(bind) &&
    subnets.find(({ ip }) => ip === bind || (isLoopback(ip) && isLoopback(bind)));
  if (subnet) return subnet;
  const choices = subnets.map(({ ip }) => ip).join(", ") || "none";
  throw new NetworkError(
    `${JSON.stringify(bind)} is not an IPv4 address of this machine. It has: ${choices}.`,
  );
}

function listen(hostname: string, wanted?: number): Deno.DatagramConn {
  for (const port of wanted === undefined ? DEFAULT_PORTS : [wanted]) {
    try {
      return Deno.listenDatagram({ transport: "udp", hostname, port });
    } catch (error) {
      if (error instanceof Deno.errors.AddrInUse) continue;
      const cause = (error as Error).message.split(" (")[0].toLowerCase();
      throw new NetworkError(
        `UDP port ${port} cannot be used: ${cause}. Choose another with --port.`,
      );
    }
  }
  const ports = wanted
    ? `port ${wanted} is`
    : `ports ${DEFAULT_PORTS[0]} to ${DEFAULT_PORTS.at(-1)} are`;
  throw new NetworkError(`UDP ${ports} in use. Close another game, or choose a port with --port.`);
}
