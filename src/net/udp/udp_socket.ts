// The real network, over IPv4. Datagrams are gathered whenever the event loop turns.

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
import { addressesAt, DEFAULT_PORTS, EVERY_INTERFACE, NetworkError, Subnet } from "./addresses.ts";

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
  readonly #listeners: Deno.DatagramConn[];
  readonly #subnet?: Subnet;
  readonly #sending = new Set<Promise<unknown>>();
  readonly #listening: Promise<unknown>;
  #arrived: Datagram[] = [];
  #isClosed = false;

  /** Throws a NetworkError. */
  static open({ port, bind }: SocketOptions = {}): UdpSocket {
    const subnet = Subnet.boundTo(bind);
    return new UdpSocket(listen(port, subnet), subnet);
  }

  private constructor(listeners: Deno.DatagramConn[], subnet?: Subnet) {
    this.port = (listeners[0].addr as Deno.NetAddr).port;
    this.#listeners = listeners;
    this.#subnet = subnet;
    this.#listening = Promise.all(listeners.map((listener) => this.#gather(listener)));
  }

  /** What the others could type to reach this socket. Loopback only if there is nothing better. */
  get addresses(): Address[] {
    const ips = this.#subnets.map(({ ip }) => ip);
    const outward = ips.filter((ip) => !isLoopback(ip));
    return addressesAt(outward.length ? outward : ips, this.port);
  }

  /** Where a `Finder` should ask: on every interface that this socket uses. */
  probeAddresses(port?: number): Address[] {
    const ips = this.#subnets.flatMap(({ ip, broadcast = ip }) =>
      isLoopback(ip) ? [LOOPBACK, ip] : [broadcast]
    );
    return addressesAt(ips, port);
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

  get #subnets(): Subnet[] {
    return this.#subnet ? [this.#subnet] : Subnet.all();
  }

  #reaches(ip: string): boolean {
    return this.#subnet?.reaches(ip) ?? true;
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

/** The first sends. Any other is there to hear broadcasts. */
function listen(wanted?: number, subnet?: Subnet): Deno.DatagramConn[] {
  for (const port of wanted === undefined ? DEFAULT_PORTS : [wanted]) {
    const listeners = [];
    try {
      const options = { transport: "udp", port } as const;
      listeners.push(Deno.listenDatagram({ ...options, hostname: subnet?.ip ?? EVERY_INTERFACE }));
      // Except on Windows, a socket bound to one address does not hear broadcasts.
      const hostname = subnet && !isLoopback(subnet.ip) && subnet.broadcast;
      if (hostname && port !== 0 && Deno.build.os !== "windows") {
        listeners.push(Deno.listenDatagram({ ...options, hostname, reuseAddress: true }));
      }
      return listeners;
    } catch (error) {
      listeners[0]?.close();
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
