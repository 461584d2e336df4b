// Keeps what a player's races leave behind: replays, records and ghosts. Trouble with a file never
// stops the game; it is reported, and the rest is still kept.

import { type Heat, packReplay, type Replay, type Report } from "../match/mod.ts";
import { Failure } from "../scene/mod.ts";
import type { RecordsView } from "../ui/mod.ts";
import {
  Ghosts,
  RecordBook,
  recordKey,
  recordOf,
  replaceFile,
  saveLastReplay,
} from "./storage/mod.ts";

/** Players take the first seats. */
export const PLAYER_SEAT = 0;

export class Keeper {
  /** Whether a replay that the player asked for could not be saved. */
  hasLostReplay = false;
  readonly #book = new RecordBook();
  readonly #ghosts = new Ghosts();
  readonly #troubles: string[] = [];

  /** An autopilot's races leave nothing but the replays asked for. */
  constructor(private readonly isCup: boolean, private readonly autopilot: boolean) {}

  takeTroubles(): string[] {
    return [
      ...this.#book.takeNotices(),
      ...this.#ghosts.takeNotices(),
      ...this.#troubles.splice(0),
    ];
  }

  bestGhost(heat: Heat): Promise<Replay | undefined> {
    return this.#attempt(() => this.#ghosts.best(this.#keyOf(heat)));
  }

  /** Gives the top ten, if the player finished. */
  async keep(
    heat: Heat,
    { result, recording }: Report,
    hasStarted: boolean,
  ): Promise<RecordsView | undefined> {
    const { course, setup, replayFile } = heat;
    const isOwn = hasStarted && !this.autopilot;
    if (!isOwn && !replayFile) return undefined;
    const bytes = packReplay(recording, course);
    if (replayFile) {
      const saved = await this.#attempt(() => replaceFile(replayFile, bytes).then(() => true));
      this.hasLostReplay ||= !saved;
    }
    if (!isOwn) return undefined;
    await this.#attempt(() => saveLastReplay(bytes));

    const run = recordOf(result, setup.seats[PLAYER_SEAT].name);
    if (!run) return undefined;
    const key = this.#keyOf(heat);
    if (setup.mode === "trial") await this.#attempt(() => this.#ghosts.offer(key, bytes));
    const table = await this.#attempt(() => this.#book.add(key, run));
    const laps = `${setup.laps} ${setup.laps === 1 ? "lap" : "laps"}`;
    return table && { ...table, title: `${course.title}, ${laps}` };
  }

  #keyOf({ course, setup }: Heat) {
    const key = recordKey(course, setup);
    return this.isCup ? { ...key, mode: "cup" } : key;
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
