import { type EventKind, type GameEvent, type Scene, TICKS_PER_SECOND } from "../../scene/mod.ts";

/** A rollback may bring an event back a few ticks from where it first was. */
const SAME_TICKS = 5;

/** An event that is older than this when it arrives is let go. */
const STALE_SECONDS = 1;

/** Picks out the events that have not been heard before. */
export class News {
  /** The tick of the last that was let through, by kind and then by seat. */
  readonly #latest = new Map<EventKind, Map<number, number>>();

  forget(): void {
    this.#latest.clear();
  }

  sift(events: readonly GameEvent[], scene: Scene): GameEvent[] {
    return events.filter(({ tick, kind, seat }) => {
      if (!this.#latest.has(kind)) this.#latest.set(kind, new Map());
      const ticks = this.#latest.get(kind)!;
      if (tick <= (ticks.get(seat) ?? -Infinity) + SAME_TICKS) return false;
      ticks.set(seat, tick);
      return scene.seconds - tick / TICKS_PER_SECOND < STALE_SECONDS;
    });
  }
}
