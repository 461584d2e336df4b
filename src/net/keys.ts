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

/**
 * HMAC-SHA-256, cut to TAG_BYTES. One round of PBKDF2 is just that, of the bytes and then a 32-bit 1.
 * `createHmac` takes three times as long, and its garbage grows to 30 MB of native heap.
 */
export function tagOf(key: Uint8Array | string, bytes: Uint8Array | string): Uint8Array {
  return crypto.pbkdf2Sync(key, bytes, 1, TAG_BYTES, "sha256");
}

const COUNTER_BYTES = 8;
const signed = new Uint8Array(COUNTER_BYTES + MOST_DATAGRAM_BYTES);
const signedFields = new DataView(signed.buffer);

function tagFor(key: Uint8Array, datagram: Uint8Array, counter: number): Uint8Array {
  signedFields.setUint32(0, counter / 2 ** 32);
  signedFields.setUint32(4, counter);
  signed.set(datagram, COUNTER_BYTES);
  return tagOf(key, signed.subarray(0, COUNTER_BYTES + datagram.length - TAG_BYTES));
}

/** Overwrites the datagram's last TAG_BYTES with the tag of a 64-bit counter and all the rest. */
export function sign(key: Uint8Array, datagram: Uint8Array, counter = 0): Uint8Array {
  datagram.set(tagFor(key, datagram, counter), datagram.length - TAG_BYTES);
  return datagram;
}

export function isSigned(key: Uint8Array, datagram: Uint8Array, counter = 0): boolean {
  const start = datagram.length - TAG_BYTES;
  if (start < 0 || datagram.length > MOST_DATAGRAM_BYTES) return false;
  const tag = tagFor(key, datagram, counter);
  // No early exit, so the time taken does not tell how much of a guess was right.
  return tag.reduce((difference, byte, i) => difference | byte ^ datagram[start + i], 0) === 0;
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
