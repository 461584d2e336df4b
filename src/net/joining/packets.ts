// What passes between a member and a machine that is not one. Each starts the same way:
//
//   | "SPDR" | kind u8 | the asker's nonce 8 | ...
//
//   0 probe      zeros, up to 400 bytes in all
//   1 notice     game | members u8 | advert text
//   2 hello      zeros, up to 160 bytes in all
//   3 challenge  game | member's identity 32 | cookie 8
//   4 request    asker's identity 32 | cookie 8 | tag 8
//   5 welcome    encrypted: | token 32 | charter |
//   6 refusal    reason u8
//
//   game:  | version text | id 8 | has a code u8 |            text:  | length u16 | UTF-8 |
//
// The zeros make a question larger than its answer. The first four must never change, or two versions
// could not tell each other that they differ.

import { Reader, Writer } from "../bytes.ts";
import { deriveKey, KEY_BYTES, TAG_BYTES } from "../keys.ts";
import { NONCE_BYTES } from "../mesh/charter.ts";
import { MOST_ADVERT_BYTES, MOST_VERSION_BYTES } from "../types.ts";

const MAGIC = 0x53504452;
const KINDS = ["probe", "notice", "hello", "challenge", "request", "welcome", "refusal"] as const;
const PADDED_BYTES = { probe: 400, hello: 160 };
export const GAME_ID_BYTES = 8;

const REFUSALS = ["code", "banned", "full", "spent", "twin"] as const;
export type Refusal = typeof REFUSALS[number];

export interface GameLabel {
  version: string;
  id: string;
  hasCode: boolean;
}

type Body =
  | { kind: "probe" }
  | { kind: "notice"; game: GameLabel; members: number; advert: string }
  | { kind: "hello" }
  | { kind: "challenge"; game: GameLabel; identity: string; cookie: string }
  | { kind: "request"; identity: string; cookie: string }
  | { kind: "welcome"; box: Uint8Array }
  | { kind: "refusal"; reason: Refusal };

export type Packet<Kind = Body["kind"]> = Extract<Body, { kind: Kind }> & { nonce: string };

/**
 * The keys that sign a request and encrypt its welcome. The code goes in beside a secret that no
 * eavesdropper has, so what crosses the wire is no help in guessing it.
 */
export function entryKeys(
  shared: Uint8Array,
  { nonce, cookie }: Packet<"request">,
  version: string,
  code: string,
): Record<"request" | "welcome", Uint8Array> {
  const keyFor = (use: string) => deriveKey(shared, use, nonce, cookie, version, code);
  return { request: keyFor("request"), welcome: keyFor("welcome") };
}

const out = new Writer();

/** A request's tag is left blank, for `sign`. */
export function writePacket(packet: Packet): Uint8Array {
  out.u32(MAGIC).u8(KINDS.indexOf(packet.kind)).hex(packet.nonce);
  if ("game" in packet) {
    const { version, id, hasCode } = packet.game;
    out.text(version, MOST_VERSION_BYTES).hex(id).u8(Number(hasCode));
  }
  switch (packet.kind) {
    case "probe":
    case "hello":
      return out.padTo(PADDED_BYTES[packet.kind]).take();
    case "notice":
      return out.u8(packet.members).text(packet.advert, MOST_ADVERT_BYTES).take();
    case "challenge":
      return out.hex(packet.identity).hex(packet.cookie).take();
    case "request":
      return out.hex(packet.identity).hex(packet.cookie).padTo(out.length + TAG_BYTES).take();
    case "welcome":
      return out.bytes(packet.box).take();
    case "refusal":
      return out.u8(REFUSALS.indexOf(packet.reason)).take();
  }
}

export function readPacket(datagram: Uint8Array): Packet | undefined {
  const reader = new Reader(datagram);
  if (reader.u32() !== MAGIC) return undefined;
  const kind = reader.choice(KINDS);
  const nonce = reader.hex(NONCE_BYTES);
  return reader.whole({ ...readBody(kind, reader, datagram.length), nonce });
}

function readBody(kind: Body["kind"], reader: Reader, length: number): Body {
  const game = () => ({
    version: plain(reader.text(MOST_VERSION_BYTES)),
    id: reader.hex(GAME_ID_BYTES),
    hasCode: reader.choice([false, true]),
  });
  const keys = () => ({ identity: reader.hex(KEY_BYTES), cookie: reader.hex(TAG_BYTES) });
  switch (kind) {
    case "probe":
    case "hello":
      reader.bytes(PADDED_BYTES[kind] - (length - reader.left));
      return { kind };
    case "notice":
      return {
        kind,
        game: game(),
        members: reader.u8(),
        advert: plain(reader.text(MOST_ADVERT_BYTES)),
      };
    case "challenge":
      return { kind, game: game(), ...keys() };
    case "request": {
      const request = { kind, ...keys() };
      reader.bytes(TAG_BYTES);
      return request;
    }
    case "welcome":
      return { kind, box: reader.bytes() };
    case "refusal":
      return { kind, reason: reader.choice(REFUSALS) };
  }
}

/** A stranger's text ends up in a terminal, which must find no orders in it. */
function plain(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, " ");
}
