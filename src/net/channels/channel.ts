// The four deliveries between two members, over datagrams that may be lost, repeated or overtaken.
// An `unreliable` or `ordered` frame's body is the message itself; piece.ts has the reliable ones.

import { Allowance } from "../allowance.ts";
import { MOST_DATAGRAM_BYTES } from "../socket.ts";
import { type Delivery, MOST_RELIABLE_BYTES, MOST_UNRELIABLE_BYTES } from "../types.ts";
import { Flight } from "./flight.ts";
import { type Deliver, Inbox } from "./inbox.ts";
import { Outbox, type Parcel, pieceOf } from "./outbox.ts";
import { Pace } from "./pace.ts";
import { readPiece, writePiece } from "./piece.ts";
import { readAck, Receipts } from "./receipts.ts";
import { type Frame, FRAME_HEADER_BYTES, type Opened, type Seal, SEAL_BYTES } from "./seal.ts";

/** Left free in each datagram, for the envelope that a relay would need. */
const ENVELOPE_BYTES = 30;
const ROOM_BYTES = MOST_DATAGRAM_BYTES - ENVELOPE_BYTES - SEAL_BYTES;
/** Between two flushes. More unreliable messages than this are lost. */
const MOST_POSTED_FRAMES = 256;
const INCOMING_FRAMES = { perSecond: 50_000, burst: 10_000 };

export class Channel {
  readonly seal: Seal;
  /** A reliable message found the queue full, so the channel can no longer keep its promise. */
  hasOverflowed = false;
  readonly #pace = new Pace();
  readonly #outbox = new Outbox();
  readonly #flight = new Flight(this.#outbox, this.#pace);
  readonly #receipts = new Receipts();
  readonly #inbox = new Inbox();
  readonly #incoming = new Allowance(INCOMING_FRAMES.perSecond, INCOMING_FRAMES.burst);
  #posted: Frame[] = [];
  #latestOrdered = 0;

  constructor(seal: Seal) {
    this.seal = seal;
  }

  get roundTripMs(): number {
    return this.#pace.roundTripMs;
  }

  get loss(): number {
    return this.#receipts.loss;
  }

  get queuedBytes(): number {
    return this.#outbox.queuedBytes;
  }

  send(delivery: Delivery, bytes: Uint8Array): void {
    const isReliable = delivery === "reliable" || delivery === "reliable-ordered";
    const most = isReliable ? MOST_RELIABLE_BYTES : MOST_UNRELIABLE_BYTES;
    if (bytes.length > most) {
      throw new RangeError(`${bytes.length} bytes is too long for "${delivery}": at most ${most}`);
    }
    if (!isReliable) this.post({ kind: delivery, body: bytes });
    else this.hasOverflowed ||= !this.#outbox.add(bytes, delivery === "reliable-ordered");
  }

  /** Queues a frame to be sent once. */
  post(frame: Frame): void {
    if (this.#posted.length < MOST_POSTED_FRAMES) this.#posted.push(frame);
  }

  /** A datagram of these frames, ahead of whatever is queued. */
  wrap(frames: Frame[], now: number, parcels: Parcel[] = []): Uint8Array {
    const datagram = this.seal.close(frames);
    this.#flight.record(this.seal.lastSealed, parcels, now);
    return datagram;
  }

  /**
   * The datagrams that are due. A `rider` joins them if there are any, or goes alone if `mustRide`,
   * and takes an ack along so that the round trip is measured even when nothing is reliable.
   */
  drain(now: number, rider?: Frame, mustRide = false): Uint8Array[] {
    const due: { frame: Frame; parcel?: Parcel }[] = this.#posted.map((frame) => ({ frame }));
    if (due.length) this.#posted = [];
    for (const parcel of this.#flight.takeDue(now)) {
      due.push({ frame: { kind: "piece", body: writePiece(pieceOf(parcel)) }, parcel });
    }
    if (due.length === 0 && !mustRide && !this.#receipts.isUrgent) return [];
    if (rider) due.unshift({ frame: rider });
    if (rider || this.#receipts.isOwed) {
      due.unshift({ frame: { kind: "ack", body: this.#receipts.writeAck(now) } });
    }

    const datagrams = [];
    for (let next = 0; next < due.length;) {
      const frames = [];
      const parcels = [];
      for (let room = ROOM_BYTES; next < due.length; next++) {
        const { frame, parcel } = due[next];
        room -= FRAME_HEADER_BYTES + frame.body.length;
        if (room < 0 && frames.length) break;
        frames.push(frame);
        if (parcel) parcels.push(parcel);
      }
      datagrams.push(this.wrap(frames, now, parcels));
    }
    return datagrams;
  }

  /** Delivers the messages in a datagram. False if it is refused, as a duplicate or a flood. */
  accept({ sequence, frames }: Opened, now: number, deliver: Deliver): boolean {
    if (this.#incoming.level(now) <= 0 || !this.#receipts.accept(sequence, now)) return false;
    this.#incoming.spend(frames.length);
    for (const { kind, body } of frames) {
      if (kind === "ack") {
        const ack = readAck(body, this.seal.lastSealed);
        if (ack) this.#flight.acknowledge(ack, now);
      } else if (kind === "piece") {
        this.#receipts.owe(sequence);
        const piece = readPiece(body);
        if (piece) this.#inbox.add(piece, deliver);
      } else if (body.length > MOST_UNRELIABLE_BYTES) {
        continue;
      } else if (kind === "unreliable") {
        deliver(kind, body);
      } else if (kind === "ordered" && sequence >= this.#latestOrdered) {
        this.#latestOrdered = sequence;
        deliver(kind, body);
      }
    }
    return true;
  }
}
