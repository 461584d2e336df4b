// The little that the HUD remembers between frames, all of it timed by the scene's clock.

import { type EventKind, type GameEvent, TICKS_PER_SECOND } from "../../scene/mod.ts";

/** The latest event of each kind for each seat. */
export class RecentEvents {
  readonly #ticks = new Map<string, number>();

  notice({ kind, seat, tick }: GameEvent): void {
    this.#ticks.set(`${kind} ${seat}`, tick);
  }

  /** Infinite until it has happened on screen, which runs just behind the events. */
  secondsSince(kind: EventKind, seat: number, now: number): number {
    const age = now - (this.#ticks.get(`${kind} ${seat}`) ?? -Infinity) / TICKS_PER_SECOND;
    return age < 0 ? Infinity : age;
  }
}

/** A change between frames further apart than this happened at some unknown time. */
const LONGEST_FRAME_SECONDS = 0.5;

/** Times the changes in a value that no event announces. */
export class ChangeTimer<Value> {
  #value: Value | undefined;
  #seenAt = -Infinity;
  #changedAt = -Infinity;

  /** Infinite unless the change was seen to happen, so that a lone still shows things at rest. */
  secondsSinceChange(value: Value, now: number): number {
    if (Math.abs(now - this.#seenAt) > LONGEST_FRAME_SECONDS) this.#changedAt = -Infinity;
    else if (value !== this.#value) this.#changedAt = now;
    this.#value = value;
    this.#seenAt = now;
    return now - this.#changedAt;
  }
}
