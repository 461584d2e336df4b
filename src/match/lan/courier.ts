// Fetches a course from any machine that has it, a few pieces at a time, and serves those who ask.
//
//     piece   1, the course's digest (32), the piece's index (2, big-endian), its bytes

import { Buffer } from "node:buffer";
import type { Mesh, PeerId } from "../../net/mod.ts";
import type { CourseRef } from "./notes.ts";
import { post, postNote, Topic } from "./post.ts";
import type { Shelf } from "./shelf.ts";

const PIECE_BYTES = 32_000;
const PIECES_AT_ONCE = 6;
/** A machine that asks faster than it takes is not answered. An honest one never does. */
const MOST_QUEUED_BYTES = 2_000_000;
const DIGEST_BYTES = 32, HEAD_BYTES = DIGEST_BYTES + 2;

interface Fetch {
  ref: CourseRef;
  bundle: Uint8Array;
  missing: Set<number>;
  /** Of the missing, those that the donor has been asked for. */
  asked: Set<number>;
  donor?: PeerId;
}

export class Courier {
  #fetch: Fetch | undefined;
  /** Those that have sent something other than what was asked for. */
  readonly #distrusted = new Set<PeerId>();

  constructor(private readonly mesh: Mesh, private readonly shelf: Shelf) {}

  /** How much of a course is here, 0..1. */
  shareOf(ref: CourseRef): number {
    if (this.shelf.has(ref)) return 1;
    if (this.#fetch?.ref.digest !== ref.digest) return 0;
    return 1 - this.#fetch.missing.size / piecesOf(ref);
  }

  /** Keeps the first of these that is lacking on its way. `holders` gives who says they have one. */
  fetch(refs: CourseRef[], holders: (ref: CourseRef) => PeerId[]): void {
    const ref = refs.find((ref) => !this.shelf.has(ref));
    if (!ref) return this.#fetch = undefined;
    if (this.#fetch?.ref.digest !== ref.digest) {
      const missing = new Set(Array(piecesOf(ref)).keys());
      this.#fetch = { ref, bundle: new Uint8Array(ref.bytes), missing, asked: new Set() };
    }
    const fetch = this.#fetch, donors = holders(ref).filter((id) => !this.#distrusted.has(id));
    if (!donors.includes(fetch.donor!)) {
      fetch.donor = donors[0];
      fetch.asked.clear();
    }
    for (const piece of fetch.missing) {
      if (fetch.donor === undefined || fetch.asked.size >= PIECES_AT_ONCE) break;
      if (fetch.asked.has(piece)) continue;
      fetch.asked.add(piece);
      postNote(this.mesh, fetch.donor, { kind: "want", digest: ref.digest, piece });
    }
  }

  serve(to: PeerId, digest: string, piece: number): void {
    const bytes = this.shelf.bundle(digest)?.subarray(
      piece * PIECE_BYTES,
      (piece + 1) * PIECE_BYTES,
    );
    if (!bytes?.length || this.mesh.link(to).queuedBytes > MOST_QUEUED_BYTES) return;
    const head = [Topic.piece, ...Uint8Array.fromHex(digest), piece >> 8, piece & 255];
    post(this.mesh, to, "reliable", head, bytes);
  }

  /** `message` is without its topic. */
  take(from: PeerId, message: Uint8Array): void {
    const fetch = this.#fetch;
    if (fetch?.donor !== from || message.length < HEAD_BYTES) return;
    const head = Buffer.from(message.subarray(0, HEAD_BYTES)), bytes = message.subarray(HEAD_BYTES);
    const piece = head.readUInt16BE(DIGEST_BYTES), start = piece * PIECE_BYTES;
    if (head.toString("hex", 0, DIGEST_BYTES) !== fetch.ref.digest) return;
    if (!fetch.asked.delete(piece)) return;
    fetch.bundle.set(bytes.subarray(0, Math.min(PIECE_BYTES, fetch.bundle.length - start)), start);
    fetch.missing.delete(piece);
    if (fetch.missing.size > 0) return;
    if (!this.shelf.receive(fetch.ref, fetch.bundle)) this.#distrusted.add(from);
    this.#fetch = undefined;
  }
}

function piecesOf({ bytes }: CourseRef): number {
  return Math.ceil(bytes / PIECE_BYTES);
}
