// What sessions say to each other. `n` is a number as bytes.ts writes it.
//
//     news       0, clock in eighths of a tick (n), checkpoint's tick (n), its hash (n), entries
//     history    1, entries
//     plea       2, tick (n)
//     snapshot   3, tick (n), state
//
//     entry      lane + 16 if a claim + 32 if a run + 64 if a gap (1), serial (n), length (n), run
//     run        ticks from its start to `length` (n), its ticks (n), those spelt out (n), commands
//     command    for each eight bytes, a bit for each that changed (1), then those that did
//
// A checkpoint's tick of 0 has no hash. A run's first command is a change from zeros, and its last
// spelt-out one repeats to its end.

import { ByteReader, ByteWriter, MALFORMED } from "./bytes.ts";
import type { CommandLog } from "./log.ts";
import { MOST_LANES } from "./types.ts";

export const MOST_RUN_TICKS = 1800;

const KINDS = ["news", "history", "plea", "snapshot"] as const;
const CLOCK_STEPS = 8;
const IS_CLAIM = MOST_LANES, HAS_RUN = 2 * MOST_LANES, HAS_GAP = 4 * MOST_LANES;
const MASK_BITS = 8;

/** The commands for the ticks that follow `after`. */
export interface Run {
  after: number;
  commands: Uint8Array[];
}

/** A claim says "I write this lane". Otherwise it is a receipt: "I take this lane from you alone". */
export interface Entry {
  lane: number;
  isClaim: boolean;
  /** Tells one machine's claims apart. A receipt gives the one that it answers. */
  serial: number;
  /** How many of the lane's ticks the sender has. */
  length: number;
  /** Whether a receipt's sender lacks some that it has been told of. */
  hasGap: boolean;
  run?: Run;
}

export interface Vote {
  tick: number;
  hash: number;
}

export type Message =
  | { kind: "news"; clock: number; vote?: Vote; entries: Entry[] }
  | { kind: "history"; entries: Entry[] }
  | { kind: "plea"; tick: number }
  | { kind: "snapshot"; tick: number; state: Uint8Array };

export interface Limits {
  /** Of each lane's commands. */
  widths: number[];
  mostTicks: number;
}

/** What a tick adds to a run that is spelt out. */
export function bytesFor(log: CommandLog, tick: number): number {
  return Math.ceil(log.width / MASK_BITS) + log.changesAt(tick);
}

export function bytesOf(run: Run | undefined): number {
  if (!run) return 0;
  const writer = new ByteWriter();
  writeRun(writer, run);
  return writer.length;
}

export function encode(message: Message): Uint8Array {
  const writer = new ByteWriter().byte(KINDS.indexOf(message.kind));
  if (message.kind === "news") {
    writer.number(Math.round(message.clock * CLOCK_STEPS)).number(message.vote?.tick ?? 0);
    if (message.vote) writer.number(message.vote.hash);
  }
  if ("entries" in message) message.entries.forEach((entry) => writeEntry(writer, entry));
  else writer.number(message.tick);
  if (message.kind === "snapshot") writer.bytes(message.state);
  return writer.finish();
}

/** Undefined unless the bytes are a message within the limits. */
export function decode(bytes: Uint8Array, limits: Limits): Message | undefined {
  try {
    return readMessage(new ByteReader(bytes), limits);
  } catch (error) {
    if (error !== MALFORMED) throw error;
  }
}

function writeEntry(writer: ByteWriter, entry: Entry): void {
  const { lane, isClaim, serial, length, hasGap, run } = entry;
  writer.byte(lane + (isClaim ? IS_CLAIM : 0) + (run ? HAS_RUN : 0) + (hasGap ? HAS_GAP : 0));
  writer.number(serial).number(length);
  if (run) writeRun(writer.number(length - run.after), run);
}

function writeRun(writer: ByteWriter, { commands }: Run): void {
  const spelt = 1 + commands.findLastIndex((command, index) => (
    index === 0 || command.some((byte, at) => byte !== commands[index - 1][at])
  ));
  writer.number(commands.length).number(spelt);
  for (let index = 0; index < spelt; index++) {
    const command = commands[index], before = commands[index - 1];
    for (let start = 0; start < command.length; start += MASK_BITS) {
      const end = Math.min(command.length, start + MASK_BITS);
      let mask = 0;
      for (let at = start; at < end; at++) {
        if (command[at] !== (before?.[at] ?? 0)) mask |= 1 << (at - start);
      }
      writer.byte(mask);
      for (let at = start; at < end; at++) if (mask >> (at - start) & 1) writer.byte(command[at]);
    }
  }
}

function readMessage(reader: ByteReader, limits: Limits): Message {
  const { mostTicks } = limits;
  const kind = KINDS[reader.number(KINDS.length - 1)];
  if (kind === "plea") return { kind, tick: reader.number(mostTicks) };
  if (kind === "snapshot") return { kind, tick: reader.number(mostTicks), state: reader.rest() };
  if (kind === "history") return { kind, entries: readEntries(reader, limits) };
  const clock = reader.number(mostTicks * CLOCK_STEPS) / CLOCK_STEPS;
  const tick = reader.number(mostTicks);
  const vote = tick ? { tick, hash: reader.number() } : undefined;
  return { kind, clock, vote, entries: readEntries(reader, limits) };
}

function readEntries(reader: ByteReader, { widths, mostTicks }: Limits): Entry[] {
  const entries: Entry[] = [];
  while (!reader.isDone) {
    const head = reader.number(2 * HAS_GAP - 1), lane = head % MOST_LANES;
    if (lane >= widths.length || entries.length === widths.length) throw MALFORMED;
    const serial = reader.number(), length = reader.number(mostTicks);
    const run = head & HAS_RUN ? readRun(reader, length, widths[lane]) : undefined;
    const isClaim = (head & IS_CLAIM) !== 0, hasGap = (head & HAS_GAP) !== 0;
    entries.push({ lane, isClaim, serial, length, hasGap, run });
  }
  return entries;
}

function readRun(reader: ByteReader, length: number, width: number): Run {
  const back = reader.number(length);
  const count = reader.number(Math.min(back, MOST_RUN_TICKS)), spelt = reader.number(count);
  const commands: Uint8Array[] = [];
  let command = new Uint8Array(width);
  while (commands.length < spelt) {
    commands.push(command = command.slice());
    for (let at = 0, mask = 0; at < width; at++, mask >>= 1) {
      if (at % MASK_BITS === 0) mask = reader.byte();
      if (mask & 1) command[at] = reader.byte();
    }
  }
  while (commands.length < count) commands.push(command);
  return { after: length - back, commands };
}
