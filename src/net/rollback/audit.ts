// Compares hashes of confirmed states as the match runs. Where they differ the most common is
// right, and between equally common ones, the host's. A machine that is wrong asks one that is
// right for that state, and takes it only if it has the hash that was voted for.

import type { PeerId } from "../types.ts";
import { encode, type Vote } from "./messages.ts";
import type { Divergence, Game, Wire } from "./types.ts";

const CHECKPOINT_TICKS = 60;
/** In checkpoints: how many are kept, and how long votes and snapshots are waited for. */
const PATIENCE = { kept: 10, votes: 2, snapshot: 6 };

interface Checkpoint {
  hash: number;
  state: Uint8Array;
  /** Each may have it once. */
  sentTo: Set<PeerId>;
}

export class Audit {
  /** This machine's latest. */
  vote: Vote | undefined;
  readonly #checkpoints = new Map<number, Checkpoint>();
  readonly #votes = new Map<number, Map<PeerId, number>>();
  #judged = 0;
  #plea: Vote & { donor: PeerId } | undefined;

  constructor(private readonly game: Game, private readonly wire: Wire) {}

  /** Call it with the game on each confirmed tick. */
  note(tick: number): void {
    if (tick % CHECKPOINT_TICKS || this.wire.roster.members.length < 2) return;
    const hash = this.game.hash();
    this.vote = { tick, hash };
    this.#checkpoints.set(tick, { hash, state: this.game.save(), sentTo: new Set() });
    for (const kept of [this.#checkpoints, this.#votes]) {
      for (const old of kept.keys()) if (this.#ageOf(old) >= PATIENCE.kept) kept.delete(old);
    }
  }

  hear(from: PeerId, { tick, hash }: Vote): void {
    if (tick % CHECKPOINT_TICKS || Math.abs(this.#ageOf(tick)) >= PATIENCE.kept) return;
    this.#votes.getOrInsertComputed(tick, () => new Map()).set(from, hash);
  }

  /** Asks for a snapshot if this machine has been outvoted. */
  judge(): void {
    if (this.#plea && this.#ageOf(this.#plea.tick) < PATIENCE.snapshot) return;
    this.#plea = undefined;
    const others = this.wire.roster.members.length - 1;
    for (const [tick, votes] of this.#votes) {
      const own = this.#checkpoints.get(tick)?.hash;
      if (tick <= this.#judged || own === undefined) continue;
      if (votes.size < others && this.#ageOf(tick) < PATIENCE.votes) continue;
      this.#judged = tick;
      const [donor, hash] = this.#winner([...votes, [this.wire.self, own]]);
      if (hash === own) continue;
      this.#plea = { donor, tick, hash };
      return this.wire.send(donor, "reliable", encode({ kind: "plea", tick }));
    }
  }

  answer(from: PeerId, tick: number): void {
    const checkpoint = this.#checkpoints.get(tick);
    if (!checkpoint || checkpoint.sentTo.has(from)) return;
    checkpoint.sentTo.add(from);
    this.wire.send(from, "reliable", encode({ kind: "snapshot", tick, state: checkpoint.state }));
  }

  /** Undefined unless it is the state that was asked for. The caller then goes on from it. */
  accept(from: PeerId, tick: number, state: Uint8Array): Divergence | undefined {
    const plea = this.#plea, own = this.#checkpoints.get(tick);
    if (!own || plea?.donor !== from || plea.tick !== tick) return undefined;
    this.#plea = undefined;
    if (this.game.vet(state, tick) !== plea.hash) return undefined;
    this.#checkpoints.delete(tick);
    this.vote = { tick, hash: plea.hash };
    return { tick, ours: own.state, theirs: state };
  }

  #ageOf(tick: number): number {
    return ((this.vote?.tick ?? 0) - tick) / CHECKPOINT_TICKS;
  }

  #winner(votes: [PeerId, number][]): [PeerId, number] {
    const support = (hash: number) => votes.filter((vote) => vote[1] === hash).length;
    const rank = (id: PeerId) => id === this.wire.roster.host ? 0 : id;
    return votes.sort(([a, ofA], [b, ofB]) => support(ofB) - support(ofA) || rank(a) - rank(b))[0];
  }
}
