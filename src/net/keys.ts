// All the cryptography: X25519, HKDF, HMAC and AES-GCM, from node:crypto.

import { Buffer } from "node:buffer";
import * as crypto from "node:crypto";
import { MOST_DATAGRAM_BYTES } from "./socket.ts";

export const KEY_BYTES = 32;
export const TAG_BYTES = 8;

/** The DER that goes before a raw X25519 key. */
const PRIVATE_PREFIX = "302e020100300506032b656e04220420";
const PUBLIC_PREFIX = "302a300506032b656e032100";

export function randomHex(bytes: number): string {
  return crypto.randomBytes(bytes).toString("hex");
}

/** A key for one purpose, which `context` spells out. */
export function deriveKey(
  secret: Uint8Array | string,
  ...context: (string | number)[]
): Uint8Array {
  const info = crypto.hash("sha256", JSON.stringify(context));
  return new Uint8Array(crypto.hkdfSync("sha256", secret, "spindrift", info, KEY_BYTES));
}

/** A machine's identity is the public half of the key pair that its secret fixes. */
export class KeyPair {
  readonly identity: string;
  readonly #privateKey: crypto.KeyObject;

  constructor(secret: string) {
    const key = Buffer.from(PRIVATE_PREFIX + deriveKey(secret, "identity").toHex(), "hex");
    this.#privateKey = crypto.createPrivateKey({ key, format: "der", type: "pkcs8" });
    this.identity = crypto.createPublicKey(this.#privateKey)
      .export({ format: "der", type: "spki" }).toString("hex").slice(PUBLIC_PREFIX.length);
  }

  /** What only this machine and that one can work out. */
  sharedWith(identity: string): Uint8Array {
    try {
      const key = Buffer.from(PUBLIC_PREFIX + identity, "hex");
      const publicKey = crypto.createPublicKey({ key, format: "der", type: "spki" });
      return crypto.diffieHellman({ privateKey: this.#privateKey, publicKey });
    } catch {
      // A degenerate point is nobody's identity, so nobody shares this.
      return crypto.randomBytes(KEY_BYTES);
    }
  }
}

const BLOCK_BYTES = 64;
const DIGEST_BYTES = 32;
const COUNTER_BYTES = 8;
const inner = new Uint8Array(BLOCK_BYTES + COUNTER_BYTES + MOST_DATAGRAM_BYTES);
const innerFields = new DataView(inner.buffer);

/**
 * HMAC-SHA-256 of a 64-bit counter and some bytes, cut to TAG_BYTES. It is spelt as RFC 2104's two
 * hashes, because `createHmac` is slower and leaves far more garbage on the native heap.
 */
export class Signer {
  readonly #innerPad = new Uint8Array(BLOCK_BYTES);
  readonly #outer = new Uint8Array(BLOCK_BYTES + DIGEST_BYTES);

  constructor(key: Uint8Array) {
    for (let i = 0; i < BLOCK_BYTES; i++) {
      this.#innerPad[i] = (key[i] ?? 0) ^ 0x36;
      this.#outer[i] = (key[i] ?? 0) ^ 0x5c;
    }
  }

  /** Writes the tag over the last TAG_BYTES of `datagram`. */
  sign(datagram: Uint8Array, counter = 0): Uint8Array {
    const end = datagram.length - TAG_BYTES;
    const digest = this.#digest(datagram, counter);
    for (let i = 0; i < TAG_BYTES; i++) datagram[end + i] = byteOf(digest, i);
    return datagram;
  }

  hasSigned(datagram: Uint8Array, counter = 0): boolean {
    const end = datagram.length - TAG_BYTES;
    if (end < 0 || datagram.length > MOST_DATAGRAM_BYTES) return false;
    const digest = this.#digest(datagram, counter);
    // No early exit, so the time taken does not tell how much of a guess was right.
    let difference = 0;
    for (let i = 0; i < TAG_BYTES; i++) difference |= datagram[end + i] ^ byteOf(digest, i);
    return difference === 0;
  }

  #digest(datagram: Uint8Array, counter: number): string {
    inner.set(this.#innerPad);
    innerFields.setUint32(BLOCK_BYTES, counter / 2 ** 32);
    innerFields.setUint32(BLOCK_BYTES + 4, counter);
    inner.set(datagram, BLOCK_BYTES + COUNTER_BYTES);
    const end = BLOCK_BYTES + COUNTER_BYTES + datagram.length - TAG_BYTES;
    const digest = crypto.hash("sha256", inner.subarray(0, end));
    for (let i = 0; i < DIGEST_BYTES; i++) this.#outer[BLOCK_BYTES + i] = byteOf(digest, i);
    return crypto.hash("sha256", this.#outer);
  }
}

/** Of lower-case hexadecimal, which `hash` gives much sooner than it gives a buffer. */
function byteOf(hex: string, index: number): number {
  const high = hex.charCodeAt(2 * index);
  const low = hex.charCodeAt(2 * index + 1);
  return ((high & 15) + 9 * (high >> 6)) << 4 | ((low & 15) + 9 * (low >> 6));
}

const IV_BYTES = 12;
const GCM_TAG_BYTES = 16;

export function encrypt(key: Uint8Array, plain: Uint8Array): Uint8Array {
  const iv = crypto.randomBytes(IV_BYTES);
  const cipher = crypto.createCipheriv("aes-256-gcm", key, iv);
  return Buffer.concat([iv, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}

export function decrypt(key: Uint8Array, box: Uint8Array): Uint8Array | undefined {
  if (box.length < IV_BYTES + GCM_TAG_BYTES) return undefined;
  const cipher = crypto.createDecipheriv("aes-256-gcm", key, box.subarray(0, IV_BYTES));
  cipher.setAuthTag(box.subarray(-GCM_TAG_BYTES));
  const plain = cipher.update(box.subarray(IV_BYTES, -GCM_TAG_BYTES));
  try {
    cipher.final();
    return new Uint8Array(plain);
  } catch {
    return undefined;
  }
}
