import { EVERYONE, type GameEvent, type Scene, TICKS_PER_SECOND } from "../../scene/mod.ts";
import { metresBetween } from "./surroundings.ts";

/** A rollback may bring an event back this far from when and where it first was. */
const SAME = { ticks: 5, metres: 1 };

/** An event that is older than this when it arrives is let go. */
const STALE_SECONDS = 1;

/** Picks out the events that have not been heard before. */
export class News {
  #heard: GameEvent[] = [];

  forget(): void {
    this.#heard = [];
  }

  sift(events: readonly GameEvent[], scene: Scene): GameEvent[] {
    if (events.length === 0) return [];
    const staleTick = (scene.seconds - STALE_SECONDS) * TICKS_PER_SECOND;
    const heard = this.#heard = this.#heard.filter(({ tick }) => tick + SAME.ticks > staleTick);
    return events.filter((event) =>
      event.tick > staleTick && !heard.some((other) => isSame(event, other)) && heard.push(event)
    );
  }
}

/** Those that belong to no seat, such as two guards' steps, are told apart by their places. */
function isSame(a: GameEvent, b: GameEvent): boolean {
  return a.kind === b.kind && a.seat === b.seat && Math.abs(a.tick - b.tick) <= SAME.ticks &&
    (a.seat !== EVERYONE || metresBetween(a.position, b.position) <= SAME.metres);
}
