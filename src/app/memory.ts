import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { trimAllocator } from "../window/mod.ts";

/**
 * Gives back what loading has left behind. Otherwise the graphics driver's needs pile on top of it,
 * and the collection comes in the middle of a race.
 */
export function releaseMemory(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")({ type: "major", execution: "sync", flavor: "last-resort" });
  trimAllocator();
}
