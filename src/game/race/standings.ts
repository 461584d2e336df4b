import type { Racer } from "../racer.ts";
import { Status } from "./status.ts";

/** Finishers by time, then the rest by how far they have come, with the disqualified last. */
export function inRaceOrder(racers: Racer[]): Racer[] {
  return racers.toSorted((a, b) =>
    group(a) - group(b) ||
    a.progress.finishTime - b.progress.finishTime ||
    b.progress.rankedMetres - a.progress.rankedMetres
  );
}

function group({ progress: { status } }: Racer): number {
  return status === Status.finished ? 0 : status === Status.disqualified ? 2 : 1;
}
