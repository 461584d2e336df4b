import { trimAllocator } from "./allocator.ts";

type Collector = (options: object) => void;

/** `restartLean` puts it there. */
let { gc } = globalThis as { gc?: Collector };

/**
 * Collects all of this thread's garbage and gives the room back, which takes tens of milliseconds.
 * Call it after loading, or what comes next piles on top and the collection falls in a race.
 */
export function releaseMemory(): void {
  gc ??= exposeCollector();
  gc({ type: "major", execution: "sync", flavor: "last-resort" });
  trimAllocator();
}

/** Not by imports, which would cost megabytes even in the threads that never come here. */
function exposeCollector(): Collector {
  process.getBuiltinModule("node:v8").setFlagsFromString("--expose-gc");
  return process.getBuiltinModule("node:vm").runInNewContext("gc");
}
