// The little that the HUD remembers between frames, all of it timed by the scene's clock.

import { type EventKind, type GameEvent, TICKS_PER_SECOND } from "../../scene/mod.ts";

/** The latest event of each kind for each seat. */
export class RecentEvents {
  readonly #latest = new Map<string, GameEvent>();
  readonly #pickups: number[] = [];

  notice(event: GameEvent): void {
    const { kind, seat, amount } = event;
    if (kind === "crate") {
      // One that gave nothing must not spin the slot again.
      if (amount === 0) return;
      this.#pickups[seat] = this.pickups(seat) + 1;
    }
    this.#latest.set(`${kind} ${seat}`, event);
  }

  all(): Iterable<GameEvent> {
    return this.#latest.values();
  }

  pickups(seat: number): number {
    return this.#pickups[seat] ?? 0;
  }

  secondsSince(kind: EventKind, seat: number, now: number): number {
    const event = this.#latest.get(`${kind} ${seat}`);
    return event ? ageOfEvent(event, now) : Infinity;
  }
}

/** Infinite until the screen reaches that moment: it trails the events, and a replay can go back. */
export function ageOf(atSeconds: number, now: number): number {
  return now < atSeconds ? Infinity : now - atSeconds;
}

export function ageOfEvent({ tick }: GameEvent, now: number): number {
  return ageOf(tick / TICKS_PER_SECOND, now);
}

/** A change between frames further apart than this, or out of order, happened at some unknown time. */
const LONGEST_FRAME_SECONDS = 0.5;

/** Times the changes in a value that no event announces. */
export class ChangeTimer<Value> {
  #value: Value | undefined;
  #seenAt = -Infinity;
  #changedAt = -Infinity;

  /** Infinite unless the change was seen to happen, so that a lone still shows things at rest. */
  secondsSinceChange(value: Value, now: number): number {
    const step = now - this.#seenAt;
    // A clock that has stopped would hold an animation at its first frame, which may be blank.
    if (step <= 0 || step > LONGEST_FRAME_SECONDS) this.#changedAt = -Infinity;
    else if (value !== this.#value) this.#changedAt = now;
    this.#value = value;
    this.#seenAt = now;
    return now - this.#changedAt;
  }
}
