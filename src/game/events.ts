import { type EventKind, EVERYONE, type GameEvent } from "../scene/mod.ts";

const MOST_EVENTS_IN_A_TICK = 128;
const NOWHERE = new Float64Array(3);

/** The latest tick's events, in records that are reused so that a tick allocates nothing. */
export class EventLog {
  readonly #records = Array.from({ length: MOST_EVENTS_IN_A_TICK }, (): GameEvent => (
    { tick: 0, kind: "countdown", seat: EVERYONE, position: [0, 0, 0], amount: 0 }
  ));
  #count = 0;
  #tick = 0;

  begin(tick: number): void {
    this.#tick = tick;
    this.#count = 0;
  }

  add(kind: EventKind, amount: number, seat = EVERYONE, position: Float64Array = NOWHERE): void {
    if (this.#count === MOST_EVENTS_IN_A_TICK) return;
    const record = this.#records[this.#count++];
    record.tick = this.#tick;
    record.kind = kind;
    record.seat = seat;
    record.amount = amount;
    for (let axis = 0; axis < 3; axis++) record.position[axis] = position[axis];
  }

  /** Copies that the caller may keep. */
  list(): GameEvent[] {
    return this.#records.slice(0, this.#count).map((event) => ({
      ...event,
      position: [...event.position],
    }));
  }
}
