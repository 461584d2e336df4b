// Lets each event through once, however often its tick is stepped.

import type { EventKind, GameEvent } from "../scene/mod.ts";

/** These wait until their tick is confirmed. */
const OUTCOMES: EventKind[] = ["finish", "eliminated", "disqualified", "chest-opened", "match-won"];
/** An event that a correction moves no further than this is the same event. */
const SHIFT_TICKS = 8;

export class EventSieve {
  /** Those let through on a guess. Each answers for one event in each pass over the ticks. */
  #guesses: { event: GameEvent; isMatched: boolean }[] = [];
  /** Only a repair goes back before it. */
  #lastConfirmed = 0;
  readonly #outcomes = new Set<string>();

  /** The ticks after the last confirmed one are about to be stepped again. */
  rewind(tick: number): void {
    this.#guesses = this.#guesses.filter(({ event }) => event.tick + SHIFT_TICKS > tick);
    for (const guess of this.#guesses) guess.isMatched = false;
  }

  /** Those of a tick's events that are news. */
  sift(events: GameEvent[], tick: number, isConfirmed: boolean): GameEvent[] {
    const isPast = tick <= this.#lastConfirmed;
    if (isConfirmed && !isPast) this.#lastConfirmed = tick;
    return events.filter((event) =>
      OUTCOMES.includes(event.kind)
        ? isConfirmed && this.#isNewOutcome(event)
        : !isPast && this.#isNew(event, isConfirmed)
    );
  }

  #isNewOutcome({ kind, seat }: GameEvent): boolean {
    const { size } = this.#outcomes;
    return this.#outcomes.add(`${kind} ${seat}`).size > size;
  }

  #isNew(event: GameEvent, isConfirmed: boolean): boolean {
    const index = this.#guesses.findIndex(({ event: { kind, seat, tick }, isMatched }) =>
      !isMatched && kind === event.kind && seat === event.seat &&
      Math.abs(tick - event.tick) <= SHIFT_TICKS
    );
    if (index >= 0) this.#guesses.splice(index, 1);
    if (!isConfirmed) this.#guesses.push({ event, isMatched: true });
    return index < 0;
  }
}
