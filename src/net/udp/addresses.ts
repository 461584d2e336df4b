// Ports, subnets and typed addresses.

import { lookup } from "node:dns/promises";
import { isIPv4 } from "node:net";
import { type Address, addressOf, isLoopback } from "../socket.ts";

export const DEFAULT_PORT = 47810;
/** Each copy of the game on a machine takes the first of these that is free. */
export const DEFAULT_PORTS = Array.from({ length: 10 }, (_, i) => DEFAULT_PORT + i);
export const EVERY_INTERFACE = "0.0.0.0";
const LAST_PORT = 65535;
const LONGEST_HOST_NAME = 253;
const LONGEST_QUOTE = 60;

/** Its message names the cause and the remedy, for a player to read. */
export class NetworkError extends Error {
  override name = "NetworkError";
}

/** The addresses that one of this machine's interfaces reaches without a router. */
export class Subnet {
  /** This machine's own. */
  readonly ip: string;
  readonly #netmask: string;
  readonly #mask: number;

  static all(): Subnet[] {
    return Deno.networkInterfaces()
      .filter(({ family }) => family === "IPv4")
      .map(({ address, netmask }) => new Subnet(address, netmask));
  }

  /** The one that `--bind` names, if it names one. */
  static boundTo(bind = EVERY_INTERFACE): Subnet | undefined {
    if (bind === EVERY_INTERFACE) return undefined;
    const subnets = Subnet.all();
    const subnet = subnets.find(({ ip }) => ip === bind || (isLoopback(ip) && isLoopback(bind)));
    if (subnet && isIPv4(bind)) return new Subnet(bind, subnet.#netmask);
    const choices = subnets.map(({ ip }) => ip).join(", ") || "none";
    throw new NetworkError(
      `${quoted(bind)} is not an IPv4 address of this machine. It has: ${choices}.`,
    );
  }

  private constructor(ip: string, netmask: string) {
    this.ip = ip;
    this.#netmask = netmask;
    this.#mask = bitsOf(netmask);
  }

  /** A point-to-point link, such as a VPN's, has none. */
  get broadcast(): string | undefined {
    if (this.#isPointToPoint) return undefined;
    const bits = bitsOf(this.ip) | ~this.#mask;
    return [24, 16, 8, 0].map((shift) => bits >>> shift & 0xff).join(".");
  }

  /** A point-to-point link's mask says nothing of what lies at its far end. */
  reaches(ip: string): boolean {
    return this.#isPointToPoint || ((bitsOf(ip) ^ bitsOf(this.ip)) & this.#mask) === 0;
  }

  get #isPointToPoint(): boolean {
    return ~this.#mask >>> 0 <= 1;
  }
}

function quoted(typed: string): string {
  return JSON.stringify(typed.slice(0, LONGEST_QUOTE)).replace(/\p{C}/gu, "?");
}

function bitsOf(ip: string): number {
  return ip.split(".").reduce((bits, byte) => bits << 8 | Number(byte), 0);
}

export function addressesAt(ips: string[], port?: number): Address[] {
  const ports = port ? [port] : DEFAULT_PORTS;
  return [...new Set(ips)].flatMap((ip) => ports.map((port) => addressOf(ip, port)));
}

/** Where to look for a game, given "HOST" or "HOST:PORT". With no port at all, on every default. */
export async function resolveAddress(
  typed: string,
  defaultPort?: number,
  bind?: string,
): Promise<Address[]> {
  const [, host, digits] = /^([\w.-]+)(?::(\d{1,5}))?$/.exec(typed.trim()) ?? [];
  const isMistyped = !host || host.length > LONGEST_HOST_NAME ||
    (/^[\d.]+$/.test(host) && !isIPv4(host));
  if (isMistyped) {
    throw new NetworkError(
      `${quoted(typed)} is not an address. Give an IPv4 address or a host ` +
        `name, with a port if need be: 192.168.1.20 or den-pc:${DEFAULT_PORT}.`,
    );
  }
  const port = digits === undefined ? defaultPort : Number(digits);
  if (port !== undefined && (port < 1 || port > LAST_PORT)) {
    throw new NetworkError(`There is no port ${port}. Ports go from 1 to ${LAST_PORT}.`);
  }
  const found = await lookup(host, { family: 4, all: true }).catch(() => {
    throw new NetworkError(`No machine called ${host} was found. Try its IPv4 address instead.`);
  });
  const subnet = Subnet.boundTo(bind);
  const ips = found.map(({ address }) => address).filter((ip) => subnet?.reaches(ip) ?? true);
  if (ips.length === 0) {
    throw new NetworkError(`${host} is not on the network of ${bind}. Change or leave out --bind.`);
  }
  return addressesAt(ips, port);
}
