// All that the network code asks of the outside world, so that a simulated network can stand in.

/** An IPv4 address and a port: "192.168.1.20:47810". */
export type Address = string;

export interface Datagram {
  from: Address;
  bytes: Uint8Array;
}

export interface Socket {
  /** Never fails: what cannot be sent is lost. The caller does not touch `bytes` again. */
  send(to: Address, bytes: Uint8Array): void;
  /** Takes all that has arrived since the last call. */
  receive(): Datagram[];
}

/** Small enough to cross any tunnel without being split by IP. */
export const MOST_DATAGRAM_BYTES = 1200;
export const IP_AND_UDP_BYTES = 28;

export function addressOf(ip: string, port: number): Address {
  return `${ip}:${port}`;
}

export function ipOf(address: Address): string {
  return address.slice(0, address.indexOf(":"));
}

export function portOf(address: Address): number {
  return Number(address.slice(address.indexOf(":") + 1));
}

export function isLoopback(ip: string): boolean {
  return ip.startsWith("127.");
}
