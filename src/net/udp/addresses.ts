// Ports, subnets and typed addresses.

import { lookup } from "node:dns/promises";
import { isIPv4 } from "node:net";
import { type Address, addressOf } from "../socket.ts";

export const DEFAULT_PORT = 47810;
/** Each copy of the game on a machine takes the first of these that is free. */
export const DEFAULT_PORTS = Array.from({ length: 10 }, (_, i) => DEFAULT_PORT + i);
const LAST_PORT = 65535;
const LONGEST_HOST_NAME = 253;

/** Its message names the cause and the remedy, for a player to read. */
export class NetworkError extends Error {
  override name = "NetworkError";
}

/** The addresses that one of this machine's interfaces reaches without a router. */
export class Subnet {
  /** This machine's own. */
  readonly ip: string;
  readonly #mask: number;

  static all(): Subnet[] {
    return Deno.networkInterfaces()
      .filter(({ family }) => family === "IPv4")
      .map(({ address, netmask }) => new Subnet(address, netmask));
  }

  constructor(ip: string, netmask: string) {
    this.ip = ip;
    this.#mask = bitsOf(netmask);
  }

  /** A point-to-point link, such as a VPN's, has none. */
  get broadcast(): string | undefined {
    if (~this.#mask >>> 0 <= 1) return undefined;
    const bits = bitsOf(this.ip) | ~this.#mask;
    return [24, 16, 8, 0].map((shift) => bits >>> shift & 0xff).join(".");
  }

  includes(ip: string): boolean {
    return ((bitsOf(ip) ^ bitsOf(this.ip)) & this.#mask) === 0;
  }
}

function bitsOf(ip: string): number {
  return ip.split(".").reduce((bits, byte) => bits << 8 | Number(byte), 0);
}

export function addressesAt(ips: string[], port?: number): Address[] {
  const ports = port ? [port] : DEFAULT_PORTS;
  return [...new Set(ips)].flatMap((ip) => ports.map((port) => addressOf(ip, port)));
}

/** Where to look for a game, given "HOST" or "HOST:PORT". With no port at all, on every default. */
export async function resolveAddress(typed: string, defaultPort?: number): Promise<Address[]> {
  const [, host, digits] = /^([\w.-]+)(?::(\d{1,5}))?$/.exec(typed.trim()) ?? [];
  const isMistyped = !host || host.length > LONGEST_HOST_NAME ||
    (/^[\d.]+$/.test(host) && !isIPv4(host));
  if (isMistyped) {
    throw new NetworkError(
      `${JSON.stringify(typed.slice(0, 60))} is not an address. Give an IPv4 address or a host ` +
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
  return addressesAt(found.map(({ address }) => address), port);
}
