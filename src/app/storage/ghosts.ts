// The replay of the best run for each course, variant, mode and lap count, under each version of the rules.

import { join } from "node:path";
import { courseKindFor, RULES_VERSION } from "../../game/mod.ts";
import { MOST_REPLAY_MEGABYTES, Replay } from "../../match/mod.ts";
import { dataFolder } from "../folders/mod.ts";
import { KeptFile } from "./kept_file.ts";
import { isSameKey, type RecordKey, recordKey } from "./run.ts";

const REPLAY_FORMAT = { mostMegabytes: MOST_REPLAY_MEGABYTES, decode: Replay.fromBytes };
const LONGEST_COURSE_NAME = 40;

/** A call is a `Failure` if the ghost's file is newer or cannot be reached. */
export class Ghosts {
  readonly #folder: string;
  readonly #notices: string[] = [];

  constructor(folder = dataFolder()) {
    this.#folder = join(folder, "ghosts");
  }

  /** What the player should be told of damaged files, since the last call. */
  takeNotices(): string[] {
    return this.#notices.splice(0);
  }

  /** Until there is one under today's rules, the latest from earlier rules. */
  best(key: RecordKey): Replay | undefined {
    for (let rules = RULES_VERSION; rules > 0; rules--) {
      const ghost = this.#fileOf(key, rules).read();
      if (ghost) return ghost;
    }
  }

  /** Keeps the replay if its hero finished this very course and race, and faster than the ghost. */
  async offer(key: RecordKey, bytes: Uint8Array): Promise<boolean> {
    const replay = Replay.fromBytes(bytes, "The new ghost");
    const { setup, playHash, conditions: usual, isCurrentRules } = replay;
    const kind = courseKindFor(setup.seats[0].vehicle);
    const belongs = isSameKey(key, recordKey({ name: setup.course, kind, playHash, usual }, setup));
    const seconds = finishSeconds(replay);
    if (!belongs || !isCurrentRules || seconds === Infinity) return false;
    return await this.#fileOf(key, RULES_VERSION).update((ghost) => (
      ghost && finishSeconds(ghost) <= seconds ? undefined : bytes
    ));
  }

  #fileOf({ course, playHash, mode, laps }: RecordKey, rules: number): KeptFile<Replay> {
    const name = [course.slice(0, LONGEST_COURSE_NAME), playHash, mode, laps, `r${rules}`]
      .join("-").replace(/[^\p{L}\p{N}-]/gu, "_");
    return new KeptFile(join(this.#folder, `${name}.spindrift`), REPLAY_FORMAT, this.#notices);
  }
}

function finishSeconds({ heroResult: { status, time } }: Replay): number {
  return status === "finished" && time ? time : Infinity;
}
