import type { Racer } from "../racer.ts";
import { Status } from "./status.ts";

/** Finishers by time, then the rest by how far they have come, then the eliminated, then the disqualified. */
export function inRaceOrder(racers: Racer[]): Racer[] {
  return racers.toSorted((a, b) =>
    group(a) - group(b) ||
    a.progress.finishTime - b.progress.finishTime ||
    b.progress.droppedTick - a.progress.droppedTick ||
    b.progress.rankedMetres - a.progress.rankedMetres
  );
}

function group({ progress: { status } }: Racer): number {
  if (status === Status.finished) return 0;
  return status === Status.disqualified ? 3 : status === Status.eliminated ? 2 : 1;
}
