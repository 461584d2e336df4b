// Steps a game ahead of the commands that it has, and goes back over those ticks as they arrive.
// Only the last confirmed state is kept, since stepping forward from it is cheap.

import type { CommandLog } from "./log.ts";
import type { Game } from "./types.ts";

export class Timeline {
  tick = 0;
  confirmed = 0;
  /** How many times a guess has proved wrong. */
  rollbacks = 0;
  /** The state at `confirmed`, while `tick` is later. */
  #saved!: Uint8Array;
  /** By lane, the last tick that the present state did not guess. */
  readonly #known: number[];

  constructor(
    private readonly game: Game,
    private readonly logs: CommandLog[],
    private readonly onConfirmed: (tick: number) => void,
  ) {
    this.#known = logs.map(() => 0);
  }

  /** Call `settle` first if commands for earlier ticks have arrived. */
  step(): void {
    const { game, logs } = this;
    const isSure = this.tick === this.confirmed;
    const tick = ++this.tick;
    const isConfirmed = isSure && logs.every(({ length }) => length >= tick);
    if (isSure && !isConfirmed) this.#saved = game.save();
    logs.forEach(({ length }, lane) => this.#known[lane] = Math.min(length, tick));
    game.step(logs.map((log) => log.at(tick)), isConfirmed);
    if (isConfirmed) this.onConfirmed(this.confirmed = tick);
  }

  /** Takes in the commands that have arrived. Tells whether that changed the present. */
  settle(): boolean {
    if (this.tick === this.confirmed) return false;
    const wasWrong = this.logs.some((log, lane) => !log.isSteady(this.#known[lane], this.tick));
    const canConfirm = this.logs.every(({ length }) => length > this.confirmed);
    if (wasWrong || canConfirm) this.restart(this.confirmed, this.#saved);
    if (wasWrong) this.rollbacks++;
    return wasWrong;
  }

  /** Makes `state` the confirmed one at an earlier tick, and comes back to the present from it. */
  restart(tick: number, state: Uint8Array, onceLoaded?: () => void): void {
    const present = this.tick;
    this.game.load(state);
    this.tick = this.confirmed = tick;
    onceLoaded?.();
    while (this.tick < present) this.step();
  }

  /** Calls `read` with the game as it was on the last confirmed tick. */
  whileConfirmed(read: () => void): void {
    if (this.tick === this.confirmed) read();
    else this.restart(this.confirmed, this.#saved, read);
  }
}
