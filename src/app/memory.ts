import { collectGarbage } from "../match/mod.ts";
import { trimAllocator } from "../window/mod.ts";

/**
 * Gives back what loading has left behind. Otherwise the graphics driver's needs pile on top of it,
 * and the collection comes in the middle of a race.
 */
export function releaseMemory(): void {
  collectGarbage();
  trimAllocator();
}
