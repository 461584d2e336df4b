// One machine's part in one match. It keeps the lanes and the clock from the moment that it is
// made, and so can stand in for the absent as host, even before it has a game to step.

import { MOST_UNRELIABLE_BYTES, type PeerId } from "../types.ts";
import { Audit } from "./audit.ts";
import { Clock } from "./clock.ts";
import { Lane } from "./lane.ts";
import { bytesOf, decode, encode, type Entry, type Limits } from "./messages.ts";
import { Timeline } from "./timeline.ts";
import {
  type Game,
  MOST_PREDICTED_TICKS,
  type Player,
  type SessionSetup,
  type Wire,
} from "./types.ts";

const PACKETS = { perSecond: 30, perVote: 4, headBytes: 20, entryBytes: 16 };
/** A clock that is further behind the others' commands jumps to them. */
const JUMP_TICKS = 30;
/** No honest machine is further ahead, and a false one must not fill the memory. */
const MOST_TICKS_AHEAD = 600;
/** Catching up is done in slices, so that the others go on hearing from this machine. */
const MOST_TICKS_AT_ONCE = 120;

export class Session {
  /** How long it has waited for commands. */
  stalledMs = 0;
  readonly #lanes: Lane[];
  readonly #limits: Limits;
  readonly #clock: Clock;
  readonly #heardFrom = new Set<PeerId>();
  #play?: { player: Player; timeline: Timeline; audit: Audit };
  #hasCaughtUp: boolean;
  #packets = 0;
  #nextPacketAt = -Infinity;

  constructor(setup: SessionSetup, private readonly wire: Wire) {
    this.#lanes = setup.lanes.map((lane, index) => new Lane(index, lane, wire.self));
    this.#limits = { widths: this.#lanes.map(({ log }) => log.width), mostTicks: setup.mostTicks };
    this.#clock = new Clock(setup.ticksPerSecond / 1000);
    this.#hasCaughtUp = !setup.isLate;
  }

  get rollbacks(): number {
    return this.#play?.timeline.rollbacks ?? 0;
  }

  /** False until a machine that came late has reached the present. */
  get hasCaughtUp(): boolean {
    return this.#hasCaughtUp;
  }

