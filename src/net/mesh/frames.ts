// The mesh's own frames, besides those in charter.ts:
//
//   status:   | epoch u32 | host u16 | count u8 | unheard id u16... | count u8 | lost id u16... |
//   forward:  | count u8 | id u16... | a sealed datagram |
//   parting:  | reason u8 |
//
// A forward's ids are the hops still to go, ending with the datagram's receiver. None means "yours".

import { Reader, Writer } from "../bytes.ts";
import type { Frame } from "../channels/seal.ts";
import { MOST_MEMBERS, type PeerId } from "../types.ts";

export interface Status {
  /** Together these name the roster that the sender holds. */
  epoch: number;
  host: PeerId;
  /** Whom it does not hear directly. Routes are worked out from this. */
  unheard: PeerId[];
  /** Whom it does not hear by any route: its vote to drop them. */
  lost: PeerId[];
}

export interface Forward {
  hops: PeerId[];
  datagram: Uint8Array;
}

/** "I am leaving", or "you are not in my roster" and why. */
const PARTINGS = ["leaving", "dropped", "removed"] as const;
export type Parting = typeof PARTINGS[number];

const out = new Writer();

function putIds(ids: PeerId[]): Writer {
  return out.list(ids, (id) => out.u16(id));
}

function getIds(reader: Reader, most: number): PeerId[] {
  return reader.list(most, () => reader.u16());
}

export function statusFrame({ epoch, host, unheard, lost }: Status): Frame {
  out.u32(epoch).u16(host);
  putIds(unheard);
  return { kind: "status", body: putIds(lost).take() };
}

export function readStatus(body: Uint8Array): Status | undefined {
  const reader = new Reader(body);
  return reader.whole({
    epoch: reader.u32(),
    host: reader.u16(),
    unheard: getIds(reader, MOST_MEMBERS - 1),
    lost: getIds(reader, MOST_MEMBERS - 1),
  });
}

export function forwardFrame({ hops, datagram }: Forward): Frame {
  return { kind: "forward", body: putIds(hops).bytes(datagram).take() };
}

export function readForward(body: Uint8Array): Forward | undefined {
  const reader = new Reader(body);
  return reader.whole({ hops: getIds(reader, MOST_MEMBERS - 2), datagram: reader.bytes() });
}

export function partingFrame(parting: Parting): Frame {
  return { kind: "parting", body: out.u8(PARTINGS.indexOf(parting)).take() };
}

export function readParting(body: Uint8Array): Parting | undefined {
  const reader = new Reader(body);
  return reader.whole(reader.choice(PARTINGS));
}
