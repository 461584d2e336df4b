import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** Collects all of this thread's garbage, and shrinks its heap to fit. It takes tens of milliseconds. */
export function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")({ type: "major", execution: "sync", flavor: "last-resort" });
}
