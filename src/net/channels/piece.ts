// A reliable message travels as one or more pieces:
//
//   piece:  | lane u8 | message number u32 | index u16 | count u16 | bytes |
//
// Each lane numbers its own messages. Unordered ones have a lane for small and a lane for large, so
// that a large one never holds up the window of the small.

import { Reader, Writer } from "../bytes.ts";
import { MOST_RELIABLE_BYTES } from "../types.ts";

export const LANES = ["ordered", "small", "large"] as const;
export type Lane = typeof LANES[number];

/** Every piece but a message's last is this long. */
export const PIECE_BYTES = 1100;
/** How far a lane may run ahead of its oldest unfinished message. */
export const WINDOW_MESSAGES = 2048;
/** What the messages in the windows may add up to, and so all that a receiver ever holds. */
export const WINDOW_BYTES = MOST_RELIABLE_BYTES + 4_000_000;

export interface Piece {
  lane: Lane;
  number: number;
  index: number;
  count: number;
  bytes: Uint8Array;
}

const out = new Writer();

export function writePiece({ lane, number, index, count, bytes }: Piece): Uint8Array {
  return out.u8(LANES.indexOf(lane)).u32(number).u16(index).u16(count).bytes(bytes).take();
}

export function readPiece(body: Uint8Array): Piece | undefined {
  const reader = new Reader(body);
  const lane = reader.choice(LANES);
  const [number, index, count] = [reader.u32(), reader.u16(), reader.u16()];
  const bytes = reader.bytes();
  const fits = index === count - 1 ? bytes.length <= PIECE_BYTES : bytes.length === PIECE_BYTES;
  const leastTotal = (count - 1) * PIECE_BYTES + (index === count - 1 ? bytes.length : 0);
  if (!fits || index >= count || leastTotal > MOST_RELIABLE_BYTES) return undefined;
  return reader.whole({ lane, number, index, count, bytes });
}
