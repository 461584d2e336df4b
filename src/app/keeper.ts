// Keeps what the players' races leave behind: replays, records and ghosts. Trouble with a file never
// stops the game; it is reported, and the rest is still kept.

import { FORMATS, type Heat, packReplay, type Replay, type Report } from "../match/mod.ts";
import { Failure } from "../scene/mod.ts";
import { lapsText, type RecordsView } from "../ui/mod.ts";
import { heatTitle } from "./heat_title.ts";
import type { Billing } from "./heat_view.ts";
import {
  Ghosts,
  RecordBook,
  type RecordKey,
  recordKey,
  recordOf,
  replaceFile,
  ReplayShelf,
  saveLastReplay,
} from "./storage/mod.ts";

export class Keeper {
  /** Whether a replay that the player asked for could not be saved. */
  hasLostReplay = false;
  readonly #book = new RecordBook();
  readonly #ghosts = new Ghosts();
  readonly #troubles: string[] = [];

  /** An autopilot's races leave nothing but the replays asked for. */
  constructor(private readonly autopilot: boolean) {}

  takeTroubles(): string[] {
    return [
      ...this.#book.takeNotices(),
      ...this.#ghosts.takeNotices(),
      ...this.#troubles.splice(0),
    ];
  }

  bestGhost(billing: Billing): Promise<Replay | undefined> {
    return this.#attempt(() => this.#ghosts.best(keyOf(billing)));
  }

  /** Gives the file's path. */
  shelve(heat: Heat, { recording }: Report): Promise<string | undefined> {
    const bytes = packReplay(recording, heat.course);
    return this.#attempt(() => new ReplayShelf().keep(bytes, heatTitle(heat)));
  }

  /** Gives the top ten, if any of the billing's seats finished without a bot's help. */
  async keep(
    billing: Billing,
    { result, recording, helpedSeats }: Report,
    hasStarted: boolean,
  ): Promise<RecordsView | undefined> {
    const { course, setup, replayFile } = billing.heat;
    const isOwn = hasStarted && !this.autopilot;
    if (!isOwn && !replayFile) return undefined;
    const bytes = packReplay(recording, course);
    if (replayFile) {
      const saved = await this.#attempt(() => replaceFile(replayFile, bytes).then(() => true));
      this.hasLostReplay ||= !saved;
    }
    if (!isOwn) return undefined;
    await this.#attempt(() => saveLastReplay(bytes));

    const runs = billing.seats.filter((seat) => !helpedSeats.includes(seat)).flatMap((seat) =>
      recordOf(result, setup.seats[seat].name) ?? []
    );
    if (runs.length === 0) return undefined;
    const key = keyOf(billing);
    if (FORMATS[setup.mode].hasGhost) {
      await this.#attempt(() => this.#ghosts.offer(key, bytes));
    }
    const table = await this.#attempt(() => this.#book.add(key, runs));
    const laps = FORMATS[setup.mode].usualLaps === null ? [] : [lapsText(setup.laps)];
    return table && { ...table, title: [heatTitle(billing.heat), ...laps].join(", ") };
  }

  async #attempt<Value>(work: () => Value | Promise<Value>): Promise<Value | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.#troubles.push(error.message);
    }
  }
}

function keyOf({ heat: { course, setup }, cup }: Billing): RecordKey {
  const key = recordKey(course, setup);
  return cup ? { ...key, mode: "cup" } : key;
}
