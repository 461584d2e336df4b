// One machine's commands, as every machine keeps them, and the right to add to them.
//
// A lane has one writer at a time: its owner, or the host while the owner is away. A machine takes
// a lane from that writer alone, and says so in a receipt that carries whatever it holds beyond
// what the writer has. The writer adds nothing until it has a receipt from every member, and holds
// as much as the longest of them. So it goes on from the last command that any survivor heard, no
// confirmed tick is ever undone, and a writer that dies while asking leaves the next to ask again.
// Claims and receipts are repeated in every packet, so none has to arrive.

import type { PeerId, Roster } from "../types.ts";
import { CommandLog } from "./log.ts";
import { bytesFor, type Entry, MOST_RUN_TICKS, type Run } from "./messages.ts";
import type { LaneSetup } from "./types.ts";

/** A packet repeats as many unacknowledged commands as fit in this, and at least two packets' worth. */
const REPEATS = { bytes: 22, bytesPerCommandByte: 3.25, fewestTicks: 4 };
/** A machine that is further behind is sent its arrears reliably, this many runs at a time. */
const HISTORY = { behindTicks: 180, runs: 8 };

interface Receipt {
  length: number;
  /** The end of the history that has been sent to it. */
  shipped: number;
  /** Whether it has missed a command that the usual repeats no longer reach back to. */
  hasGap: boolean;
}

export class Lane {
  readonly log: CommandLog;
  writer: PeerId | undefined;
  /** Whether the writer is the lane's own machine. */
  isOwned = false;
  /** Whether this machine is the writer, and may write. */
  isOpen = false;
  readonly #claims = new Map<PeerId, { serial: number; length: number }>();
  readonly #receipts = new Map<PeerId, Receipt>();
  #serial = 0;

  constructor(readonly index: number, readonly setup: LaneSetup, private readonly self: PeerId) {
    this.log = new CommandLog(setup.standIn.length);
  }

  /** How long its writer is known to have made it. */
  get fullLength(): number {
    return Math.max(this.log.length, this.#claims.get(this.writer!)?.length ?? 0);
  }

  /** `isPlaying` is whether this machine is ready to write a lane of its own. */
  chooseWriter({ members, host }: Roster, isPlaying: boolean): void {
    const { self } = this;
    const owner = members.findLast(({ identity }) => identity === this.setup.owner)?.id;
    this.isOwned = owner === self ? isPlaying : this.#claims.has(owner!);
    const writer = this.isOwned ? owner : host;
    if (writer !== this.writer) {
      this.writer = writer;
      this.isOpen = false;
      this.#serial++;
      this.#receipts.clear();
    }
    this.isOpen ||= writer === self &&
      members.every(({ id }) =>
        id === self || (this.#receipts.get(id)?.length ?? Infinity) <= this.log.length
      );
  }

  /** Call `chooseWriter` between this and `take`. */
  noteClaim(from: PeerId, { serial, length }: Entry): void {
    const known = this.#claims.get(from);
    if (!known || serial > known.serial) this.#claims.set(from, { serial, length });
    else known.length = Math.max(known.length, length);
  }

  /** Commands for ticks past `horizon` are left for later. */
  take(from: PeerId, { isClaim, serial, length, run, hasGap }: Entry, horizon: number): void {
    if (isClaim) return from === this.writer ? this.#extend(run, horizon) : undefined;
    if (this.writer !== this.self || serial !== this.#serial) return;
    if (this.isOpen && length > this.log.length) return;
    const receipt = this.#receipts.getOrInsert(from, { length, shipped: 0, hasGap });
    if (length >= receipt.length) Object.assign(receipt, { length, hasGap });
    if (!this.isOpen) this.#extend(run, horizon);
  }

  /** What the next packet to a member says of this lane. Its run keeps to about `room` bytes. */
  entryFor(to: PeerId, room: number): Entry | undefined {
    const { length } = this.log;
    if (this.writer === this.self) {
      const receipt = this.#receipts.get(to);
      const after = receipt?.hasGap ? receipt.length : this.#firstRepeat(receipt?.length ?? 0);
      return this.#claim(this.#run(after, room));
    }
    const claim = this.#claims.get(to);
    if (this.writer !== to || !claim) return undefined;
    const run = this.#run(claim.length, room), hasGap = length < claim.length;
    return { lane: this.index, isClaim: false, serial: claim.serial, length, run, hasGap };
  }

  /** What must be sent reliably, now, to a member that is far behind. */
  historyFor(to: PeerId): Entry[] {
    const receipt = this.#receipts.get(to), entries: Entry[] = [];
    if (!receipt || receipt.shipped > receipt.length) return entries;
    if (this.log.length - receipt.length < HISTORY.behindTicks) return entries;
    receipt.shipped = receipt.length;
    while (entries.length < HISTORY.runs && receipt.shipped < this.log.length) {
      const run = this.#run(receipt.shipped, Infinity)!;
      receipt.shipped += run.commands.length;
      entries.push(this.#claim(run));
    }
    return entries;
  }

  #claim(run: Run | undefined): Entry {
    const { index: lane, log: { length } } = this;
    return { lane, isClaim: true, serial: this.#serial, length, run, hasGap: false };
  }

  #extend(run: Run | undefined, horizon: number): void {
    const { log } = this;
    if (!run || run.after > log.length) return;
    const last = Math.min(horizon, run.after + run.commands.length);
    while (log.length < last) log.add(run.commands[log.length - run.after]);
  }

  #firstRepeat(acknowledged: number): number {
    const { log } = this;
    let after = log.length;
    let room = REPEATS.bytes + REPEATS.bytesPerCommandByte * log.width - log.width;
    const earliest = Math.max(acknowledged, after - HISTORY.behindTicks);
    // The repeats at a run's end cost nothing.
    while (after > earliest && log.changesAt(after) === 0) after--;
    for (; after > earliest; after--) {
      room -= bytesFor(log, after);
      if (room < 0 && log.length - after >= REPEATS.fewestTicks) break;
    }
    return after;
  }

  #run(after: number, room: number): Run | undefined {
    const { log } = this, commands: Uint8Array[] = [];
    // The first command is spelt out in full.
    room -= log.width;
    for (let tick = after + 1; tick <= Math.min(log.length, after + MOST_RUN_TICKS); tick++) {
      if ((room -= bytesFor(log, tick)) < 0) break;
      commands.push(log.at(tick));
    }
    return commands.length > 0 ? { after, commands } : undefined;
  }
}