  /** How long ago the tick that the game is on fell due. */
  get overdueMs(): number {
    return (this.#clock.ticks - (this.#play?.timeline.tick ?? 0)) / this.#clock.ticksPerMs;
  }

  /** By lane: whether its own machine writes it, whether the match waits for it, and its latest. */
  get lanes(): { isOwned: boolean; isAwaited: boolean; latest: Uint8Array }[] {
    return this.#lanes.map(({ isOwned, log }) => ({
      isOwned,
      isAwaited: this.#hasCaughtUp && log.length + MOST_PREDICTED_TICKS <= this.#clock.ticks,
      latest: log.at(log.length),
    }));
  }

  /** Gives it a game, at tick 0. */
  attach(game: Game, player: Player): void {
    const audit = new Audit(game, this.wire);
    const logs = this.#lanes.map(({ log }) => log);
    this.#play = { player, audit, timeline: new Timeline(game, logs, (tick) => audit.note(tick)) };
    this.#chooseWriters();
  }

  receive(from: PeerId, bytes: Uint8Array, now: number): void {
    const message = decode(bytes, this.#limits);
    if (!message) return;
    if (message.kind === "plea") return this.#play?.audit.answer(from, message.tick);
    if (message.kind === "snapshot") return this.#repair(from, message.tick, message.state);
    for (const entry of message.entries) {
      if (entry.isClaim) this.#lanes[entry.lane].noteClaim(from, entry);
    }
    this.#chooseWriters();
    const horizon = this.#hasCaughtUp ? this.#clock.ticks + MOST_TICKS_AHEAD : Infinity;
    for (const entry of message.entries) this.#lanes[entry.lane].take(from, entry, horizon);
    if (message.kind === "history") return;
    this.#heardFrom.add(from);
    if (message.vote) this.#play?.audit.hear(from, message.vote);
    if (from !== this.wire.roster.host) return;
    this.#clock.follow(message.clock, this.wire.roundTripMs(from), now);
  }

  /** Steps every tick that is due, and sends what is due. */
  update(now: number): void {
    this.#chooseWriters();
    this.#keepTime(now);
    const due = Math.floor(this.#clock.ticks);
    for (const { isOpen, isOwned, log, setup } of this.#lanes) {
      if (!isOpen) continue;
      if (!isOwned) { while (log.length < due) log.add(setup.standIn); }
      // Ticks that passed while the lane was being claimed become what they were predicted to be.
      else while (log.length < this.#play!.timeline.tick) log.add(log.at(log.length));
    }
    if (this.#play) {
      const { timeline, player, audit } = this.#play;
      if (timeline.settle()) player.corrected();
      const last = Math.min(due, timeline.tick + MOST_TICKS_AT_ONCE);
      while (timeline.tick < last) this.step();
      audit.judge();
      this.#hasCaughtUp ||= this.#others.every((id) => this.#heardFrom.has(id)) &&
        this.#lanes.every(({ fullLength }) => fullLength - timeline.tick <= JUMP_TICKS);
    }
    this.#send(now);
  }

  /** One tick, due or not. Only a machine that is alone may call it. */
  step(): void {
    const { timeline, player } = this.#play!;
    for (const { isOpen, isOwned, log } of this.#lanes) {
      if (isOpen && isOwned && log.length === timeline.tick) log.add(player.command());
    }
    timeline.step();
    if (timeline.tick > this.#clock.ticks) this.#clock.jumpTo(timeline.tick);
    player.ticked();
  }

  /** No time passes until the next update. Only a machine that is alone may call it. */
  hold(): void {
    this.#clock.hold();
  }

  /** Calls `read` with the game as it was on the last confirmed tick. */
  whileConfirmed(read: () => void): void {
    this.#play!.timeline.whileConfirmed(read);
  }

  get #others(): PeerId[] {
    return this.wire.roster.members.map(({ id }) => id).filter((id) => id !== this.wire.self);
  }

  #chooseWriters(): void {
    const isPlaying = this.#hasCaughtUp && this.#play !== undefined;
    for (const lane of this.#lanes) lane.chooseWriter(this.wire.roster, isPlaying);
  }

  #keepTime(now: number): void {
    const clock = this.#clock, lengths = this.#lanes.map(({ log }) => log.length);
    const before = clock.ticks;
    clock.advance(now);
    const passed = clock.ticks - before, longest = Math.max(...lengths);
    if (longest - clock.ticks > JUMP_TICKS) clock.jumpTo(longest);
    const furthest = Math.min(...lengths) + MOST_PREDICTED_TICKS;
    if (clock.ticks > furthest) {
      const lost = Math.min(passed, clock.ticks - furthest);
      if (this.#hasCaughtUp) this.stalledMs += lost / clock.ticksPerMs;
      clock.ticks = furthest;
    }
    clock.ticks = Math.min(clock.ticks, this.#limits.mostTicks);
  }

  #repair(from: PeerId, tick: number, state: Uint8Array): void {
    const divergence = this.#play?.audit.accept(from, tick, state);
    if (!divergence) return;
    const { timeline, player } = this.#play!;
    timeline.restart(tick, state);
    player.corrected();
    player.diverged(divergence);
  }

  #send(now: number): void {
    const gapMs = 1000 / PACKETS.perSecond;
    // Updates come with the ticks, and a packet that waited for the next would be a tick late.
    if (now < this.#nextPacketAt - gapMs / 4) return;
    this.#nextPacketAt = Math.max(this.#nextPacketAt, now - gapMs / 4) + gapMs;
    const vote = this.#packets++ % PACKETS.perVote ? undefined : this.#play?.audit.vote;
    for (const to of this.#others) {
      const entries: Entry[] = [];
      let room = MOST_UNRELIABLE_BYTES - PACKETS.headBytes -
        PACKETS.entryBytes * this.#lanes.length;
      for (const lane of this.#lanes) {
        const entry = lane.entryFor(to, room);
        if (entry) entries.push(entry);
        room -= bytesOf(entry?.run);
        for (const entry of lane.historyFor(to)) {
          this.wire.send(to, "reliable-ordered", encode({ kind: "history", entries: [entry] }));
        }
      }
      const clock = this.#clock.ticks;
      this.wire.send(to, "unreliable", encode({ kind: "news", clock, vote, entries }));
    }
  }
}
