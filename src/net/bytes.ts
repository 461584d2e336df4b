// Big-endian fields, for one datagram at a time.

import { type Address, addressOf, ipOf, MOST_DATAGRAM_BYTES, portOf } from "./socket.ts";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Reusable: `take` gives a copy of what was written, and starts again. */
export class Writer {
  readonly #buffer = new Uint8Array(MOST_DATAGRAM_BYTES);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  u8(value: number): this {
    this.#buffer[this.#length++] = value;
    return this;
  }

  u16(value: number): this {
    return this.u8(value >>> 8).u8(value);
  }

  u32(value: number): this {
    return this.u16(value >>> 16).u16(value);
  }

  bytes(bytes: ArrayLike<number>): this {
    this.#buffer.set(bytes, this.#length);
    this.#length += bytes.length;
    return this;
  }

  hex(digits: string): this {
    return this.bytes(Uint8Array.fromHex(digits));
  }

  /** Cut between characters, if it is longer than `mostBytes`. */
  text(text: string, mostBytes: number): this {
    const room = new Uint8Array(mostBytes);
    const { written } = encoder.encodeInto(text, room);
    return this.u16(written).bytes(room.subarray(0, written));
  }

  ip(ip: string): this {
    return this.bytes(ip.split(".").map(Number));
  }

  address(address: Address): this {
    return this.ip(ipOf(address)).u16(portOf(address));
  }

  list<T>(items: readonly T[], write: (item: T) => void): this {
    this.u8(items.length);
    items.forEach(write);
    return this;
  }

  padTo(length: number): this {
    return this.bytes(new Uint8Array(length - this.#length));
  }

  take(): Uint8Array {
    const length = this.#length;
    this.#length = 0;
    return this.#buffer.slice(0, length);
  }
}

/** Never throws. Past the end or past a limit it gives blanks, and `whole` then refuses them. */
export class Reader {
  readonly #bytes: Uint8Array;
  #at = 0;
  #isSound = true;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get left(): number {
    return this.#bytes.length - this.#at;
  }

  u8(): number {
    return this.#require(this.left >= 1) ? this.#bytes[this.#at++] : 0;
  }

  u16(): number {
    return this.u8() << 8 | this.u8();
  }

  u32(): number {
    return this.u16() * 0x10000 + this.u16();
  }

  /** A copy, so that keeping it does not keep the datagram. */
  bytes(length = this.left): Uint8Array {
    if (!this.#require(length >= 0 && length <= this.left)) return new Uint8Array();
    return this.#bytes.slice(this.#at, this.#at += length);
  }

  hex(length: number): string {
    return this.bytes(length).toHex();
  }

  text(mostBytes: number): string {
    const length = this.u16();
    return this.#require(length <= mostBytes) ? decoder.decode(this.bytes(length)) : "";
  }

  ip(): string {
    return this.bytes(4).join(".");
  }

  address(): Address {
    return addressOf(this.ip(), this.u16());
  }

  list<T>(most: number, read: () => T): T[] {
    const length = this.u8();
    return this.#require(length <= most) ? Array.from({ length }, read) : [];
  }

  /** One of `choices`, by its index. */
  choice<T>(choices: readonly T[]): T {
    const index = this.u8();
    return choices[this.#require(index < choices.length) ? index : 0];
  }

  /** `value`, provided that reading it took every byte and broke no limit. */
  whole<T>(value: T): T | undefined {
    return this.#isSound && this.left === 0 ? value : undefined;
  }

  #require(condition: boolean): boolean {
    if (!condition) {
      this.#isSound = false;
      this.#at = this.#bytes.length;
    }
    return condition;
  }
}
