import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** Kept, because the context that it comes from would cost a megabyte each time. */
let { gc } = globalThis as { gc?: (options: object) => void };

/** Collects all of this thread's garbage, and shrinks its heap to fit. It takes tens of milliseconds. */
export function collectGarbage(): void {
  if (!gc) setFlagsFromString("--expose-gc");
  gc ??= runInNewContext("gc");
  gc!({ type: "major", execution: "sync", flavor: "last-resort" });
}
